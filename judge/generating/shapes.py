"""Builds inputs of many shapes: few distinct values, constant, periodic, sorted, walks.

The inputs respect bounds, alphabets, equal lengths and distinctness. Other rules they may break,
so the caller validates them.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum
from itertools import cycle, islice
from random import Random

from judge.generating.domain import Domain, Space
from judge.model.constraints import OPERATORS, Part
from judge.model.values import Input, Value

MOST_VALUES = 1_000_000  # in one argument, however large the bounds
_NEAREST = {"<": -1, ">": 1, "!=": 1}


class Size(Enum):
    SMALL = "small"
    MIDDLE = "mid-size"
    FULL = "full-size"


class Shaper:
    """The choices that one input's parts share: its letters, and the lengths that are tied."""

    def __init__(self, rng: Random, size: Size, is_largest: bool = False) -> None:
        """Each length is drawn on its own, unless `is_largest` puts them all at their bounds."""
        self.rng, self.size, self._is_largest = rng, size, is_largest
        self._is_uniform = False
        self._salt = rng.random()
        self._tied: dict[Part, int] = {}

    def input(self, domain: Domain) -> Input:
        made = {name: self.value(self.narrowed(s)) for name, s in domain.arguments.items()}
        for name, space in domain.arguments.items():
            if self.rng.random() < 0.6:
                made[name] = self.borrowed(made, domain, space) or made[name]
        return settled(made, domain)

    def uniform(self, domain: Domain) -> Input:
        """An input without any pattern, so that those of different sizes are alike."""
        self._is_uniform = True
        spaces = domain.arguments.items()
        return settled({name: self.value(s, is_inner=True) for name, s in spaces}, domain)

    def narrowed(self, space: Space) -> Space:
        """Few letters or a narrow range for one argument, so that values repeat and meet."""
        rng = self.rng
        if space.item:
            longest = rng.random() < 0.5 and self.size is not Size.SMALL and not space.item.item
            item = self.narrowed(space.item)
            is_text = item.type.name == "str" and not item.tie
            return replace(
                space, item=replace(item, low=item.high) if longest and is_text else item
            )
        if space.letters:
            letters = Random(self._salt).sample(space.letters, len(space.letters))
            return replace(
                space, letters="".join(letters[: rng.choice([1, 2, 2, 3, 4, 6, 99, 99])])
            )
        if space.type.name != "bool" and rng.random() < 0.5:
            width = rng.choice([1, 3, 10, 100])
            centre = rng.choice([0, 0, 0, space.low, space.high])
            centre = min(max(centre, space.low), space.high)
            low, high = max(space.low, centre - width), min(space.high, centre + width)
            return replace(space, low=low, high=high)
        return space

    def value(self, space: Space, room: int = MOST_VALUES, is_inner: bool = False) -> Value:
        rng, kind = self.rng, space.type.name
        if kind == "bool":
            return rng.random() < 0.5
        if kind == "char":
            return rng.choice(space.letters)
        if kind == "float":
            return rng.uniform(space.low, space.high)
        if kind in ("int", "long"):
            low, high = math.ceil(space.low), math.floor(space.high)
            if not is_inner and rng.random() < 0.3:
                return rng.choice([low, high])
            return rng.randint(low, max(low, high))
        length = self._length(space, room)
        if kind == "str" and is_inner and not space.is_distinct:
            return "".join(rng.choices(space.letters, k=length))  # the list gives words their shape
        items = self._items(space, length, room // max(length, 1))
        return "".join(items) if kind == "str" else items

    def tweaked(self, value: Value, space: Space) -> Value:
        """The value, one edit away."""
        if isinstance(value, list | str) and space.type.name != "char":
            if not value:
                return value
            at = self.rng.randrange(len(value))
            item = self.tweaked(value[at], item_space(space))
            if isinstance(value, str):
                return value[:at] + item + value[at + 1 :]
            return [*value[:at], item, *value[at + 1 :]]
        if space.type.name in ("int", "long") and self.rng.random() < 0.7:
            return int(min(max(value + self.rng.choice([-1, 1]), space.low), space.high))
        return self.value(space, is_inner=True)

    def borrowed(self, input: Input, domain: Domain, space: Space) -> Value:
        """An item of a list argument, for an argument of that type: a target that is there."""
        lists = [
            input[name]
            for name, other in domain.arguments.items()
            if other.item and other.item.type == space.type and input[name]
        ]
        if not lists:
            return None
        items = self.rng.choice(lists)
        item = self.rng.choice([items[0], items[-1], self.rng.choice(items)])
        measure = len(item) if isinstance(item, list | str) else item
        return item if space.low <= measure <= space.high else None

    def _length(self, space: Space, room: int) -> int:
        if space.tie in self._tied:
            return self._tied[space.tie]
        rng, low = self.rng, int(min(space.low, room) if self._is_uniform else space.low)
        high = max(low, min(int(space.high), room))
        if self._is_largest:
            length = high
        elif self.size is Size.SMALL:
            length = rng.randint(low, min(high, low + rng.choice([2, 4, 8])))
        elif high - low <= 20 and space.item is None and not space.tie:
            length = rng.randint(low, high)
        elif rng.random() < (0.7 if self.size is Size.FULL else 0.4 * (high <= 1000)):
            length = high
        else:
            top = high if self.size is Size.FULL else max(low, min(high, 1000))
            length = max(low, round(top ** rng.uniform(0.5, 1)))
        if space.tie:
            self._tied[space.tie] = length
        return length

    def _items(self, space: Space, length: int, room: int) -> list[Value]:
        rng, inner = self.rng, item_space(space)

        def fresh() -> Value:
            return self.value(inner, room, is_inner=True)

        def walk() -> Iterator[Value]:
            item = fresh()
            while True:
                yield (item := self.tweaked(item, inner))

        def braid() -> Iterator[Value]:
            """A walk that forks and joins again: two edits, made in either order."""
            item = fresh()
            while True:
                step = self.tweaked(item, inner)
                after = self.tweaked(step, inner)
                yield from (step, *crosses(rng, item, after), after)
                item = after

        def near_one() -> Iterator[Value]:
            item = fresh()
            while True:
                yield self.tweaked(self.tweaked(item, inner), inner)

        def at_random() -> Iterator[Value]:
            while True:
                yield fresh()

        def periodic() -> Iterator[Value]:
            return cycle([fresh() for _ in range(rng.choice([1, 1, 2, 3]))])

        patterns: list[Callable[[], Iterator[Value]]] = [at_random, at_random, walk, near_one]
        if inner.type.name in ("list", "str"):
            patterns.append(braid)
        repeating = [periodic, periodic]
        if self._is_uniform:
            patterns, repeating = [at_random], []
        if space.is_distinct:
            items = distinct(list(islice(rng.choice(patterns)(), length + length // 4)))
            if len(items) < (length if space.tie else min(space.low, length)):
                items = distinct(items + list(islice(at_random(), 3 * length)))
            items = items[:length]
        else:
            items = list(islice(rng.choice([*patterns, *repeating])(), length))
        if self._is_uniform:
            return items
        if rng.random() < 0.25:
            items.sort(reverse=rng.random() < 0.5)
        if items and not space.is_distinct and rng.random() < 0.3:  # one defect
            at = rng.choice([0, len(items) - 1, rng.randrange(len(items))])
            items[at] = self.tweaked(items[at], inner)
        return items


def item_space(space: Space) -> Space:
    return space.item or Space(replace(space.type, name="char"), letters=space.letters)


def crosses(rng: Random, first: Value, second: Value) -> list[Value]:
    """Two words or rows, each with the start of one and the end of the other."""
    differences = [at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b]
    if len(differences) < 2:
        return []
    cut = rng.choice(differences[1:])
    return [first[:cut] + second[cut:], second[:cut] + first[cut:]]


def distinct(items: list[Value]) -> list[Value]:
    return list({repr(item): item for item in items}.values())


def settled(input: Input, domain: Domain) -> Input:
    """With each number inside the bounds that other parts set it, as in `k <= nums.length`."""
    input = dict(input)
    for link in domain.links:
        number, other = link.left, link.right
        assert isinstance(number, Part) and isinstance(other, Part)
        if not number.depth and not number.length and type(input[number.argument]) is int:
            for bound in other.values(input):
                if not OPERATORS[link.operator](input[number.argument], bound):
                    input[number.argument] = int(bound) + _NEAREST.get(link.operator, 0)
    return input
