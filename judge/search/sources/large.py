"""Mid-size and full-size inputs: from the problem's plugin, its recipes or its constraints."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from time import thread_time

from judge.hooks import VALIDATOR_HOOKS
from judge.inputs.blueprints.sizing import sizer_of
from judge.inputs.large import (
    LargeInput,
    LargePlan,
    build_large,
    can_reach_full_size,
    grow_large,
    large_plans,
    reduced,
)
from judge.inputs.many_tests import TestSize, build_many_tests
from judge.inputs.shapes import Shape, Size
from judge.judging.input_cache import built_once
from judge.judging.spec import ProblemSpec
from judge.model.data import Input, Value
from judge.search.sources.request import Candidate, Request
from judge.search.sources.walk import starts_of_a_walk

_CHEAP_SHAPES = (Shape.HIGHEST, Shape.LOWEST)
_MAX_WASTED_S = 15.0  # Plans that fail may take this long in all, as where a rule is quadratic.
_GROWN_INPUTS = 3
_MIN_FULL_SIZE = 2
_PLUGIN_SHARES = (0.3, 1.0, 1.0)  # Each input of a plugin has this share of the largest size.


def planned(request: Request) -> Iterator[Candidate]:
    """Yield the large inputs of `run` one at a time, since they may not all fit in memory."""
    spec = request.spec
    if spec.hooks.judge_large_input.get_hookimpls():
        for number, share in enumerate(_PLUGIN_SHARES, 1):
            if (input := _kept_from_plugin(spec, f"{request.seed} {number}", share)) is not None:
                yield _large(spec, input, share == 1, f"large input {number}")
    elif spec.builds_from_constraints:
        yield from filter(
            None, planned_from_constraints(spec, request.seed, request.room, request.has_time)
        )


def planned_from_constraints(
    spec: ProblemSpec,
    seed: int,
    room: float = math.inf,
    has_time: Callable[[], bool] = lambda: True,
) -> Iterator[Candidate | None]:
    """Yield None for each plan that gives no legal input."""

    def built(plan: LargePlan) -> Candidate | None:
        return _cached(spec, [plan.name, str(seed)], partial(build_large, spec.domain, plan, seed))

    full_size_count, wasted_s = 0, 0.0
    for plan in large_plans(spec.domain):
        if wasted_s > _MAX_WASTED_S:
            return
        has_room = (room > 0 and has_time()) or full_size_count < _MIN_FULL_SIZE
        if not has_room and (stand_in := built(reduced(plan))):
            yield replace(stand_in, at_full_size=partial(built, plan))
            continue
        began_s = thread_time()
        large = built(plan)
        wasted_s += 0 if large else thread_time() - began_s
        if large and large.size is Size.FULL:
            full_size_count += 1
            values = sizer_of(spec.domain).total_volume(plan.blueprint.sizes)
            room -= values / 2 if plan.blueprint.shape in _CHEAP_SHAPES else values
        yield large
    if not full_size_count and can_reach_full_size(spec.domain):
        for number in range(_GROWN_INPUTS):
            grow = partial(_grown, spec, number, seed)
            yield _cached(spec, [f"grown {number}", str(seed)], grow, asks_validator=True)
    for size in TestSize if spec.packer.max_tests > 1 else ():
        build = partial(build_many_tests, spec.domain, spec.packer, size, seed)
        yield _cached(spec, [f"many {size} tests", str(seed)], build)


def _grown(spec: ProblemSpec, number: int, seed: int) -> LargeInput | None:
    """Grow one of the examples, or else any legal input that can be built."""
    starts = starts_of_a_walk(spec, Random(seed))
    if not starts:
        return None
    start = starts[number % len(starts)]
    return grow_large(spec.domain, start, spec.is_legal, f"{seed} {number}")


def with_many_tests(request: Request) -> Iterator[Candidate]:
    """Yield an input with as many tests as are allowed, for each size of test."""
    spec = request.spec
    for size in TestSize:
        built = build_many_tests(spec.domain, spec.packer, size, request.seed)
        if built and not spec.plugin_violation(built.input):
            yield request.candidate(built.input)


def from_plugin(request: Request) -> Iterator[Candidate]:
    rng = Random(request.seed)

    def make() -> Input | None:
        share = 1.0 if request.size is Size.FULL else rng.uniform(0.1, 0.9)
        return request.spec.plugin_large_input(rng, share)

    return request.legal(make)


def from_stored_recipes(request: Request) -> Iterator[Candidate]:
    """Yield the input of the recipe that the seed points at, built with that seed."""
    if request.recipes:
        recipe = request.recipes[request.seed % len(request.recipes)]
        input = request.spec.build(recipe, request.seed).input
        if not request.spec.violation(input):
            yield request.candidate(input, f"{request.size.value}, recipe '{recipe.name}'")


def _large(spec: ProblemSpec, input: Input, is_full_size: bool, name: str) -> Candidate:
    return Candidate(input, spec.generated_origin, Size.FULL if is_full_size else Size.MIDDLE, name)


def _kept_from_plugin(spec: ProblemSpec, seed: str, share: float) -> Input | None:
    def build() -> Input | None:
        input = spec.plugin_large_input(Random(seed), share)
        return None if input is None or spec.violation(input) else input

    return spec.kept.get(lambda: [f"the large input from seed {seed}"], build)


def _cached(
    spec: ProblemSpec,
    key: list[str],
    build: Callable[[], LargeInput | None],
    asks_validator: bool = False,
) -> Candidate | None:
    def build_fields() -> Value:
        return vars(built) if (built := build()) else None

    hooks = VALIDATOR_HOOKS if asks_validator else ()
    fields = built_once(spec, key, build_fields, hooks)
    if not fields or spec.plugin_violation((large := LargeInput(**fields)).input):
        return None
    return _large(spec, large.input, large.is_full_size, f"large input: {large.description}")
