"""What can be said of an answer that differs, where a problem has several right ones."""

import re

from judge.model.data import Input, Value
from judge.model.display import show
from judge.model.errors import JudgeError
from judge.model.problem import Problem
from judge.model.task import CALLS

# Each of these may mean that there is no answer, if the statement names it in these words.
_WORDS_FOR_NONE = [
    (-1, r"(?<!\w)-1"),
    ([-1], r"(?<!\w)-1"),
    ([-1, -1], r"(?<!\w)-1"),
    ([], r"empty|\[\]"),
    ("", r'empty|""'),
]
_ON_A_CONDITION = r"(?i)\b(if|when|otherwise|else)\b"
_EXTREME_LENGTH = re.compile(
    r"(?i)(?:return|find|multiple)(?: the| any| a)? (?:longest|shortest)"
    r"|return any \w+ (?:\w+ )?of (?:the )?(?:minimum|maximum|smallest)(?: possible)? "
    r"(?:length|size)"
)


class Undecided(JudgeError):
    """The answer is not the expected one, and only a checker could tell whether it is right."""


class NearMiss(Undecided):
    """The answer is outside the tolerance by so little that the reference may be to blame."""


def no_answer_values() -> list[Value]:
    return [value for value, _ in _WORDS_FOR_NONE]


def fault_of_any_answer(problem: Problem, expected: Value, actual: Value) -> str | None:
    """Say why the answer is wrong whichever of the right ones is expected, if that is plain."""
    if _means_none(problem, actual) and not _means_none(problem, expected):
        return f"it finds no answer, but {show(expected, 60)} is one"
    if _means_none(problem, expected) and not _means_none(problem, actual):
        return "it gives an answer, but there is none"
    have_lengths = isinstance(expected, list | str) and isinstance(actual, list | str)
    if have_lengths and len(expected) != len(actual) and _EXTREME_LENGTH.search(problem.statement):
        return f"the answer has the length {len(actual):,}, and every right one {len(expected):,}"
    return None


def _means_none(problem: Problem, answer: Value) -> bool:
    """Without a statement, the usual values are taken to mean that."""
    sentences = [each for each in re.split(r"\n|\. ", problem.statement) if "eturn" in each]
    for value, words in _WORDS_FOR_NONE:
        if answer == value:
            is_named = (re.search(words, s) and re.search(_ON_A_CONDITION, s) for s in sentences)
            return not problem.statement or any(is_named)
    return False


def random_methods(problem: Problem) -> list[str]:
    """Return the methods of a class that the statement says draw their results at random."""
    lines = [line for line in problem.statement.splitlines() if re.search("(?i) random", line)]
    return [
        method.name
        for method in problem.task.signatures[1:]
        if any(f"{method.name}(" in line for line in lines)
    ]


def without_random_results(problem: Problem, input: Input, expected: Value, actual: Value) -> Value:
    """Return the answer with the expected result in the place of each random one, or else None."""
    if not (methods := random_methods(problem)):
        return None
    calls = zip(input[CALLS], expected, actual, strict=True)
    return [due if call in methods else got for call, due, got in calls]
