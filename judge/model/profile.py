"""Where a solution's time and memory go, and how they grow."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Line:
    """The cost of one line of a solution."""

    number: int
    function: str
    time_share: float  # This leaves out the user's functions that the line calls.
    memory_mb: float  # This is the most that the line held at once.


@dataclass(frozen=True, slots=True)
class Moment:
    """The memory in use at one time during a run."""

    cpu_s: float
    memory_mb: float


@dataclass(frozen=True, slots=True)
class Point:
    """The time and memory that were measured at one input size."""

    size: int
    cpu_s: float
    memory_mb: float


@dataclass(frozen=True, slots=True)
class Fit:
    """A curve that has the value `amount` at `size`, and grows as the size to the `exponent`."""

    meaning: str  # This describes the curve, or says why there is none if `exponent` is None.
    exponent: float | None = None
    size: int = 1
    amount: float = 0.0
    scatter: float = 0.0  # This is the residuals' root mean square, in natural logarithms.

    def at(self, size: int) -> float | None:
        """Return the curve's value at the size, or None if there is no curve."""
        if self.exponent is None:
            return None
        return float(self.amount * min((size / self.size) ** min(self.exponent, 15), 1e100))


@dataclass(frozen=True, slots=True)
class Growth:
    """How time and memory grow with the size of the input."""

    time: Fit
    memory: Fit  # This fits what is used beyond the smallest input's memory.
    size_name: str = ""  # This says what the size counts, such as "nums.length".
    source: str = ""  # This says where the inputs came from.
    largest: int = 0  # This is the largest size that the constraints allow.
    points: tuple[Point, ...] = ()
    stop_reason: str = ""  # This says why the sizes did not rise to the largest.
    harder_case: str = ""  # This case takes far longer than these inputs predict.
    is_disproved: bool = False  # The curve passes the limit, yet the largest size was accepted.

    @property
    def predicted_s(self) -> float | None:
        """The time at the largest size, which is measured if it could be, and else extrapolated."""
        if self.is_disproved:
            return None
        if self.points and self.points[-1].size >= self.largest:
            return self.points[-1].cpu_s
        return self.time.at(self.largest)


@dataclass(frozen=True, slots=True)
class ByLine:
    """Where the time and memory go on one case."""

    case: str
    lines: tuple[Line, ...] = ()  # The line with the most time comes first.
    timeline: tuple[Moment, ...] = ()
    hit_limit: bool = False  # The run was stopped at a limit.
    has_memory: bool = False  # The memory of each line was followed too.
    time_notes: tuple[str, ...] = ()
    memory_notes: tuple[str, ...] = ()  # Each says why the memory figures are partial.


@dataclass(frozen=True, slots=True)
class Profile:
    by_line: ByLine
    growth: Growth
