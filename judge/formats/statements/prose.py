"""Splits a statement's prose into sentences, and finds those that describe the input."""

import re

from judge.constraints.properties import Property
from judge.formats.statements import chinese

_SENTENCE_BREAK = re.compile(r"\n|(?<=。)|(?<=[\w\])]\.) (?=[A-Z])|(?<=\.\)) (?=[A-Z])")
# "You may assume" also opens a convention, such as that a move takes no time.
_RESTRICTS = (
    r"\b(?:valid|always|exact|unique|distinct|no two|no \w+ in|not|never|at least|at most|only"
    r"|exists?|possible|well-formed|sorted|borders|same|different|fits?)"
)
_GUARANTEE = re.compile(
    rf"(?i)guaranteed|{chinese.RESTRICTS}"
    r"|^(?!.*\b(?:return|if|when|initially|such that)\b).*there is exactly one (?!way)"
    rf"|you (?:may|can) (?:\w+ )?assume.*{_RESTRICTS}"
    r"|(?:tests?|cases|inputs?) (?:is|are|will be) generated(?!.*:$)"
)
_START_OF_GOAL = re.compile(r"(?i)\b(return|find|your task)\b")


def sentences(prose: str) -> list[str]:
    return [sentence.removeprefix("- ") for sentence in _SENTENCE_BREAK.split(prose)]


def guarantees(prose: str) -> list[str]:
    """Return the sentences that guarantee something about the input."""
    found = [sentence for sentence in sentences(prose) if _GUARANTEE.search(sentence)]
    found = [re.sub(r".+\((it(?:'s| is) guaranteed .*)\)\.?$", r"\1", each) for each in found]
    for items in re.findall(r"(?i)(?:generated|guaranteed)[^\n.]{0,20}:((?:\n- .*)+)", prose):
        found += sentences(items.strip())
    return [sentence for sentence in dict.fromkeys(found) if not sentence.endswith(":")]


def premises(prose: str) -> list[str]:
    """A sentence describes the input only up to the word with which it sets the goal."""
    return [_START_OF_GOAL.split(sentence)[0] for sentence in sentences(prose)]


def premises_about(name: str, prose: str, is_only_sequence: bool) -> list[str]:
    named = [premise for premise in premises(prose) if re.search(rf"\b{name}\b", premise)]
    if not named and is_only_sequence:
        return premises(prose)[:1]  # The first sentence may call the only sequence "an array".
    return named


def is_stated_in(prose: str, shared: Property, sequences: list[str]) -> bool:
    """Return whether the prose seems to say that the input has the property."""
    if re.search(shared.candidate.phrase, "\n".join(premises(prose)), re.IGNORECASE):
        return True
    for name in shared.variables:
        # Conditions and definitions use the same words as statements of fact.
        fact = rf"(?i)given|there (is|are)|{name}\b[^,]{{0,300}} (is|are|consists?|contains?|has)\b"
        for premise in premises_about(name, prose, sequences == [name]):
            is_fact = re.search(fact, premise) and not re.search(
                r"(?i)\b(if|called|such that)\b", premise
            )
            if is_fact and re.search(shared.candidate.fact, premise):
                return True
    return False
