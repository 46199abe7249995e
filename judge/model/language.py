"""What the judge asks of a language."""

from dataclasses import dataclass
from typing import Protocol

from judge.model.job import Probe, Program
from judge.model.problem import Problem
from judge.model.signature import Signature, folded
from judge.model.solution import Solution


class CompileError(Exception):
    """The solution does not compile, or has no entry point."""


@dataclass(frozen=True, slots=True)
class Function:
    """A function or method that a solution defines."""

    name: str
    arity: range  # how many arguments it takes, without `self`

    def is_named(self, signature: Signature) -> bool:
        return folded(self.name) == folded(signature.name)

    def fits(self, signature: Signature) -> bool:
        return len(signature.parameters) in self.arity


class Language(Protocol):
    name: str
    suffixes: tuple[str, ...]
    version: str

    def outline(self, solution: Solution) -> tuple[list[Function], str | None]:
        """What the file defines, as far as can be told, and its syntax error if it has one."""

    def prepare(self, solution: Solution, problem: Problem, probe: Probe | None = None) -> Program:
        """Make the file ready to run, or raise CompileError."""

    def starter(self, problem: Problem) -> str:
        """The source of an empty solution."""
