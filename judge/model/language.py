"""What the judge asks of a language."""

from dataclasses import dataclass
from typing import Protocol

from judge.model.job import Probe, Program
from judge.model.problem import Problem
from judge.model.signature import ANY_NAME, Signature, folded
from judge.model.solution import Solution


class CompileError(Exception):
    """The solution does not compile, or has no entry point."""


@dataclass(frozen=True, slots=True)
class Function:
    """A function, a method or a class that a solution defines."""

    name: str
    arity: range  # how many arguments it takes, without `self`
    parameters: tuple[str, ...] = ()
    is_class: bool = False

    def is_named(self, signature: Signature) -> bool:
        """Where the problem does not know the name, the parameters' names stand for it."""
        if signature.name == ANY_NAME:
            return [*map(folded, self.parameters)] == [*map(folded, signature.parameters)]
        return folded(self.name) == folded(signature.name)

    def fits(self, signature: Signature) -> bool:
        return len(signature.methods.get(signature.name, signature).parameters) in self.arity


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
