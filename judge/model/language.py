"""What the judge asks of a language."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from judge.model.job import Probe, Program
from judge.model.problem import Problem
from judge.model.signature import ANY_NAME, Signature, folded
from judge.model.solution import Solution
from judge.model.values import count

ANY_ARITY = range(sys.maxsize)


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
    probes: frozenset[Probe]  # those that it can prepare

    @property
    def version(self) -> str:
        """Empty if its tools are missing."""

    @property
    def missing(self) -> str | None:
        """What to install, if anything."""

    def outline(self, solution: Solution) -> tuple[list[Function], str | None]:
        """What the file defines, as far as can be told, and its syntax error if it has one."""

    def prepare(self, solution: Solution, problem: Problem, probe: Probe | None = None) -> Program:
        """Make the file ready to run, or raise CompileError."""

    def starter(self, problem: Problem) -> str:
        """The source of an empty solution."""


def wrong_arity(function: Function, signature: Signature, aside: str = "") -> CompileError:
    return CompileError(f"{function.name} must take {_arguments(signature)}{aside}")


def no_entry(signature: Signature, others: Iterable[str]) -> CompileError:
    """`others` are the functions that take the right arguments."""
    if signature.methods:
        return CompileError(f"no entry point: define class {signature.name}")
    name = "one function" if signature.name == ANY_NAME else signature.name
    message = f"no entry point: define {name} with {_arguments(signature)}"
    message += ", in class Solution or bare"
    if names := sorted(set(others))[:5]:
        message += f"; if {' or '.join(names)} is meant, rename it"
    return CompileError(message)


def _arguments(signature: Signature) -> str:
    return f"{count(len(signature.parameters), 'argument')} ({', '.join(signature.parameters)})"
