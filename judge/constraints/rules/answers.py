"""Promises about the answer. Only the reference's answer shows whether an input keeps them."""

from dataclasses import dataclass

from judge.constraints.rules.spelling import call, literal
from judge.model.constraints import Rule


@dataclass(frozen=True)
class AnswerWithin(Rule):
    """No number in the answer has a larger magnitude than this."""

    most: int

    def __str__(self) -> str:
        return call("answer_within", literal(self.most))


@dataclass(frozen=True)
class AnswerExists(Rule):
    """The input has an answer."""

    def __str__(self) -> str:
        return call("answer_exists")


@dataclass(frozen=True)
class AnswerUnique(Rule):
    """The input has no second answer."""

    def __str__(self) -> str:
        return call("answer_unique")
