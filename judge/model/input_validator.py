"""What `judge check` asks of a program that knows which inputs are legal."""

from typing import Protocol

from judge.model.problem import Case
from judge.model.text import Text


class InputValidator(Protocol):
    @property
    def name(self) -> str: ...

    def violation(self, input: Text, case: Case) -> str | None:
        """Say why the case's input is illegal, if it is. Raise JudgeError if it cannot tell."""
