import pytest

from judge.languages.builtin import BUILT_IN_LANGUAGES


@pytest.mark.parametrize("listed", BUILT_IN_LANGUAGES, ids=lambda listed: listed.name)
def test_the_list_says_of_each_language_what_it_says_itself(listed):
    for fact in ("name", "suffixes", "dialect_of"):
        assert getattr(listed, fact) == getattr(listed.language, fact)
