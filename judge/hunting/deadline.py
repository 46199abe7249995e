"""When a hunt must end."""

import math
from time import monotonic

GRACE_S = 5.0  # A hunt that has yet to generate its first input may overrun by this much.


class Deadline:
    def __init__(self) -> None:
        self._end = math.inf

    def start(self, seconds: float) -> None:
        self._end = monotonic() + seconds

    def has_time(self) -> bool:
        return monotonic() < self._end

    def allows_more(self, has_generated: bool) -> bool:
        """Return whether another input may start. The stored ones alone would prove nothing."""
        return monotonic() < self._end + (0 if has_generated else GRACE_S)
