"""Reads cases that are pasted text, with no YAML around them."""

from collections.abc import Sequence

from judge.model.errors import InputError
from judge.model.nodes import Scalar
from judge.model.problem import Case, Problem


def read_inputs(texts: Sequence[str], problem: Problem) -> list[Case]:
    """Return a case for each text that was given with `--input`."""
    cases = []
    for number, text in enumerate(texts, 1):
        name = f"input {number}" if len(texts) > 1 else "input"
        try:
            cases.append(Case(name, *problem.task.read_case(Scalar(0, text), None), is_given=True))
        except InputError as error:
            raise InputError(f"--{name}: {error.message}") from None
    return cases
