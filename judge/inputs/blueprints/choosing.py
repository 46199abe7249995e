"""Lists the blueprints for large inputs, with the likeliest to break a solution first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from judge.inputs.blueprints.blueprint import Blueprint, CallOrder, Pick
from judge.inputs.blueprints.crossing import columns_of, scalars_of
from judge.inputs.blueprints.sizing import sizer_of
from judge.inputs.blueprints.window import Window
from judge.inputs.domain import Domain, space_at
from judge.inputs.relatives import related_pairs
from judge.inputs.shapes import Shape
from judge.model.terms import Place
from judge.model.value_type import Outline

_MAX_SINGLED_OUT = 3  # Only the first few scalars or lengths get blueprints of their own.
_MIN_LONG = 50


def mid_size_blueprints(domain: Domain, sizes: dict[Place, int]) -> Iterator[Blueprint]:
    make = partial(_blueprint, domain, sizes)
    yield make(Shape.RANDOM, Pick.LIKE_SIZE)
    yield make(Shape.HIGHEST, Pick.HIGH if sizes else Pick.LIKE_SIZE, Outline.PATH)
    yield make(Shape.TWO_VALUES, Pick.LIKE_SIZE, Outline.DIAMONDS)


def full_size_blueprints(domain: Domain, sizes: dict[Place, int]) -> Iterator[Blueprint]:
    """Some build the same input, where the problem has no graph, no scalar or no calls."""
    make = partial(_blueprint, domain, sizes)
    yield make(Shape.RANDOM, Pick.MIDDLE)
    yield make(Shape.HIGHEST, Pick.HIGH, Outline.PATH)
    yield make(Shape.ASCENDING, Pick.HIGH, Outline.REVERSED_PATH, CallOrder.BY_METHOD)
    yield make(Shape.DESCENDING, Pick.MIDDLE, Outline.STAR, CallOrder.IN_TURN)
    yield make(Shape.ONES, Pick.LOW, Outline.PATH, CallOrder.BY_METHOD)

    yield from _with_one_part_singled_out(domain, make(Shape.HIGHEST, Pick.HIGH, Outline.PATH))
    scalars = scalars_of(domain)[:_MAX_SINGLED_OUT]
    for name in scalars if len(scalars) > 1 else []:
        low = make(Shape.DISTINCT, Pick.LOW, Outline.REVERSED_PATH)
        yield replace(low, picks=low.picks | {name: Pick.HIGH})
    methods = [method for each in domain.variables.values() for method in each.callable_methods]
    for method in methods[: 2 * _MAX_SINGLED_OUT]:
        yield replace(make(Shape.DISTINCT, Pick.HIGH), last_method=method)
    yield make(Shape.DISTINCT, Pick.FOUND, Outline.BALANCED)
    yield make(Shape.ONES, Pick.MIDDLE, Outline.DIAMONDS)
    yield make(Shape.DISTINCT, Pick.LOW, Outline.BROOM)
    yield make(Shape.DISTINCT, Pick.LOW, Outline.TWO_HUBS)
    for uneven in _uneven_sizes(domain, sizes):
        yield _blueprint(domain, uneven, Shape.LAST_CHANGED, Pick.HIGH, Outline.PATH)

    yield make(Shape.TWO_VALUES, Pick.MIDDLE)
    yield make(Shape.LAST_CHANGED, Pick.HIGH, Outline.STAR)
    yield make(Shape.RANDOM, Pick.HIGH)
    yield make(Shape.ALTERNATING, Pick.LOW, Outline.DIAMONDS, CallOrder.IN_TURN)
    yield replace(make(Shape.RANDOM, Pick.SMALL), relates_arguments=True)
    yield make(Shape.ASCENDING, Pick.LOW, Outline.PATH)
    yield make(Shape.LOWEST, Pick.BELOW_HIGH, Outline.BALANCED)
    yield make(Shape.MOUNTAIN, Pick.RANDOM, Outline.BROOM)
    yield make(Shape.DESCENDING, Pick.HIGH, Outline.PATH)
    for name in scalars:
        high = make(Shape.ONES, Pick.HIGH)
        yield replace(high, picks=high.picks | {name: Pick.LOW})
        yield replace(high, picks=high.picks | {name: Pick.MIDDLE})


def _with_one_part_singled_out(domain: Domain, highest: Blueprint) -> Iterator[Blueprint]:
    """A sum overflows, or passes for infinity, only if the other parts let it grow."""
    columns = columns_of(domain)[:_MAX_SINGLED_OUT]
    for place in columns if len(columns) > 1 else []:
        yield replace(highest, shape=Shape.LOWEST, shapes={place: Shape.HIGHEST})
    if any(space_at(place, domain.spaces).low < 0 for place in columns):
        yield replace(highest, window=Window(1))  # Its items are all zero.
    for name in scalars_of(domain)[:_MAX_SINGLED_OUT] if columns else []:
        yield replace(highest, picks=highest.picks | {name: Pick.UNDER_HALF})


def _uneven_sizes(domain: Domain, even: dict[Place, int]) -> list[dict[Place, int]]:
    """Return sizes in which one length is at its bound, as in a grid of one row or a long text."""
    highs = {place: domain.ranges.of(place)[1] for place in even if place.is_length}
    related = {Place(name).length for name, _ in related_pairs(domain.spaces)}
    lengths = [
        place
        for place in sorted(highs, key=lambda place: -highs[place])
        if highs[place] >= _MIN_LONG and (even[place] < highs[place] or place in related)
    ]
    uneven = [sizer_of(domain).largest(longest=place) for place in lengths[:_MAX_SINGLED_OUT]]
    return [sizes for sizes in uneven if sizes != even]


def _blueprint(
    domain: Domain,
    sizes: dict[Place, int],
    shape: Shape,
    pick: Pick,
    outline: Outline = Outline.RANDOM,
    call_order: CallOrder = CallOrder.MIXED,
) -> Blueprint:
    scalars = [name for name, space in domain.spaces.items() if not space.item]
    return Blueprint(sizes, shape, outline, dict.fromkeys(scalars, pick), call_order)
