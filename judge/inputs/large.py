"""Mid-size and full-size inputs, in the shapes that tend to break solutions."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random

from judge.inputs.blueprints.blueprint import Blueprint, Pick
from judge.inputs.blueprints.choosing import full_size_blueprints, mid_size_blueprints
from judge.inputs.blueprints.sizing import sizer_of
from judge.inputs.building import Built, build_from
from judge.inputs.describing import describe
from judge.inputs.domain import Domain
from judge.inputs.growing import grown
from judge.inputs.repair import MAX_LARGE_REPAIRS
from judge.inputs.scaling import scale_of
from judge.inputs.shapes import MAX_SMALL_GROWTH
from judge.model.data import Input, garbage_collection_paused, volume
from judge.model.terms import Place

_MAX_FULL_SIZE_PLANS = 15
_MAX_MID_SIZE = 1000
_MIN_MID_SIZE = 12
_MINIATURE_SIZE = 24
_MIN_GROWTH = 100
_REDUCTIONS = ((10_000, 10), (300, 3))  # A list this long, or a side of a grid, is so divided.
_SHORT_REDUCTIONS = ((40, 2), (12, 1.25))  # A problem whose sizes are all short has a steep cost.
_NEARLY = 0.99  # A size may miss its bound by a little, as an odd one misses an even bound.


@dataclass(frozen=True)
class LargePlan:
    name: str  # It is stable for one problem, so it may serve as a cache key.
    is_full_size: bool
    blueprint: Blueprint = field(compare=False, repr=False)


@dataclass(frozen=True)
class LargeInput:
    input: Input
    is_full_size: bool  # It really reached the bound.
    description: str  # This is like "100,000 equal items".


def large_plans(domain: Domain) -> list[LargePlan]:
    """Return the mid-size plans, and then the full-size ones, the likeliest to break first."""
    if not can_be_large(domain) or domain.contradiction:
        return []
    sizer, scale = sizer_of(domain), scale_of(domain)
    candidates = full_size_blueprints(domain, sizer.largest())
    large = (each for each in candidates if _has_a_large_part(domain, each))
    seen: set[str] = set()
    full = list(islice(_different(domain, large, seen), _MAX_FULL_SIZE_PLANS))
    middle: list[Blueprint] = []
    mid_size = min(_MAX_MID_SIZE, scale.sizes[-1] // 3) if scale else 0
    if mid_size >= _MIN_MID_SIZE:
        middle += _different(domain, mid_size_blueprints(domain, sizer.largest(mid_size)), seen)
    return [
        *(LargePlan(f"mid-size {number}", False, each) for number, each in enumerate(middle, 1)),
        *(LargePlan(f"full-size {number}", True, each) for number, each in enumerate(full, 1)),
    ]


def reduced(plan: LargePlan) -> LargePlan:
    """Return the plan for an input of the same kind, with about a tenth of the values."""

    def smaller(size: int) -> int:
        return next((int(size / by) for least, by in reductions if size >= least), size)

    is_short = max(plan.blueprint.sizes.values(), default=0) < _REDUCTIONS[-1][0]
    reductions = _SHORT_REDUCTIONS if is_short else _REDUCTIONS
    sizes = {place: smaller(size) for place, size in plan.blueprint.sizes.items()}
    return LargePlan(f"{plan.name}, reduced", False, replace(plan.blueprint, sizes=sizes))


def build_large(domain: Domain, plan: LargePlan, seed: int) -> LargeInput | None:
    """Return an input that meets the understood rules, or None if it cannot be built."""
    with garbage_collection_paused():
        rng = Random(f"{seed} {plan.name}")
        return build_described(domain, plan.blueprint, rng, plan.is_full_size)


def build_described(
    domain: Domain, blueprint: Blueprint, rng: Random, aims_at_bounds: bool = False
) -> LargeInput | None:
    """Return the blueprint's input with its description, or None if it breaks a rule."""
    built = build_from(domain, blueprint, rng, MAX_LARGE_REPAIRS)
    if not built.is_legal:
        return None
    is_full_size = aims_at_bounds and _reaches_its_bounds(domain, blueprint, built.variables)
    description = describe(domain, built, blueprint.outline)
    return LargeInput(domain.task.from_variables(built.variables), is_full_size, description)


def grow_large(
    domain: Domain, start: Input, is_legal: Callable[[Input], bool], seed: str
) -> LargeInput | None:
    """Return the largest input that grows from a legal one, unless it stays small."""
    with garbage_collection_paused():
        input = grown(domain, start, is_legal, Random(seed))
    built = Built(domain.task.to_variables(input), is_legal=True, graphs=[])
    largest = Blueprint(sizer_of(domain).largest())
    is_full_size = _reaches_its_bounds(domain, largest, built.variables)
    if not is_full_size and volume(input) < volume(start) + _MIN_GROWTH:
        return None
    return LargeInput(input, is_full_size, describe(domain, built, largest.outline))


def can_be_large(domain: Domain) -> bool:
    """Return whether some length or number can outgrow those of the small inputs."""
    ranges = (domain.ranges.of(place) for place in domain.layout.quantities)
    return any(MAX_SMALL_GROWTH < high - low < math.inf for low, high in ranges)


def can_reach_full_size(domain: Domain) -> bool:
    """Return whether there is a large input whose size the judge's own limit does not cut."""
    return can_be_large(domain) and not sizer_of(domain).is_cut_short(sizer_of(domain).largest())


def _has_a_large_part(domain: Domain, blueprint: Blueprint) -> bool:
    """Return False for a problem of scalars alone, if all of them would be small."""
    picks = {blueprint.pick_for(place.argument) for place in sizer_of(domain).scalars}
    return bool(blueprint.sizes) or not picks or not picks <= {Pick.LOW, Pick.SMALL}


def _different(
    domain: Domain, blueprints: Iterator[Blueprint], seen: set[str]
) -> Iterator[Blueprint]:
    """Build each in miniature, and leave out those that fail or repeat an earlier one."""
    miniature_sizes = sizer_of(domain).largest(_MINIATURE_SIZE)
    for blueprint in blueprints:
        miniature = replace(blueprint, sizes=miniature_sizes)
        built = build_from(domain, miniature, Random(0), MAX_LARGE_REPAIRS)
        if built.is_legal and (key := repr((blueprint.sizes, built.variables))) not in seen:
            seen.add(key)
            yield blueprint


def _reaches_its_bounds(domain: Domain, blueprint: Blueprint, variables: Input) -> bool:
    def reaches(place: Place, size: float) -> bool:
        return bool(max(place.part.values(variables), default=0) >= _NEARLY * size)

    def is_stated(place: Place) -> bool:
        return place not in domain.guessed_ranges

    if sizer_of(domain).is_cut_short(blueprint.sizes):
        return False
    for place, size in blueprint.sizes.items():
        low, high = domain.ranges.of(place)
        if low < high and is_stated(place) and not reaches(place, size):
            return False
    scale = scale_of(domain)
    if scale is None:
        return True
    stated = {p: space for p, space in scale.growing.items() if is_stated(p)}
    return any(p in blueprint.sizes or reaches(p, space.high) for p, space in stated.items())
