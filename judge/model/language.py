"""What the judge asks of a language. Each one is a folder in `judge/languages/`."""

import math
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Protocol

from judge.model.data import Numbers
from judge.model.debugger import Debugger
from judge.model.dependencies import Dependencies
from judge.model.display import count
from judge.model.job import Probe, Program, Run, StackSample
from judge.model.limits import Limits
from judge.model.signature import ANY_NAME, Interface, Signature, normalize_name
from judge.model.solution import Solution
from judge.model.syntax import Syntax

MAX_INT32 = 2**31 - 1
ANY_ARITY = range(sys.maxsize)


class CompileError(Exception):
    """The solution does not compile, or has no entry point."""

    def __init__(
        self, message: str, dependencies: Dependencies | None = None, output: str = ""
    ) -> None:
        super().__init__(message)
        self.output = output  # This is what the compiler said.
        self.dependencies = dependencies or Dependencies()  # The other files that were read.


@dataclass(frozen=True)
class Settings:
    """What the workspace's `judge.yaml` says about one language."""

    compiler: str | None = None
    runtime: str | None = None
    flags: tuple[str, ...] = ()
    folder: Path = Path()  # The workspace, from which relative paths in the flags start.
    sanitizers: bool = True
    preferred: bool | None = None  # Whether a dialect takes over its language's files.


@dataclass(frozen=True, slots=True)
class Function:
    """A function, a method or a class that a solution defines."""

    name: str
    arity: range  # How many arguments it takes, without `self`.
    parameters: tuple[str, ...] = ()
    is_class: bool = False

    def is_named(self, signature: Signature) -> bool:
        """Compare the names, or the parameters' names if the problem has no function name."""
        if self.takes_oracle(signature):
            return True
        if signature.name == ANY_NAME:
            own = [normalize_name(name) for name in self.parameters]
            return own == [normalize_name(name) for name in signature.passed]
        return normalize_name(self.name) == normalize_name(signature.name)

    def fits(self, signature: Signature) -> bool:
        """Return whether it can be called with the signature's number of arguments."""
        return len(signature.passed) in self.arity

    def takes_oracle(self, signature: Signature) -> bool:
        """Return whether it takes the problem's oracle, to return the function that uses it."""
        return signature.oracle is not None and self.parameters == (signature.oracle.name,)


@dataclass(frozen=True)
class Declaration:
    """A function as a reference or starter code declares it, from which a signature is made."""

    owner: str | None  # The name of its class.
    name: str
    parameters: dict[str, str | None]  # Each has its type as written, if it has one.
    returns: str | None
    docstring: str
    is_stub: bool
    uses: frozenset[str]  # The names that its body mentions.
    node_fields: frozenset[str] = frozenset()  # Those of the file's `Node`, even in a comment.


@dataclass(frozen=True)
class WeakSpot:
    """A part of a language's library that a solution uses, and that some numbers make slow."""

    name: str  # It names the numbers, as in "keys that collide in a dict".
    remedy: str
    numbers: Numbers


@dataclass(frozen=True)
class LanguageOffer:
    """What `judge_languages` tells of a language. Its code is loaded only when a run needs it."""

    name: str  # As in `judge.yaml`, `problem.yaml` and the JSON report.
    title: str  # As in messages.
    suffixes: tuple[str, ...]  # New files get the first.
    load: "Callable[[LanguageOffer, Settings], Language]"
    setting_keys: tuple[str, ...] = ()  # The fields of `Settings` that `judge.yaml` may set.
    aliases: tuple[str, ...] = ()  # Other names that users may give it.
    dialect_of: str = ""  # It has this language's limits, unless a problem gives it its own.
    # A quick test that spares loading a dialect just to call its `takes_over`.
    may_take_over: Callable[[Solution], bool] = lambda solution: False


class _HasLimits(Protocol):
    """The part of a problem that a language needs. `Problem` itself depends on this module."""

    def limits_for(self, language: str) -> Limits: ...


@dataclass(eq=False)
class Language(ABC):
    """Every language runs programs. One with a runner also overrides the methods for calls."""

    offer: LanguageOffer
    settings: Settings

    comment_mark = "//"
    # The probes that it supports. Preparing for one raises JudgeError if a tool is missing.
    probes: ClassVar[frozenset[Probe]] = frozenset()
    syntax: ClassVar[Syntax | None] = None  # With this, `explain` can edit its files.
    is_slower_than_in_contests = False  # If so, a package's time limit is derived for it apart.
    # The limits of an imported problem. Accepted solutions meet them, and much slower ones do not.
    imported_limits = Limits()
    empty_program = ""  # The starter file for a problem that reads standard input.
    # These are run to prove that the tools work, before a failure is blamed on a solution.
    trivial_program = ""  # The source of a program that prints 1.
    trivial_function = ""  # The source of `echo(n: int) -> int`, which returns n.

    def __post_init__(self) -> None:
        self.name = self.offer.name
        self.title = self.offer.title
        self.suffixes = self.offer.suffixes

    @property
    @abstractmethod
    def version(self) -> str:
        """The version of its tools, or an empty string if they are missing."""

    @property
    def tools_key(self) -> tuple[str, ...]:
        """What tells its tools from others. A stored result holds while this stays the same."""
        return (self.version,)

    @property
    @abstractmethod
    def missing(self) -> str | None:
        """A message that says what to install, or None if nothing is missing."""

    def takes_over(self, solution: Solution) -> bool:
        """Return whether this dialect should run a program of the language that it derives from."""
        return False

    def limits_in(self, problem: _HasLimits) -> Limits:
        """Return the limits that the problem sets for it."""
        own = problem.limits_for(self.name)
        is_default = own == problem.limits_for("default")
        return problem.limits_for(self.offer.dialect_of) if is_default else own

    def outline(self, solution: Solution) -> tuple[list[Function], str | None]:
        """Return what the file defines, as far as can be told, and its syntax error if any."""
        return [], None

    def declarations(self, source: str) -> list[Declaration] | None:
        """Return the functions with their types, or None if this language cannot tell them."""
        return None

    def unsupported_dialect(self, solution: Solution) -> str | None:
        """Return the name of the file's dialect, such as "Python 2", if that cannot be run."""
        return None

    def debugger(self) -> Debugger | None:
        """Return what runs a solution under a debugger, or raise JudgeError."""
        return None

    def runs_series_of(self, solution: Solution) -> bool:
        """Return whether the program answers under `Probe.SERIES` as it does alone."""
        return False

    def weak_spots(self, solution: Solution) -> list[WeakSpot]:
        return []

    def with_32_bit_long(self, solution: Solution) -> Solution | None:
        """Return the solution as it would be on Windows, if its types would differ there."""
        return None

    @abstractmethod
    def prepare_program(self, solution: Solution, probe: Probe | None = None) -> Program:
        """Make a program that reads standard input ready to run, or raise CompileError."""

    def prepare_calls(
        self, solution: Solution, signature: Interface, probe: Probe | None = None
    ) -> Program:
        """Make the file ready for calls to its function or its class, or raise CompileError."""
        raise CompileError(self.programs_only)

    def stack_samples(self, program: Program, runs: Sequence[Run]) -> list[list[StackSample]]:
        """Return the samples of each run of a program that has a sampler, or raise JudgeError."""
        return [[] for _ in runs]

    def max_answer(self, solution: Solution, signatures: Sequence[Signature]) -> float:
        """Return the largest magnitude that the return types in the file can hold."""
        return math.inf

    def starter(self, signature: Interface) -> str:
        """Return a function or a class that is not written yet, or raise CompileError."""
        raise CompileError(self.programs_only)

    @property
    def programs_only(self) -> str:
        """The reason to refuse a function or a class, if it has no runner for them."""
        return f"{self.title} is supported only for programs that read standard input"


def wrong_arity(function: Function, signature: Signature, aside: str = "") -> CompileError:
    """Return the error for a function that has the right name and the wrong parameters."""
    return CompileError(f"{function.name} must take {_arguments(signature)}{aside}")


def no_class(name: str) -> CompileError:
    """Return the error for a file that lacks the class of a design problem."""
    return CompileError(f"no entry point: define class {name}")


def no_entry(signature: Signature, others: Iterable[str]) -> CompileError:
    """Return the error for a missing function. `others` are those that take its arguments."""
    name = "one function" if signature.name == ANY_NAME else signature.name
    message = f"no entry point: define {name} with {_arguments(signature)}"
    message += ", in class Solution or bare"
    if names := sorted(set(others))[:5]:
        message += f"; if {' or '.join(names)} is meant, rename it"
    return CompileError(message)


def _arguments(signature: Signature) -> str:
    return f"{count(len(signature.passed), 'argument')} ({', '.join(signature.passed)})"
