import pytest

from judge.languages.cpp.caller import SOLUTION_FILE
from judge.languages.cpp.diagnostics import explain


@pytest.mark.parametrize(
    ("error", "has_hint"),
    [
        ("'find_last' is not a member of 'std::ranges'", True),
        ("no member named 'zip' in namespace 'std::ranges::views'", True),
        ("'sorted' is not a member of 'std'", False),
    ],
)
def test_what_a_newer_library_may_have_gets_a_hint(error, has_hint):
    message = explain(f"{SOLUTION_FILE}:1:5: error: {error}", ["f();"], [])
    assert ("a newer compiler" in message) == has_hint
