"""Finds small inputs on which the reference does something rare, for the inputs of a run."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random
from time import monotonic

from judge.inputs.mentioned_numbers import mentioned_numbers
from judge.inputs.shapes import Size
from judge.inputs.variety import any_input
from judge.judging.guide import MAX_VARIED_VOLUME, Guide
from judge.judging.trial import Trial
from judge.model.data import Input, volume

_GENERATIONS = 4
_FRESH = 50  # Each generation has so many new inputs, beside its variations.
_VARIATIONS = 150
_MAX_S = 3.0  # This is reached only with a slow reference, or rules that are slow to meet.


def rare_inputs(reference: Trial, known: Sequence[Input], seed: int) -> Iterator[Input]:
    """Yield legal inputs, the rarest first. The search starts from the examples and `known`."""
    if not reference.spec.task.can_share_process:
        return iter(())  # The search would need a process for each of its many inputs.
    spec, guide, rng = reference.spec, Guide([reference]), Random(f"{seed} rare")
    numbers, deadline = mentioned_numbers(reference.solution.text), monotonic() + _MAX_S

    def has_time() -> bool:
        return monotonic() < deadline

    def candidates() -> Iterator[Input | None]:
        for _ in range(_FRESH):
            yield any_input(spec.domain, rng, rng.choice([Size.SMALL, Size.MODEST]), numbers)
        for _ in range(_VARIATIONS):
            yield guide.variation(rng)

    examples = [case.input for case in spec.examples if volume(case.input) <= MAX_VARIED_VOLUME]
    guide.learn([*(each for each in examples if not spec.violation(each)), *known], has_time)
    for _ in range(_GENERATIONS):
        in_time = takewhile(lambda _: has_time(), candidates())
        legal = [input for input in in_time if input is not None and not spec.violation(input)]
        guide.learn(legal, has_time)
    return guide.rarest()
