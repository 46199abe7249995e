"""The schedule of a run's first small inputs: which sources it asks, and for how many."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from random import Random

from judge.inputs.shapes import Size
from judge.judging.spec import ProblemSpec
from judge.model.case import Case
from judge.model.data import Input, Value, magnitude
from judge.model.value_type import MAX_VALUES
from judge.references.reference import FAULTS, Reference
from judge.references.screening import COMMON_CRASHES, HARMLESS_MAGNITUDE, Screened, Screening
from judge.search.sources.registry import Sources
from judge.search.sources.request import Request

# Up to these shares of the inputs come from other sources than the constraints.
_HYPOTHESIS_SHARE = 0.2
_EXAMPLE_LIKE_SHARE = 0.3  # These are needed only if a line is not understood.
_EDITED_SHARE = 0.15
_PLUGIN_SHARE = 0.1
_WALKED_SHARE = 0.25  # The walk also makes up for built inputs that are illegal.

_REPEATS_PER_INPUT = 3  # Different choices often make the same input.
_TRIES_PER_INPUT = 20
_TESTS_PER_INPUT = 4  # This is for an input that may hold several tests.
_MAX_TIMEOUTS = 3
_MIN_TO_GO_ON = 20
_REDRAW_FACTOR = 8  # This many times as many inputs are drawn when some are left out.


def draw_small_inputs(spec: ProblemSpec, count: int, seed: int) -> list[Input]:
    """Return the same inputs for the same seed, and fewer than `count` if they run out."""
    sources = Sources(Request(spec))

    def draw(name: str, tries: int) -> Iterator[Input]:
        return (each.input for each in sources.draw(name, Size.SMALL, tries, seed))

    added = [draw(name, int(_PLUGIN_SHARE * count)) for name in sources.additional]
    if not spec.task.can_build or spec.own_strategy() is not None:
        return _distinct(chain(*added, draw("hypothesis", count)), count)
    # The constraints may allow no small input, and many large ones would fill the memory.
    count = min(count, max(MAX_VALUES // spec.domain.fewest_values, 1))
    drawn = draw("hypothesis", int(_HYPOTHESIS_SHARE * count))
    tries = _REPEATS_PER_INPUT if spec.needs_a_walk else _TRIES_PER_INPUT
    built = islice(draw("constraints", tries * count), _REPEATS_PER_INPUT * count)
    walk = draw("a walk from the examples", _TRIES_PER_INPUT * count)
    walked = islice(walk, int(_WALKED_SHARE * count))
    inputs = _distinct(chain(drawn, *added, walked, built, walk), count)
    return _partly_packed(spec, inputs, Random(seed))


def _distinct(inputs: Iterable[Input], count: int) -> list[Input]:
    distinct: dict[str, Input] = {}
    for input in inputs:
        distinct.setdefault(repr(input), input)
        if len(distinct) == count:
            break
    return list(distinct.values())


def _partly_packed(spec: ProblemSpec, tests: list[Input], rng: Random) -> list[Input]:
    """Where an input may hold several tests, let every other one hold some that ran before."""
    inputs = list(tests)
    for index in range(1, len(tests), 2) if spec.packer.max_tests > 1 else ():
        earlier = rng.sample(tests[:index], min(index, _TESTS_PER_INPUT - 1))
        inputs[index] = spec.task.join(
            next(spec.packer.groups([tests[index], *earlier], _TESTS_PER_INPUT))
        )
    return inputs


@dataclass(frozen=True)
class SmallCases:
    """The small inputs of a problem that has only its constraints to build them from."""

    spec: ProblemSpec
    reference: Reference | None
    wanted: int
    seed: int
    max_cpu_s: float  # The reference has this long for them all.

    def as_data(self) -> Value:
        """Return the inputs, their answers and what was learned, in a form that can be cached."""
        reference = self.reference
        screened = Screened(self.spec.numbered_cases(self._inputs()))
        notes, sign, disputed = list[str](), "", ""
        if reference:
            screening = Screening(reference, self.max_cpu_s, _MAX_TIMEOUTS)
            screened = self._answered(screened.cases, screening)
            notes, sign = screening.notes(COMMON_CRASHES), screening.sign_of_a_missing_rule
            disputed = screening.disputed_inputs
        if not screened.cases:
            notes.append("no legal input could be generated; write judge_inputs in problem.py")
        return {
            **screened.as_data(),
            "is_last": len(screened.cases) < min(self.wanted, _MIN_TO_GO_ON),
            "notes": notes,
            "sign": sign,
            "disputed": disputed,
            "reference_fails": bool(reference and reference.failure_on_examples(*FAULTS)),
        }

    def _inputs(self) -> list[Input]:
        """Return drawn inputs, some of which have made room for more promising ones."""
        spec, wanted, sources = self.spec, self.wanted, Sources(Request(self.spec))
        inputs = draw_small_inputs(spec, wanted, self.seed)

        def draw(name: str, count: int) -> list[Input]:
            return [each.input for each in sources.draw(name, Size.SMALL, count, self.seed)]

        def insert(more: Iterable[Input], at: int) -> list[Input]:
            return _distinct(chain(inputs[:at], more, inputs[at:]), wanted)

        inputs = insert(draw("like the examples", int(_EXAMPLE_LIKE_SHARE * wanted)), at=0)
        count, tests_each = (
            int(_EDITED_SHARE * wanted),
            min(spec.packer.max_tests, _TESTS_PER_INPUT),
        )
        groups = spec.packer.groups(draw("an edited example", count * tests_each), tests_each)
        edits = list(map(spec.task.join, groups))[:count]
        return insert(edits, at=wanted - len(edits))

    def _answered(self, drawn: list[Case], screening: Screening) -> Screened:
        """Keep the legal cases. Large numbers come last, as a brute force may not get to them."""
        drawn = sorted(drawn, key=lambda case: max(magnitude(case.input), HARMLESS_MAGNITUDE))
        screened = screening.answer(drawn)
        if screening.skipped and not (screened.too_slow or screened.gave_up or screened.error):
            seen = {repr(case.input) for case in drawn}
            redrawn = draw_small_inputs(self.spec, _REDRAW_FACTOR * self.wanted, self.seed)
            more = [c for c in self.spec.numbered_cases(redrawn) if repr(c.input) not in seen]
            last = screening.answer(more, wanted=self.wanted - len(screened.cases))
            screened = replace(last, cases=screened.cases + last.cases)
        if screened.error:
            raise screened.error
        return screened
