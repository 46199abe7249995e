"""Keeps the items of an input to a few of the values that they may have, so that values recur."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from judge.model.data import Value
from judge.model.value_type import Space


class Centre(Enum):
    ZERO = auto()
    ASIDE = auto()  # They begin a little above zero.
    LOW_END = auto()
    HIGH_END = auto()


@dataclass(frozen=True)
class Window:
    width: int  # How many numbers, letters or listed values are left.
    centre: Centre = Centre.ZERO  # Where in their range those numbers lie.
    letter_seed: int = 0  # This chooses the letters and listed values. Zero takes the first ones.

    def applied_to(self, space: Space, min_width: int = 1) -> Space:
        """Return the space with few values for each scalar in it. Lengths stay as they are."""
        width = max(self.width, min_width)
        if space.choices:
            return replace(space, choices=tuple(self._few_of(space.choices, width)))
        if space.item:
            columns = {index: self.applied_to(each) for index, each in space.columns.items()}
            return replace(space, item=self.applied_to(space.item), columns=columns)
        if space.letters:
            return replace(space, letters="".join(self._few_of(space.letters, width)))
        if not space.type.is_number:
            return space
        low, high = self.part_of(space.low, space.high, width)
        return replace(space, low=low, high=high)

    def part_of(self, low: float, high: float, min_width: int = 1) -> tuple[float, float]:
        """Return the ends of what the window leaves of a range."""
        width = max(self.width, min_width)
        last_start = high - width + 1
        starts = {Centre.ZERO: -(width // 3), Centre.LOW_END: low, Centre.HIGH_END: last_start}
        starts[Centre.ASIDE] = width // 6
        start = max(low, min(starts[self.centre], last_start))
        return start, min(high, start + width - 1)

    def _few_of(self, values: Sequence[Value], count: int) -> Sequence[Value]:
        """Return the same values each time, in their order, so that the arguments share them."""
        if not self.letter_seed or count >= len(values):
            return values[:count]
        indices = Random(self.letter_seed).sample(range(len(values)), count)
        return [values[index] for index in sorted(indices)]
