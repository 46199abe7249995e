"""The endless stream of inputs for a hunt. The seed decides them and their order."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, count, islice
from random import Random

from judge.inputs.shapes import Size
from judge.model.data import Input, volume
from judge.search.sources.registry import Sources
from judge.search.sources.request import MAX_VARIED_VOLUME, Candidate

# Each round makes this many tries with each source.
_BY_SIZE = {Size.SMALL: 200, Size.MODEST: 150, Size.MIDDLE: 12, Size.FULL: 2}
_FROM_GENERATOR = 8
_FROM_OWN_STRATEGY = 100
_FROM_HYPOTHESIS = 30
_FROM_A_PLUGIN = 100
_LIKE_THE_EXAMPLES = 100
_EXAMPLE_EDITS = 60
_TINY_INPUTS = 400
_CROSSED = 60
_WALK_STEPS = 600
_VARIATIONS = 100

_GENERATIONS = 3  # The guide learns from the variations of each before the next.
_HYPOTHESIS_ROUNDS = 4  # It is slow, so with no strategy of a person's it skips the rounds between.
_MAX_GROUP_VOLUME = 50_000
# Where an input holds several tests, a round has enough small ones for this many full inputs.
_PACKED_INPUTS = 100
_MAX_PACKED_TESTS = 50_000
_MAX_CHAIN = 1000
_EARLY_SHARE = 0.2  # These come before the large inputs, on which a brute force takes seconds.
_BULK_VOLUME = 15_000  # A function's round ends with inputs that hold this many values in all.
_FIRST_BULK_CHAIN = 50
_MAX_EMPTY_ROUNDS = 10
_OTHER_ROUNDS = 2


class Rounds:
    def __init__(self, sources: Sources, seed: int, has_generator: bool) -> None:
        self.sources, self.seed, self._has_generator = sources, seed, has_generator
        self._request, self._spec = sources.request, sources.request.spec
        self.can_build = self._spec.task.can_build and not has_generator
        self.uses_constraints = self.can_build and self._spec.builds_from_constraints

    def groups(self, stored: list[Input], sizes: set[Size]) -> Iterator[list[Candidate]]:
        """Yield groups of one size each, for as long as any input is legal.

        Only the `sizes` are drawn, which the caller may change on the way.
        """
        small = [input for input in stored if volume(input) <= MAX_VARIED_VOLUME]
        has_plugin = self._spec.hooks.judge_large_input.get_hookimpls()
        # A random input seldom has every part at its bound, as those of `run` have.
        planned = (replace(c, name="full-size, as in a run") for c in self.full_size_of_a_run())
        many_tests = self.sources.draw("many tests", Size.FULL, 1, self.seed)
        once = [many_tests] if has_plugin else [planned, many_tests]
        empty_rounds = 0
        for number in count():
            empty_rounds += 1
            size = Size.MODEST if Size.MODEST in sizes else Size.SMALL
            groups = self._round(number, sizes, once)
            for group in chain(
                groups, self._steered(number, size, small), self._bulk(number, size)
            ):
                if group:
                    empty_rounds = 0
                if self._request.guide and group and group[0].size in (Size.SMALL, Size.MODEST):
                    small += (each.input for each in group)
                yield group
                if self._request.patience.has_run_out:
                    return
            small.clear()
            if empty_rounds == _MAX_EMPTY_ROUNDS:
                return

    def full_size_of_a_run(self) -> Iterator[Candidate]:
        """Yield the full-size inputs of the default seed, which are in the cache after a run."""
        planned = self.sources.large_inputs_of_a_run(seed=0)
        return (each for each in planned if each.size is Size.FULL)

    def other_small_inputs(self) -> Iterator[Input]:
        """Yield other small inputs than the hunt began with."""
        for number in range(0 if self._has_generator else _OTHER_ROUNDS):
            turn = f"again {number}"
            if self.uses_constraints:
                built = self._draw("constraints", Size.SMALL, _BY_SIZE[Size.SMALL], turn)
                yield from (each.input for each in built)
            yield from (each.input for each in self._from_hypothesis(turn))

    def _round(
        self, number: int, sizes: set[Size], once: list[Iterator[Candidate]]
    ) -> Iterator[list[Candidate]]:
        """Each round takes the next input from each of `once`, whose inputs do not repeat."""
        if self._has_generator:
            first = self.seed + number * _FROM_GENERATOR
            drawn = self.sources.draw("--generator", Size.SMALL, _FROM_GENERATOR, first)
            yield from ([each] for each in drawn)
            return
        builds = self.uses_constraints
        if builds:
            yield self._draw("like the examples", Size.SMALL, _LIKE_THE_EXAMPLES, number)
        if self._spec.has_strategy or number % _HYPOTHESIS_ROUNDS == 0:
            yield self._from_hypothesis(number)
        for name in self.sources.additional:
            yield self._draw(name, Size.SMALL, _FROM_A_PLUGIN, number)
        for size, tries in _BY_SIZE.items():
            if size in sizes and size in (Size.MIDDLE, Size.FULL):
                yield _group(self._candidates("recipe", size, tries, number))
            if size in sizes and builds:
                if size is Size.FULL:
                    yield from (list(islice(each, 1)) for each in once)
                yield _group(self._candidates("constraints", size, tries, number))
            if size is Size.SMALL and builds:
                yield self._draw("an edited example", size, _EXAMPLE_EDITS, number)
                yield self._draw("a walk from the examples", size, _WALK_STEPS, number)
            if size is Size.MODEST:
                yield from self._packed(f"{number} early", _EARLY_SHARE)
        if Size.FULL in sizes:
            yield list(self.sources.draw("stored recipe", Size.FULL, 1, self.seed + number))
        if builds:
            size = Size.MODEST if Size.MODEST in sizes else Size.SMALL
            yield self._draw("every tiny input", Size.SMALL, 0 if number else _TINY_INPUTS, number)
            yield self._draw("near an example", Size.SMALL, _EXAMPLE_EDITS, number)
            yield from (
                self._draw(name, size, _CROSSED, number) for name in ("crossed", "one scale")
            )
        yield from self._packed(f"{number} last", 1 - _EARLY_SHARE)

    def _steered(self, number: int, size: Size, new: list[Input]) -> Iterator[list[Candidate]]:
        """Yield variations of the rarest inputs so far. The caller adds each group to `new`."""
        guide = self._request.guide
        for generation in range(_GENERATIONS) if guide and self.uses_constraints else ():
            assert guide
            guide.learn(new, self._request.has_time)
            new.clear()
            turn = f"{number} {generation}"
            yield _group(self._candidates("near a rare input", size, _VARIATIONS, turn))

    def _bulk(self, number: int, size: Size) -> Iterator[list[Candidate]]:
        """Yield as many inputs as hold a fixed number of values, which is many if they are tiny."""
        if not self.uses_constraints or not self._spec.task.can_share_process:
            return
        room, tries = _BULK_VOLUME, _FIRST_BULK_CHAIN
        while room > 0 and self._request.has_time():
            group = self._draw("a chain of changes", size, tries, f"{number} bulk {room}")
            if len(group) < tries / 4:
                return  # Few inputs are left that are new and legal.
            yield group
            used = sum(volume(each.input) + 1 for each in group)
            room -= used
            tries = max(min(room * tries // used, _MAX_CHAIN), _FIRST_BULK_CHAIN)

    def _packed(self, turn: str, share: float) -> Iterator[list[Candidate]]:
        """Yield this share of a round's small tests, if an input can hold several."""
        if self.uses_constraints and self._spec.packer.max_tests > 1:
            wanted = int(
                share * min(_PACKED_INPUTS * self._spec.packer.max_tests, _MAX_PACKED_TESTS)
            )
            for done in range(0, wanted, _MAX_CHAIN):
                tries = min(wanted - done, _MAX_CHAIN)
                yield self._draw("a chain of changes", Size.SMALL, tries, f"{turn} {done}")

    def _from_hypothesis(self, turn: int | str) -> list[Candidate]:
        wanted = _FROM_OWN_STRATEGY if self._spec.has_strategy else _FROM_HYPOTHESIS
        return self._draw("hypothesis", Size.SMALL, wanted, turn)

    def _draw(self, name: str, size: Size, tries: int, turn: int | str) -> list[Candidate]:
        return list(self._candidates(name, size, tries, turn))

    def _candidates(
        self, name: str, size: Size, tries: int, turn: int | str
    ) -> Iterator[Candidate]:
        """Each draw has a seed of its own, so that dropping one size changes no other input."""
        seed = Random(f"{self.seed} {turn} {name} {size.value}").getrandbits(32)
        return self.sources.draw(name, size, tries, seed)


def _group(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Take candidates until they hold many values, however few they are."""
    group, total_volume = [], 0
    for candidate in candidates:
        group.append(candidate)
        total_volume += volume(candidate.input)
        if total_volume > _MAX_GROUP_VOLUME:
            break
    return group
