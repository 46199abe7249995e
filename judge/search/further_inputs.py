"""The rounds of small inputs that a run goes on to, once its first ones have passed."""

from collections.abc import Iterator
from random import Random
from time import thread_time

from judge.inputs.mentioned_numbers import mentioned_numbers
from judge.inputs.shapes import Size
from judge.judging.spec import ProblemSpec
from judge.model.case import Case
from judge.model.data import Input, Value, magnitude, volume
from judge.references.reference import Reference
from judge.references.screening import HARMLESS_MAGNITUDE, Screened, Screening
from judge.search.sources.guide import Guide
from judge.search.sources.registry import Sources
from judge.search.sources.request import MAX_VARIED_VOLUME, Request

_SMALL, _MODEST = Size.SMALL, Size.MODEST
# Each round makes this many tries with each source. The last two rounds repeat.
_ROUNDS = [
    [("every tiny input", _SMALL, 400), ("crossed", _SMALL, 60), ("near an example", _SMALL, 60)],
    [("crossed", _MODEST, 60), ("one scale", _MODEST, 100), ("near a rare input", _SMALL, 240)],
    [("constraints", _MODEST, 120), ("one scale", _SMALL, 80), ("near a rare input", _SMALL, 200)],
    [
        *[("constraints", _SMALL, 100), ("near an example", _SMALL, 100)],
        *[("near a rare input", _SMALL, 200), ("crossed", Size.MIDDLE, 30)],
    ],
]
_MAX_VOLUME = 30_000  # A round holds no more values than this.
_MAX_BUILDING_S = 1.5  # This is reached only with rules that are slow to meet.
_MAX_ANSWERING_S = 1.5
_MAX_TIMEOUTS = 1


class FurtherInputs:
    """A round depends on the seed and on the rounds before it, and on no solution."""

    def __init__(self, spec: ProblemSpec, reference: Reference | None, seed: int) -> None:
        self._spec, self._reference, self._seed = spec, reference, seed
        self._guide = Guide(reference) if reference else None
        self.learned = 0  # This counts the rounds that it has taken in.
        self._seen: set[str] = set()
        self._too_slow: list[Input] = []  # The reference had no time for these.

    def learn(self, cases: list[Case], too_slow: list[Input]) -> None:
        """Take in an earlier round."""
        self._seen.update(repr(case.input) for case in cases)
        self._too_slow += too_slow
        self.learned += 1
        if self._guide:
            self._guide.learn_from([c for c in cases if volume(c.input) <= MAX_VARIED_VOLUME])

    def as_data(self, number: int) -> Value:
        """Return the round in a form that can be cached. The first has the number 0."""
        deadline = thread_time() + _MAX_BUILDING_S
        inputs = sorted(self._new_inputs(number, deadline), key=_difficulty)
        screened = Screened(self._spec.numbered_cases(inputs))
        is_last = thread_time() > deadline
        if self._reference:
            screening = Screening(self._reference, _MAX_ANSWERING_S, _MAX_TIMEOUTS)
            screened = screening.answer(screened.cases)
            if screened.error:
                raise screened.error
        has_run_dry = not screened.cases and number >= len(_ROUNDS) - 1
        return {**screened.as_data(), "is_last": is_last or has_run_dry}

    def _new_inputs(self, number: int, deadline: float) -> Iterator[Input]:
        numbers = mentioned_numbers(self._reference.solution.text if self._reference else "")
        request = Request(self._spec, numbers, (), self._guide, lambda: thread_time() < deadline)
        sources, rng, new = Sources(request), Random(f"{self._seed} {number}"), set[str]()
        mix, room = _ROUNDS[number if number < len(_ROUNDS) else number % 2 - 2], _MAX_VOLUME
        for name, size, tries in mix:
            if name == "near a rare input" and not self._guide:
                name = "a chain of changes"
            if name == "near an example" and self._spec.needs_a_walk:
                name = "a walk from the examples"
            for candidate in sources.draw(name, size, tries, rng.getrandbits(32)):
                input, key = candidate.input, repr(candidate.input)
                if key not in self._seen and key not in new and not self._is_too_hard(input):
                    new.add(key)
                    yield input
                    if (room := room - volume(input)) < 0:
                        return

    def _is_too_hard(self, input: Input) -> bool:
        return any(
            4 * magnitude(input) >= magnitude(slow) and 2 * volume(input) >= volume(slow)
            for slow in self._too_slow
        )


def _difficulty(input: Input) -> tuple[float, int]:
    """A brute force may not get to large numbers, or to many."""
    return max(magnitude(input), HARMLESS_MAGNITUDE), volume(input)
