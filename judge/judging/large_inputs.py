"""The mid-size and full-size inputs of a run: from the problem's plugin, or its constraints."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from judge.inputs.large import LargeInput, build_large, large_plans
from judge.inputs.many_tests import TestSize, build_many_tests
from judge.judging.input_cache import built_once
from judge.judging.spec import ProblemSpec
from judge.model.data import Input
from judge.model.problem import Case

_PLUGIN_SHARES = (0.3, 1.0, 1.0)  # Each input of a plugin has this share of the largest size.


@dataclass(frozen=True)
class LargeCase:
    case: Case
    is_full_size: bool


def large_cases(spec: ProblemSpec, seed: int) -> Iterator[LargeCase]:
    """Yield the legal inputs one at a time, since all of them together may not fit in memory."""
    if spec.hooks.judge_large_input.get_hookimpls():
        yield from _from_plugin(spec, seed)
    elif spec.builds_from_constraints:
        for built in _from_constraints(spec, seed):
            if built and not spec.plugin_violation(built.input):
                case = Case(f"large input: {built.description}", built.input)
                yield LargeCase(case, built.is_full_size)


def full_size_cases(spec: ProblemSpec) -> Iterator[LargeCase]:
    """Yield the full-size inputs of the default seed, which are in the cache after a run."""
    return (large for large in large_cases(spec, seed=0) if large.is_full_size)


def _from_constraints(spec: ProblemSpec, seed: int) -> Iterator[LargeInput | None]:
    for plan in large_plans(spec.domain):
        yield _cached(spec, [plan.name, str(seed)], partial(build_large, spec.domain, plan, seed))
    for size in TestSize if spec.packer.max_tests > 1 else ():
        build = partial(build_many_tests, spec.domain, spec.packer, size, seed)
        yield _cached(spec, [f"many {size} tests", str(seed)], build)


def _from_plugin(spec: ProblemSpec, seed: int) -> Iterator[LargeCase]:
    for number, share in enumerate(_PLUGIN_SHARES, 1):
        if (input := _legal_from_plugin(spec, f"{seed} {number}", share)) is not None:
            yield LargeCase(Case(f"large input {number}", input), is_full_size=share == 1)


def _legal_from_plugin(spec: ProblemSpec, seed: str, share: float) -> Input | None:
    def build() -> Input | None:
        input = spec.plugin_large_input(Random(seed), share)
        return None if input is None or spec.violation(input) else input

    return spec.kept.get(lambda: [f"the large input from seed {seed}"], build)


def _cached(
    spec: ProblemSpec, key: list[str], build: Callable[[], LargeInput | None]
) -> LargeInput | None:
    fields = built_once(spec, key, lambda: vars(built) if (built := build()) else None)
    return LargeInput(**fields) if fields else None
