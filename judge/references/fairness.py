"""Widens a limit for one input on which an efficient reference needs about as much."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from judge.model.limits import Limits

_ABOUT_AS_MUCH = 2  # A solution may need this many times what the reference needs.
_NEAR_LIMIT = 1.25  # A reference within this share of its limit is efficient, however it grows.
_MAX_GROWTH = 3  # Its cost for each value may grow by this factor, and still count as linear.
_MIN_STEP = 8  # Growth is measured from inputs that are at least this many times smaller.


@dataclass(frozen=True)
class Cost:
    """What the reference needed for one input. `volume` counts the input's values."""

    volume: int
    cpu_s: float
    memory_mb: float

    def is_far_below(self, other: "Cost") -> bool:
        """Return whether its input is so much smaller that the two show a growth."""
        return 0 < self.volume * _MIN_STEP <= other.volume


def fair_limits(limits: Limits, cost: Cost, earlier: Sequence[Cost], trusted: Limits) -> Limits:
    """Return the solution's limits for the input. `trusted` are those of the reference's language.

    The least of the `earlier` costs is taken for what the reference needs just to start.

    A brute force excuses nothing. It is told by being well over its limit, and by a cost that
    grows faster than the input does.
    """
    smaller = [each for each in earlier if each.is_far_below(cost)]

    def factor(amount: Callable[[Cost], float], limit: float) -> float:
        share = amount(cost) / limit
        fixed = min(map(amount, earlier), default=0)
        rates = [(amount(each) - fixed) / each.volume for each in smaller]
        rate = (amount(cost) - fixed) / max(cost.volume, 1)
        is_linear = bool(rates) and rate <= _MAX_GROWTH * max(rates)
        if share > _NEAR_LIMIT and not is_linear:
            return 1
        return max(_ABOUT_AS_MUCH * share, 1)

    return replace(
        limits,
        cpu_s=limits.cpu_s * factor(lambda each: each.cpu_s, trusted.cpu_s),
        memory_mb=limits.memory_mb * factor(lambda each: each.memory_mb, trusted.memory_mb),
    )
