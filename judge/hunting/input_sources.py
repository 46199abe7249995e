"""The endless stream of inputs for a hunt. The seed decides them and their order."""

from collections.abc import Iterator, Sequence
from itertools import chain, count, islice
from random import Random

from judge.hunting.deadline import Deadline
from judge.hunting.generator_program import GeneratorProgram
from judge.hunting.input_groups import GroupMaker, InputGroup
from judge.inputs.many_tests import TestSize
from judge.inputs.shapes import Size
from judge.judging.example_edits import example_edits
from judge.judging.example_like_inputs import example_like_inputs
from judge.judging.guide import MAX_VARIED_VOLUME, Guide
from judge.judging.large_inputs import full_size_cases
from judge.judging.spec import ProblemSpec
from judge.model.data import Input, volume
from judge.model.problem import Case, RecipeCase

SIZES = (Size.SMALL, Size.MODEST, Size.MIDDLE, Size.FULL)

# Each round takes so many inputs from each source.
_FROM_GENERATOR = 8
_LIKE_THE_EXAMPLES = 100
_EXAMPLE_EDITS = 60
_VARIATIONS = 100
_GENERATIONS = 3  # Each has so many variations, which the guide learns from before the next.
_HYPOTHESIS_ROUNDS = 4  # It is slow, so with no strategy of a person's it draws once in so many.
# Where an input holds several tests, a round has enough small ones for so many full inputs.
_PACKED_INPUTS = 100
_MAX_PACKED_TESTS = 50_000
_PACKED_GROUP = 1000
_EARLY_SHARE = 0.2  # These come before the large inputs, on which a brute force takes seconds.
_BULK_VOLUME = 15_000  # A function's round ends with inputs that hold so many values in all.
_FIRST_BULK_GROUP = 50

_MAX_EMPTY_ROUNDS = 10


class InputSources:
    def __init__(
        self,
        spec: ProblemSpec,
        stored: list[Case | RecipeCase],
        seed: int,
        generator: GeneratorProgram | None = None,
        numbers: Sequence[int] = (),
        guide: Guide | None = None,
    ) -> None:
        """`numbers` are those that the solution mentions."""
        self._spec, self._seed, self._generator, self._guide = spec, seed, generator, guide
        self.deadline = Deadline()
        self._maker = GroupMaker(spec, numbers, self.deadline)
        self.written = [case.input for case in stored if isinstance(case, Case)]
        self._recipes = [case for case in stored if isinstance(case, RecipeCase)]
        self.sizes = set(SIZES)  # A hunt removes those that are too much for its reference.
        self.can_build = spec.task.can_build and generator is None
        self.uses_constraints = self.can_build and spec.builds_from_constraints
        self._as_in_a_run = self._planned_at_full_size()

    def groups(self) -> Iterator[InputGroup]:
        """Yield the written inputs, and then rounds of all sizes for as long as any is legal."""
        legal = [input for input in self.written if self._maker.is_legal(input)]
        yield InputGroup(Size.SMALL, "small, stored", legal, is_as_written=True)
        empty_rounds = 0
        for number in count():
            empty_rounds += 1
            varied = self._with_variations(self._round(number), number, legal)
            for group in chain(varied, self._in_bulk(number)):
                if group.inputs:
                    empty_rounds = 0
                yield group
                if self._maker.has_given_up:
                    return
            if empty_rounds == _MAX_EMPTY_ROUNDS:
                return

    def other_small_inputs(self, rounds: int) -> Iterator[Input]:
        """Yield other small inputs than the hunt began with."""
        if self._generator:
            return
        for number in range(rounds):
            rng = Random(f"{self._seed} again {number}")
            constraints_seed = rng.random()
            if self.uses_constraints:
                yield from self._maker.from_constraints(constraints_seed, Size.SMALL).inputs
            yield from self._maker.from_hypothesis(rng.getrandbits(32)).inputs

    @property
    def _modest_size(self) -> Size:
        """The modest size, or the small one if that is too much for the reference."""
        return Size.MODEST if Size.MODEST in self.sizes else Size.SMALL

    def _with_variations(
        self, groups: Iterator[InputGroup], number: int, stored: list[Input]
    ) -> Iterator[InputGroup]:
        """Yield a round's groups, and then variations of the rarest small inputs so far."""
        guide, rng = self._guide, Random(f"{self._seed} variations {number}")
        small = [input for input in stored if not number and volume(input) <= MAX_VARIED_VOLUME]
        for group in groups:
            if group.size in (Size.SMALL, Size.MODEST):
                small += group.inputs
            yield group
        if guide is None or not self.uses_constraints:
            return
        size = self._modest_size
        for _ in range(_GENERATIONS):
            guide.learn(small, self.deadline.has_time)
            small = self._maker.collect(_VARIATIONS, lambda: guide.variation(rng))
            yield InputGroup(size, "small, near a rare input", small)

    def _in_bulk(self, number: int) -> Iterator[InputGroup]:
        """Yield as many inputs as hold a fixed number of values, which is many if they are tiny."""
        if not self.uses_constraints or not self._spec.task.can_share_process:
            return
        rng, room = Random(f"{self._seed} bulk {number}"), _BULK_VOLUME
        size = self._modest_size
        how_many = _FIRST_BULK_GROUP
        while room > 0 and self.deadline.has_time():
            group = self._maker.near_each_other(rng.random(), how_many, size)
            if len(group.inputs) < how_many / 4:
                return  # Few inputs are left that are new and legal.
            yield group
            used = sum(map(volume, group.inputs)) + len(group.inputs)
            room -= used
            how_many = max(min(room * how_many // used, _PACKED_GROUP), _FIRST_BULK_GROUP)

    def _round(self, number: int) -> Iterator[InputGroup]:
        if self._generator:
            first = self._seed + number * _FROM_GENERATOR
            printed = self._generator.legal_inputs(range(first, first + _FROM_GENERATOR))
            for seed, input in printed.items():
                yield InputGroup(Size.SMALL, f"seed {seed}", [input], is_as_written=True)
            return
        spec, rng = self._spec, Random(f"{self._seed} {number}")
        if self.uses_constraints and spec.has_open_lines:
            inputs = example_like_inputs(spec, _LIKE_THE_EXAMPLES, self._seed + number)
            yield InputGroup.sized(Size.SMALL, "like the examples", inputs)
        hypothesis_seed = rng.getrandbits(32)
        if spec.has_strategy or number % _HYPOTHESIS_ROUNDS == 0:
            yield self._maker.from_hypothesis(hypothesis_seed)
        for size in SIZES:
            # These are drawn for every size, so that dropping one size changes no other input.
            constraints_seed, plugin_seed = rng.random(), rng.random()
            if size in self.sizes:
                yield self._maker.from_plugin(plugin_seed, size)
                if size is Size.FULL:
                    yield from islice(self._as_in_a_run, 1)
                if self.uses_constraints:
                    yield self._maker.from_constraints(constraints_seed, size)
            if size is Size.SMALL and self.uses_constraints:
                edits = example_edits(spec, _EXAMPLE_EDITS, self._seed + number)
                yield InputGroup.sized(size, "an edited example", edits)
            if size is Size.MODEST:
                yield from self._packed(f"{self._seed} {number} early", _EARLY_SHARE)
        if self._recipes and Size.FULL in self.sizes:
            recipe = self._recipes[(self._seed + number) % len(self._recipes)]
            input = spec.build(recipe, rng.getrandbits(32)).input
            inputs = [] if spec.violation(input) else [input]
            yield InputGroup.sized(Size.FULL, f"recipe '{recipe.name}'", inputs)
        if self.uses_constraints and Size.FULL in self.sizes and number < len(TestSize):
            yield InputGroup.sized(Size.FULL, "many tests", self.many_tests([*TestSize][number]))
        yield from self._packed(f"{self._seed} {number} last", 1 - _EARLY_SHARE)

    def _planned_at_full_size(self) -> Iterator[InputGroup]:
        """Yield the full-size inputs of `run`. A random one seldom has every part at its bound."""
        if not self.uses_constraints or self._spec.hooks.judge_large_input.get_hookimpls():
            return
        for large in full_size_cases(self._spec):
            yield InputGroup.sized(Size.FULL, "as in a run", [large.case.input])

    def _packed(self, seed: str, share: float) -> Iterator[InputGroup]:
        """Yield this share of a round's small tests, if an input can hold several."""
        if self.uses_constraints and self._spec.packer.max_tests > 1:
            in_all = min(_PACKED_INPUTS * self._spec.packer.max_tests, _MAX_PACKED_TESTS)
            wanted, rng = int(share * in_all), Random(seed)
            for done in range(0, wanted, _PACKED_GROUP):
                yield self._maker.near_each_other(
                    rng.random(), min(wanted - done, _PACKED_GROUP), Size.SMALL
                )

    def many_tests(self, size: TestSize) -> list[Input]:
        """Return an input with as many tests of this size as are allowed, if there is one."""
        return self._maker.many_tests(self._seed, size)
