"""Chooses what "size" counts for a problem, and pins a domain to one size."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from judge.generating.domain import Domain, Space
from judge.model.constraints import Part
from judge.model.values import Input

_LONG = 50  # a list or string that may be this long sets the size, rather than a number
_ALONG = 10  # a length grows along if its bound is at least the leader's over this


@dataclass(frozen=True)
class Scale:
    """The leading part is as large as the size, and the others keep their proportion to it."""

    domain: Domain
    growing: dict[Part, Space]  # the leader first

    @property
    def leader(self) -> Part:
        return next(iter(self.growing))

    @property
    def sizes(self) -> range:
        space = self.growing[self.leader]
        return range(max(int(space.low), 1), int(space.high) + 1)

    def size_of(self, input: Input) -> int:
        return int(max(self.leader.values(input), default=0))

    def pinned(self, size: int) -> Domain:
        """Lengths that do not grow stay at their largest."""

        def pin(part: Part, space: Space) -> Space:
            if space.item:
                space = replace(space, item=pin(replace(part, depth=part.depth + 1), space.item))
            measure = replace(part, length=space.has_length)
            if measure in self.growing:
                amount = max(round(space.high * size / self.sizes[-1]), space.low)
                return replace(space, low=amount, high=amount)
            return replace(space, low=space.high) if space.has_length else space

        arguments = {name: pin(Part(name), s) for name, s in self.domain.arguments.items()}
        return replace(self.domain, arguments=arguments)

    def __str__(self) -> str:
        leader, *others = map(str, self.growing)
        return leader + (f", with {' and '.join(others)} in proportion" if others else "")


def scale_of(domain: Domain) -> Scale | None:
    """None if nothing in an input can grow."""
    measures = dict(m for name, s in domain.arguments.items() for m in _measures(Part(name), s))
    lengths = {part: space for part, space in measures.items() if part.length}
    is_long = any(space.high >= _LONG for space in lengths.values())
    choices = lengths if is_long else measures
    parts = sorted(choices, key=lambda part: -choices[part].high)
    if not parts:
        return None
    least = choices[parts[0]].high / _ALONG
    return Scale(domain, {part: choices[part] for part in parts if choices[part].high >= least})


def _measures(part: Part, space: Space) -> Iterator[tuple[Part, Space]]:
    is_count = not part.depth and space.type.name in ("int", "long")
    if (space.has_length or is_count) and space.high > max(space.low, 1):
        yield replace(part, length=space.has_length), space
    if space.item:
        yield from _measures(replace(part, depth=part.depth + 1), space.item)
