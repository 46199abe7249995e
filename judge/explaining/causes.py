"""Names a plain cause of a wrong answer, where the answer itself shows one."""

import re
from collections.abc import Iterator
from itertools import islice

from judge.inputs.mentioned_numbers import mentioned_numbers
from judge.model.data import Value, volume
from judge.model.display import shorten
from judge.model.problem import Problem
from judge.model.result import Attempt
from judge.model.text import read_text
from judge.model.verdict import Verdict

_MAX_VOLUME = 2_000_000
_INTEGER = re.compile(r"-?\d{1,400}")
_MODULUS = re.compile(r"(?i)\bmod(?:ulo|ulus)?\b|remainder|divided by")
_USUAL_MODULI = (10**9 + 7, 998244353, 10**9 + 9)
_MIN_MODULUS = 1000  # Chance alone would make answers differ by a smaller number.
_EXACT_IN_A_FLOAT = 2**53
_LIST_MARKS = re.compile(r"[][(),'{}]")


def causes_of(failure: Attempt, problem: Problem) -> tuple[str, ...]:
    expected, run = failure.case.expected, failure.run
    if failure.verdict is not Verdict.WA or expected is None or len(run.answers) != run.calls:
        return ()
    actual = run.answers[-1]
    if failure.is_undecided or max(volume(expected), volume(actual)) > _MAX_VOLUME:
        return ()
    if problem.task.prints_answers:
        return tuple(islice(_of_an_output(read_text(expected), read_text(actual), problem), 1))
    return tuple(islice(_of_numbers([*_words_of(expected)], [*_words_of(actual)], problem), 1))


def _of_an_output(expected: str, actual: str, problem: Problem) -> Iterator[str]:
    due, got = expected.split(), actual.split()
    if due == got or not due:
        return
    if _LIST_MARKS.sub(" ", actual).split() == due:
        yield "the items are right, but they are printed as a list, with its brackets or commas"
    if "".join(due) == "".join(got):
        yield "the characters are right, but the spaces between them are not"
    if sorted(due) == sorted(got) and any(map(_INTEGER.fullmatch, due)) and len({*due}) > 2:
        yield "it prints the right items in another order"
    if (extra := _first_extra_line(expected, actual)) is not None:
        yield f"the right output is there, among more such as `{shorten(extra)}`: a stray print?"
    yield from _of_numbers(due, got, problem)


def _first_extra_line(expected: str, actual: str) -> str | None:
    """Return a line too many, if the right lines are all there in their order."""
    due = [line.split() for line in expected.splitlines() if line.strip()]
    extra, found = None, 0
    for line in filter(str.strip, actual.splitlines()):
        if found < len(due) and line.split() == due[found]:
            found += 1
        elif extra is None:
            extra = line.strip()
    return extra if found == len(due) else None


def _of_numbers(due: list[str], got: list[str], problem: Problem) -> Iterator[str]:
    """Yield what holds for every pair of words that differ."""
    differing = [(a, b) for a, b in zip(due, got, strict=False) if a != b]
    are_integers = all(_INTEGER.fullmatch(word) for pair in differing for word in pair)
    if len(due) != len(got) or not differing or not are_integers:
        return
    pairs = [(int(right), int(wrong)) for right, wrong in differing]
    (right, wrong), errors = pairs[0], {wrong - right for right, wrong in pairs}

    def is_off_by(number: int) -> bool:
        return all(error and error % number == 0 for error in errors)

    def off_by(number: int, name: str) -> str:
        amount = "exactly" if abs(wrong - right) == number else "a multiple of"
        return f"{wrong} and {right} differ by {amount} {name}"

    for bits in (64, 32):
        if is_off_by(2**bits) and abs(wrong) < 2**bits:
            yield f"{off_by(2**bits, f'2^{bits}')}: a {bits}-bit integer overflows"
    for modulus in filter(is_off_by, _moduli(problem.statement)):
        if wrong < 0 <= right:
            yield f"{off_by(modulus, f'the modulus {modulus}')}: a negative remainder is left"
        elif wrong > right >= 0:
            yield f"{off_by(modulus, f'the modulus {modulus}')}: the last step is not reduced"
    if all(0 < abs(b - a) * _EXACT_IN_A_FLOAT < 16 * abs(a) and abs(a) > 10**15 for a, b in pairs):
        yield f"only the last digits of {wrong} are wrong, as if it had passed through a float"
    if errors in ({1}, {-1}) and len(pairs) == len(due) > 2:
        yield f"every number is one too {'large' if errors == {1} else 'small'}"


def _moduli(statement: str) -> list[int]:
    near = (statement[found.end() : found.end() + 40] for found in _MODULUS.finditer(statement))
    stated = [number for text in near for number in mentioned_numbers(text)]
    return [*_USUAL_MODULI, *(number for number in stated if number >= _MIN_MODULUS)]


def _words_of(value: Value) -> Iterator[str]:
    waiting = [value]
    while waiting:
        if isinstance(item := waiting.pop(), list):
            waiting += reversed(item)
        else:
            yield repr(item)
