"""Builds a whole input from a blueprint: the sizes, the scalars, the lists, then any repairs."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from random import Random

from judge.inputs.building import borrow_item
from judge.inputs.direct.aligning import align_columns
from judge.inputs.direct.blueprint import Blueprint, Pick, Shape
from judge.inputs.direct.calls import calls, drop_calls_that_would_repeat
from judge.inputs.direct.edge_lists import edge_list, parent_list
from judge.inputs.direct.relatives import made_from, related_pairs
from judge.inputs.direct.sizing import sizer_of
from judge.inputs.direct.values import ColumnBuilder
from judge.inputs.domain import Domain
from judge.inputs.ranges import Ranges
from judge.inputs.repair import made_legal
from judge.model.data import Input, Value
from judge.model.task import CALLS
from judge.model.terms import Place
from judge.model.value_type import Outline, Space

_MAX_SMALL = 4
_USUAL_SIZE = 1000
_TRIES_TO_BORROW = 5


@dataclass(frozen=True)
class Built:
    variables: Input
    graphs: list[str] = field(default_factory=list)  # These have the blueprint's outline.


def build_from(domain: Domain, blueprint: Blueprint, rng: Random) -> Built | None:
    """Return variables that meet all the rules, or None."""
    return _Builder(domain, blueprint, rng).build()


class _Builder:
    def __init__(self, domain: Domain, blueprint: Blueprint, rng: Random) -> None:
        self._domain, self._blueprint, self._rng = domain, blueprint, rng
        self._sizer, self._restrictions = sizer_of(domain), domain.layout.restrictions
        self._columns = ColumnBuilder(domain, blueprint, rng)
        self._variables: Input = {}
        self._graphs: list[str] = []

    def build(self) -> Built | None:
        domain = self._domain
        ranges = self._with_scalars(self._sizer.near(self._blueprint.sizes))
        spaces = domain.spaces_within(ranges)
        for name, space in spaces.items():
            self._variables[name] = self._value(name, space)
        if self._blueprint.relates_arguments:
            self._relate(spaces)
        self._find_scalars(spaces)
        align_columns(self._variables, domain, ranges, self._rng)
        drop_calls_that_would_repeat(self._variables, domain)
        variables = made_legal(self._variables, domain, self._rng)
        return None if variables is None else Built(variables, self._graphs)

    def _with_scalars(self, ranges: Ranges) -> Ranges:
        picks = {place: self._blueprint.pick_for(place.argument) for place in self._sizer.scalars}
        taken = set()
        for place in sorted(picks, key=lambda place: list(Pick).index(picks[place])):
            low, high = map(int, ranges.of(place))
            wish = min(max(self._wish(picks[place], low, high), low), high)
            if place in self._restrictions.distinct:
                step = 1 if wish - low < high - wish else -1
                while wish in taken:
                    wish += step
                taken.add(wish)
            ranges = self._sizer.fixed(ranges, place, wish)
        return ranges

    def _wish(self, pick: Pick, low: int, high: int) -> int:
        rng, blueprint = self._rng, self._blueprint
        if limit := blueprint.max_scalar:
            low, high = min(max(low, -limit), high), max(min(high, limit), low)
        match pick:
            case Pick.HIGH:
                return high
            case Pick.BELOW_HIGH:
                return high - 1
            case Pick.LOW:
                return low
            case Pick.MIDDLE:
                return (max(low, 0) + high) // 2
            case Pick.SMALL:
                return max(low, 0) + rng.randint(0, _MAX_SMALL)
            case Pick.LIKE_SIZE:
                size = min(max(blueprint.sizes.values(), default=_USUAL_SIZE), _USUAL_SIZE)
                size = min(size, high * 2 // 3)
                return rng.randint(size // 3, size) if size > 0 else high
        numbers = [number for number in blueprint.numbers if low <= number <= high]
        return rng.choice(numbers) if numbers else rng.randint(low, high)

    def _value(self, name: str, space: Space) -> Value:
        blueprint, variable = self._blueprint, self._domain.variables[name]
        if variable.callable_methods:
            return calls(variable, self._restrictions, blueprint, int(space.high), self._rng)
        if variable.method:
            call_count = self._variables[CALLS].count(variable.method)
            space = replace(space, low=call_count, high=call_count)
        elif name in self._restrictions.parent_lists:
            self._graphs.append(name)
            max_children = self._restrictions.parent_lists[name]
            return parent_list(blueprint.outline, max_children, int(space.high), self._rng)
        elif (edges := self._edges(name, space)) is not None:
            if name not in self._restrictions.laid_out:
                self._graphs.append(name)
            return edges
        shape = blueprint.shape
        if space.choices or not space.type.has_length:
            ends = {Pick.HIGH: Shape.HIGHEST, Pick.LOW: Shape.LOWEST}
            shape = ends.get(blueprint.pick_for(name), Shape.RANDOM)
        (value,) = self._columns.values(Place(name), space, 1, shape)
        return value

    def _edges(self, name: str, space: Space) -> list[Value] | None:
        outline, found = self._blueprint.outline, edge_list(self._domain, name)
        if not found or (not found.is_stated and outline is Outline.RANDOM):
            return None
        row = space.at(None)
        ends = found.ends(row, int(space.high), outline, self._rng)
        shape = self._blueprint.shape
        edges = self._columns.records(Place(name).item(), row, len(ends[0]), shape, given=ends)
        self._columns.put_in_order(Place(name), edges)
        return edges

    def _relate(self, spaces: dict[str, Space]) -> None:
        variables = self._variables
        pairs = [
            (name, source)
            for name, source in related_pairs(self._domain.spaces)
            if variables[source] and name not in self._graphs
        ]
        if pairs:
            name, source = self._rng.choice(pairs)
            length = len(variables[name])
            variables[name] = made_from(variables[source], length, spaces[name], self._rng)

    def _find_scalars(self, spaces: dict[str, Space]) -> None:
        """Take some scalars from the lists. The last item of a tree is its deepest node."""
        variables, blueprint = self._variables, self._blueprint
        for number, (name, place) in enumerate(self._restrictions.members.items()):
            if items := place.part.values(variables):
                last = len(items) - 1
                indices = {
                    Pick.HIGH: last - number,
                    Pick.LOW: number,
                    Pick.MIDDLE: last // 2 + number,
                }
                index = indices.get(blueprint.pick_for(name), self._rng.randint(0, last))
                variables[name] = deepcopy(items[index % len(items)])
        for name, space in self._domain.spaces.items():
            if blueprint.pick_for(name) is Pick.FOUND and name not in self._restrictions.members:
                for _ in range(_TRIES_TO_BORROW):
                    if (item := borrow_item(self._rng, variables, spaces, space)) is not None:
                        variables[name] = deepcopy(item)
                        break
