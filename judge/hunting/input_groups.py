"""Makes a hunt's inputs, a group of one kind at a time. Each is checked, so all are legal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from judge.hunting.deadline import Deadline
from judge.inputs.many_tests import TestSize, build_many_tests
from judge.inputs.mutation import nudge
from judge.inputs.patience import Patience
from judge.inputs.shapes import Size
from judge.inputs.variety import any_input
from judge.judging.small_inputs import draw_with_hypothesis
from judge.judging.spec import ProblemSpec
from judge.model.data import Input, volume

# A group holds up to so many inputs.
_FROM_OWN_STRATEGY = 100
_FROM_HYPOTHESIS = 30
_BY_SIZE = {Size.SMALL: 200, Size.MODEST: 150, Size.MIDDLE: 12, Size.FULL: 2}

_MAX_GROUP_VOLUME = 50_000  # Past this a group is full, however few inputs it holds.
_NEW_SHARE = 0.15  # The others are changed copies, which take a third of the time to make.


@dataclass(frozen=True)
class InputGroup:
    size: Size
    origin: str  # This is how a report says where an input came from.
    inputs: list[Input]
    is_as_written: bool = False  # Its inputs are a person's, so they are not joined.

    @classmethod
    def sized(cls, size: Size, source: str, inputs: list[Input]) -> "InputGroup":
        return cls(size, f"{size.value}, {source}", inputs)


class GroupMaker:
    """Past the deadline, a group ends after its first input."""

    def __init__(self, spec: ProblemSpec, numbers: Sequence[int], deadline: Deadline) -> None:
        """`numbers` are those that the solution mentions."""
        self._spec, self._numbers, self._deadline = spec, numbers, deadline
        self._patience = Patience()

    @property
    def has_given_up(self) -> bool:
        """Whether so many inputs were illegal that no more are worth making."""
        return self._patience.has_run_out

    def near_each_other(self, seed: float, how_many: int, size: Size) -> InputGroup:
        """Return different tests. A run has room for so many that making them takes most time."""
        rng, domain = Random(seed), self._spec.domain
        tests: dict[str, Input] = {}
        last = None
        for _ in range(how_many):
            if last is None or rng.random() < _NEW_SHARE:
                test = any_input(domain, rng, size, self._numbers)
            else:
                test = nudge(rng, domain, last)
            if (key := repr(test)) in tests:
                continue
            if self._spec.violation(test) is None:
                last = tests[key] = test
            if not self._deadline.has_time():
                break
        return InputGroup.sized(size, "constraints", list(tests.values()))

    def many_tests(self, seed: int, size: TestSize) -> list[Input]:
        """Return an input with as many tests of this size as are allowed, if there is one."""
        built = build_many_tests(self._spec.domain, self._spec.packer, size, seed)
        return [built.input] if built and not self._spec.plugin_violation(built.input) else []

    def from_hypothesis(self, seed: int) -> InputGroup:
        wanted = _FROM_OWN_STRATEGY if self._spec.has_strategy else _FROM_HYPOTHESIS
        inputs = draw_with_hypothesis(self._spec, wanted, seed)
        return InputGroup.sized(Size.SMALL, "hypothesis", inputs)

    def from_plugin(self, seed: float, size: Size) -> InputGroup:
        rng, spec = Random(seed), self._spec

        def large_input() -> Input | None:
            share = 1.0 if size is Size.FULL else rng.uniform(0.1, 0.9)
            return spec.plugin_large_input(rng, share)

        is_large = size in (Size.MIDDLE, Size.FULL)
        inputs = self.collect(_BY_SIZE[size], large_input) if is_large else []
        return InputGroup.sized(size, "recipe", inputs)

    def from_constraints(self, seed: float, size: Size) -> InputGroup:
        rng, domain = Random(seed), self._spec.domain
        inputs = self.collect(_BY_SIZE[size], lambda: any_input(domain, rng, size, self._numbers))
        return InputGroup.sized(size, "constraints", inputs)

    def collect(self, tries: int, make: Callable[[], Input | None]) -> list[Input]:
        """Return the legal ones among so many inputs."""
        inputs, total_volume = [], 0
        for _ in range(tries):
            input = make()
            if input is not None and self.is_legal(input):
                inputs.append(input)
                total_volume += volume(input)
            if input is None or total_volume > _MAX_GROUP_VOLUME or self.has_given_up:
                break
            if not self._deadline.has_time():
                break
        return inputs

    def is_legal(self, input: Input) -> bool:
        is_legal = self._spec.violation(input) is None
        self._patience.record(input, is_legal)
        return is_legal
