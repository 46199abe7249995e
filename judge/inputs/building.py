"""Builds a whole input from a blueprint: the sizes, the scalars, the lists, then any repairs."""

from dataclasses import dataclass, replace
from random import Random

from judge.inputs.blueprints.blueprint import CALLS_PER_ITEM, Blueprint, Pick
from judge.inputs.blueprints.sizing import sizer_of
from judge.inputs.blueprints.varying import random_blueprint
from judge.inputs.columns.aligning import align_columns
from judge.inputs.columns.calls import calls, drop_calls_that_would_repeat
from judge.inputs.columns.edge_lists import edge_list, parent_list
from judge.inputs.columns.values import ColumnBuilder
from judge.inputs.domain import Domain
from judge.inputs.ranges import Ranges
from judge.inputs.relatives import borrow_item, made_from, related_pairs
from judge.inputs.repair import repair
from judge.inputs.shapes import Shape, Size
from judge.inputs.tweaking import drawn
from judge.model.data import Input, Value, copied
from judge.model.task import CALLS
from judge.model.terms import Place
from judge.model.value_type import Outline, Space

_MAX_SMALL = 4
_USUAL_SIZE = 1000
_TRIES_TO_BORROW = 5
_SETTLING_ORDER = {pick: rank for rank, pick in enumerate(Pick)}


@dataclass(frozen=True)
class Built:
    variables: Input
    is_legal: bool  # It meets all the rules that are understood.
    graphs: list[str]  # These arguments have the blueprint's outline.


def build(domain: Domain, rng: Random, size: Size, wishes: dict[Place, int] | None = None) -> Input:
    """Return an input, which the caller must check. `wishes` are sizes to come near to."""
    blueprint = random_blueprint(domain, rng, size)
    return input_from(domain, replace(blueprint, sizes=wishes or blueprint.sizes), rng)


def input_from(domain: Domain, blueprint: Blueprint, rng: Random) -> Input:
    """Return the blueprint's input, which the caller must check."""
    return domain.task.from_variables(build_from(domain, blueprint, rng).variables)


def build_from(
    domain: Domain, blueprint: Blueprint, rng: Random, max_repairs: int | None = None
) -> Built:
    """Return variables that are as near to the blueprint as the rules let them be."""
    builder = _Builder(domain, blueprint, rng)
    is_new = not blueprint.has_plan  # A repair should keep the graphs that were laid out.
    variables, is_legal = repair(builder.draft(), domain, rng, is_new, max_repairs)
    return Built(variables, is_legal, builder.graphs)


class _Builder:
    def __init__(self, domain: Domain, blueprint: Blueprint, rng: Random) -> None:
        self._domain, self._blueprint, self._rng = domain, blueprint, rng
        self._sizer, self._restrictions = sizer_of(domain), domain.layout.restrictions
        self._columns = ColumnBuilder(domain, rng, blueprint)
        self._variables: Input = {}
        self.graphs: list[str] = []

    def draft(self) -> Input:
        """Return variables that are within their ranges, and may still break other rules."""
        domain = self._domain
        ranges = self._with_scalars(self._with_sizes(domain.ranges))
        spaces = domain.spaces_within(ranges)
        for name, space in spaces.items():
            self._variables[name] = self._value(name, space)
        if self._blueprint.relates_arguments:
            self._relate(spaces)
        self._find_scalars(spaces)
        align_columns(self._variables, domain, ranges, self._rng)
        drop_calls_that_would_repeat(self._variables, domain)
        return self._variables

    def _with_sizes(self, ranges: Ranges) -> Ranges:
        """Settle the wishes, and then draw each open length from the range that is left to it."""
        wishes = self._blueprint.sizes
        for place, wish in wishes.items():
            ranges = self._sizer.fixed(ranges, place, wish)
        open_lengths = [place for place in self._sizer.shared_lengths if place not in wishes]
        self._rng.shuffle(open_lengths)
        for place in open_lengths:
            (wish,) = self._columns.short_lengths(*ranges.of(place), count=1)
            if self._domain.variables[place.argument].callable_methods:
                wish = self._rng.randint(wish, CALLS_PER_ITEM * wish)
            ranges = self._sizer.fixed(ranges, place, wish)
        return ranges

    def _with_scalars(self, ranges: Ranges) -> Ranges:
        """Settle each integer argument that the sizes have left open."""
        open_counts = [place for place in self._sizer.counts if place not in self._blueprint.sizes]
        numbers = [*open_counts, *self._sizer.scalars]
        picks = {place: self._blueprint.pick_for(place.argument) for place in numbers}
        taken = set()
        for place in sorted(picks, key=lambda place: _SETTLING_ORDER[picks[place]]):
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
        if blueprint.scalar_window:
            low, high = map(int, blueprint.scalar_window.part_of(low, high))
        match pick:
            case Pick.HIGH:
                return high
            case Pick.BELOW_HIGH:
                return high - 1
            case Pick.LOW:
                return low
            case Pick.MIDDLE:
                return (max(low, 0) + high) // 2
            case Pick.UNDER_HALF:
                return min(high, max(blueprint.sizes.values(), default=high)) // 2 - 1
            case Pick.NEAR_ZERO:
                return rng.choice([-1, -1, 0, 1])
            case Pick.SMALL:
                return max(low, 0) + rng.randint(0, _MAX_SMALL)
            case Pick.LIKE_SIZE:
                size = min(max(blueprint.sizes.values(), default=_USUAL_SIZE), _USUAL_SIZE)
                size = min(size, high * 2 // 3)
                return rng.randint(size // 3, size) if size > 0 else high
        numbers = [number for number in blueprint.numbers if low <= number <= high]
        return rng.choice(numbers) if numbers else self._columns.random(low, high, 1)[0]

    def _value(self, name: str, space: Space) -> Value:
        blueprint, method = self._blueprint, self._domain.variables[name].method
        if method:
            call_count = self._variables[CALLS].count(method)
            space = replace(space, low=call_count, high=call_count)
        elif blueprint.has_plan and (planned := self._planned(name, space)) is not None:
            return planned
        shape, pick = blueprint.shape, blueprint.pick_for(name)
        if not space.has_parts:
            if space.specials and pick is Pick.RANDOM:
                return drawn(space, self._rng)
            if space.type.is_integer and not space.choices:
                return int(space.low)  # It is settled already.
            shape = {Pick.HIGH: Shape.HIGHEST, Pick.LOW: Shape.LOWEST}.get(pick, Shape.RANDOM)
        (value,) = self._columns.values(Place(name), space, 1, shape)
        return value

    def _planned(self, name: str, space: Space) -> list[Value] | None:
        """Return the calls or the graph that the blueprint plans, if the argument is either."""
        blueprint, variable = self._blueprint, self._domain.variables[name]
        if variable.callable_methods:
            return calls(variable, self._restrictions, blueprint, int(space.high), self._rng)
        if name in self._restrictions.parent_lists:
            self.graphs.append(name)
            max_children = self._restrictions.parent_lists[name]
            return parent_list(blueprint.outline, max_children, int(space.high), self._rng)
        edges = self._edges(name, space)
        if edges is not None and name not in self._restrictions.laid_out:
            self.graphs.append(name)
        return edges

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
            if variables[source] and name not in self.graphs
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
                variables[name] = copied(items[index % len(items)])
        settled = {*self._restrictions.members, *(place.argument for place in self._domain.sizes)}
        for name, space in self._domain.spaces.items():
            if blueprint.pick_for(name) is Pick.FOUND and name not in settled:
                for _ in range(_TRIES_TO_BORROW):
                    if (item := borrow_item(self._rng, variables, spaces, space)) is not None:
                        variables[name] = copied(item)
                        break
