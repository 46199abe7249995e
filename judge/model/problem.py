"""A problem, and the cases that its recipes build."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from judge.model.data import Input, Value
from judge.model.limits import Limits
from judge.model.named_files import NamedFiles
from judge.model.output import OutputRules
from judge.model.site import Site
from judge.model.solution import Solution
from judge.model.task import Task

if TYPE_CHECKING:
    from random import Random

    from judge.model.constraints import Constraint

# A recipe is called with a `random.Random`, and then with the case's options.
Recipe: TypeAlias = Callable[..., Input]
# It returns a legal input as it is, and for any other a changed copy, or else None.
Repair: TypeAlias = Callable[[Input, "Random"], Input | None]

_QUOTING = "no rule checks that the statement says: "  # A problem.yaml marks a quotation so.


class Compare(StrEnum):
    EXACT = "exact"
    ANY_ORDER = "any-order"
    ANY_ORDER_DEEP = "any-order-deep"
    ANY_ORDER_INSIDE = "any-order-inside"
    FLOAT = "float"


@dataclass(frozen=True, slots=True)
class TimeRule:
    """Sets the time limit to a multiple of what `solutions` need, rounded up to the resolution."""

    solutions: tuple[Solution, ...]
    multiplier: float
    resolution: float
    too_slow: tuple[Solution, ...]  # These should time out.


@dataclass(frozen=True, slots=True)
class Caveat:
    text: str
    is_quoted: bool = False  # It is a statement's sentence, and speaks only of what is legal.

    @classmethod
    def read(cls, line: str) -> "Caveat":
        return cls(line.removeprefix(_QUOTING), line.startswith(_QUOTING))

    def __str__(self) -> str:
        return _QUOTING + self.text if self.is_quoted else self.text


@dataclass(frozen=True, slots=True)
class Problem:
    id: str
    path: Path  # This is the path of its problem.yaml.
    title: str
    task: Task
    statement: str = ""
    leetcode: int | None = None
    stated_site: Site | None = None
    compare: Compare = Compare.EXACT
    tolerance: float = 1e-6
    ignore_case: bool = False
    checker: Path | None = None  # This program decides whether an output is right.
    files: NamedFiles = field(default_factory=NamedFiles)  # A program reads and writes these.
    several_answers: bool = False  # If so, only a checker can call an answer wrong.
    output: OutputRules = field(default_factory=OutputRules)
    limits: dict[str, Limits] = field(default_factory=lambda: {"default": Limits()})
    reference: str | None = None
    constraints: "Iterable[Constraint]" = ()
    guessed_powers: tuple[str, ...] = ()  # The statement has `105`, which is read as `10^5`.
    caveats: tuple[Caveat, ...] = ()  # The statement says these, and no rule checks them.
    unused_keys: tuple[str, ...] = ()  # Each says why a key of its file has no effect.
    time_rule: TimeRule | None = None  # If set, the time limit is derived by this rule.
    other_references: tuple[str, ...] = ()  # An input is skipped if one of these disagrees.
    copy_command: str = ""  # If its files are in the cache, this copies them to the workspace.
    takes_supplement: bool = True
    # The rest come from its plugins, when it is about to be judged.
    is_amended: bool = False
    supplement: Path | None = None
    settled: tuple[str, ...] = ()  # These words and rules leave no doubt.
    repair: Repair | None = field(default=None, compare=False, repr=False)

    @property
    def references(self) -> list[str]:
        return [self.reference, *self.other_references] if self.reference else []

    @property
    def site(self) -> Site | None:
        """Where it is set, as its file says or as its id or its kind shows."""
        by_id = next((site for site in Site if self.id.startswith(f"{site}-")), None)
        return self.stated_site or by_id or (Site.LEETCODE if self.task.signatures else None)

    def is_in_cache(self, path: Path | None) -> bool:
        """Return whether this is one of the files that its import wrote, which nobody edits."""
        return bool(self.copy_command and path and path.parent == self.path.parent)

    def has_reference(self, solution: Solution) -> bool:
        """Return whether the solution is one that the problem names as a reference."""
        return any(name in (solution.name, solution.path.stem) for name in self.references)

    def violation(self, input: Input) -> str | None:
        """Return the first constraint that the input breaks, or None if it breaks none."""
        if misfit := self.task.input_misfit(input):
            return misfit
        tests = list(map(self.task.to_variables, self.task.split(input)))
        for constraint in self.constraints:
            for variables in tests:
                if violation := constraint.violation(variables):
                    return violation
            if len(tests) > 1 and (violation := constraint.joint_violation(tests)):
                return violation
        return None

    def limits_for(self, language: str) -> Limits:
        return self.limits.get(language, self.limits["default"])


@dataclass(frozen=True, slots=True)
class RecipeCase:
    """A stored case whose input is built when it is needed, from the seed."""

    name: str
    recipe: Recipe
    options: dict[str, Value]
    expected: Value = None
    path: Path | None = None
    line: int | None = None
