"""What the user can choose about how solutions are judged."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from judge.model.limits import Limits

ShowStep: TypeAlias = Callable[[str], None]  # It is told what is being done, for a progress line.


def show_nothing(*_: object) -> None:
    """Stand in for a progress line that nobody watches."""


@dataclass(frozen=True)
class Options:
    cases: tuple[Path, ...] = ()  # These take the place of the problem's own cases.
    inputs: tuple[str, ...] = ()  # So do these, each of which is one case in a pasted form.
    statement: Path | None = None  # The problem is the one that this file states.
    against: str | None = None  # This target takes the place of the problem's references.
    interactor: Path | None = None  # This program talks with the solution.
    case: str | None = None  # The name of the only stored case to run.
    generated: int | None = None  # Without this, the number of small inputs goes by their cost.
    seed: int = 0
    keep_going: bool = False
    cpu_s: float | None = None
    memory_mb: float | None = None
    tolerance: float | None = None
    ignore_case: bool = False
    checker: Path | None = None  # This program decides whether an output is right.
    jobs: int | None = None
    scheduler: str | None = None  # The address of a Dask cluster.
    wants_only_the_verdict: bool = False  # A failure is then neither shrunk nor run again.
    is_quiet: bool = False  # Cases that break a constraint get no warning.

    @property
    def runs_every_case(self) -> bool:
        """Whether judging goes on after a stored case has failed."""
        return self.keep_going or bool(self.inputs)

    @property
    def files(self) -> list[Path]:
        """The single files that the options name, on which a result depends."""
        paths = [value for value in vars(self).values() if isinstance(value, Path)]
        if self.against:
            paths.append(Path(self.against))
        return [path for path in paths if path.is_file()]

    def applied_to(self, limits: Limits) -> Limits:
        """Return the limits, with those that the user gave in their place."""
        return replace(
            limits, cpu_s=self.cpu_s or limits.cpu_s, memory_mb=self.memory_mb or limits.memory_mb
        )
