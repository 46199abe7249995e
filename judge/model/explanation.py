"""What `explain` found out about a failure."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from judge.model.data import Value

if TYPE_CHECKING:
    from judge.model.profile import Growth


@dataclass(frozen=True, slots=True)
class Fix:
    """An edit of one line, with which the file passes a whole run on fresh inputs."""

    line: int
    before: str
    after: str
    proof: str = ""  # This says what that run tried.


@dataclass(frozen=True, slots=True)
class Suspect:
    line: int
    reason: str


@dataclass(frozen=True, slots=True)
class Step:
    """One event of a trace: a call, a line that has run, or the end of a call."""

    kind: str  # It is "call", "line", "return" or "raise", or "skip" where steps are left out.
    line: int
    depth: int
    function: str
    # These variables have changed. Each value is as `runner/snapshots.py` writes it.
    changes: dict[str, Value]
    result: Value = None  # This is what was returned or raised.
    printed: str = ""


@dataclass(frozen=True, slots=True)
class Trace:
    steps: tuple[Step, ...]
    is_cut: bool  # The solution went on after the last step.


@dataclass(frozen=True, slots=True)
class Explanation:
    suspects: tuple[Suspect, ...] = ()  # The likeliest comes first.
    fix: Fix | None = None
    causes: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # These say what was tried, and what limits the evidence.
    growth: "Growth | None" = None
    trace: Trace | None = None

    @property
    def lines(self) -> list[int]:
        return [suspect.line for suspect in self.suspects]
