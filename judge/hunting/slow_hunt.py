"""Searches for the legal input on which a solution is slowest.

The solution runs with a counter at each loop and function, because counts repeat and times do not.
The input that drives each counter highest is kept and mutated. The real time has the last word.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from random import Random
from time import monotonic

from judge.hunting.input_count import InputCount
from judge.hunting.input_sources import InputSources
from judge.inputs.large import build_large, large_plans
from judge.inputs.many_tests import TestSize
from judge.inputs.mutation import Move, any_move, mutate, nudge
from judge.inputs.shapes import Size
from judge.inputs.variety import any_input
from judge.judging.large_stage import LargeStage
from judge.judging.reference import Reference
from judge.judging.trial import Trial
from judge.model.data import Input, volume
from judge.model.job import Probe, Run
from judge.model.options import ShowStep
from judge.model.problem import Case, RecipeCase
from judge.model.result import Attempt
from judge.model.verdict import Verdict

_CASE_NAME = "slowest input found"
_GENERATION_SIZE = 8  # The parents change after so many inputs, so the seed alone decides.
_FRESH_SHARE = 0.5  # This share of the inputs is built afresh, and the rest are mutations.
_REPEAT_SHARE = 0.6  # This share of the mutations repeats a move that paid off.
_MAX_NUDGED_VOLUME = 100  # In an input of so few values, a change to one of them can matter.
_NUDGED_SHARE = 0.7
_MAX_RUNNERS_UP = 8
_COUNTING_FACTOR = 2  # The counted program gets this many times the time limit.
_MAX_ILLEGAL_IN_A_ROW = 500


@dataclass(frozen=True)
class _Measured:
    input: Input
    counts: list[int]
    run: Run

    @property
    def steps(self) -> int:
        return sum(self.counts)


@dataclass(frozen=True)
class _Candidate:
    input: Input
    move: Move | None = None  # This made it from its parent.
    parent_steps: int = 0


class SlowHunt:
    def __init__(
        self,
        trial: Trial,
        reference: Reference | None,
        sources: InputSources,
        seed: int,
        numbers: Sequence[int],
        show_step: ShowStep,
    ) -> None:
        self._trial, self._seed = trial, seed
        counting = trial.with_probe(Probe.COUNTS)
        self._counting = counting.with_time_limit(_COUNTING_FACTOR * trial.limits.cpu_s)
        self._sources, self._domain = sources, trial.spec.domain
        self._rng, self._numbers = Random(seed), numbers
        self._show_step = show_step
        self._best_by_counter: dict[int, _Measured] = {}
        self._best_by_steps: list[_Measured] = []
        # The counters miss what happens inside built-ins, so real usage has its own leaders.
        self._best_by_time: _Measured | None = None
        self._best_by_memory: _Measured | None = None
        self._suspect: Input | None = None  # This is the last input that failed with counters.
        self._good_moves: deque[tuple[Move, float]] = deque(maxlen=12)  # Each has its gain.
        self.tried = InputCount(trial.spec.task, sources.written)
        self._stage = LargeStage(trial, reference, show_step)
        self._notes: list[str] = []

    @property
    def notes(self) -> list[str]:
        left_out = [f"a slow input seemed illegal, since {why}" for why in self._stage.left_out]
        return [*self._notes, *self._stage.notes[:1], *left_out[:1]]

    def search(
        self,
        stored: list[Case | RecipeCase],
        seconds: float,
        max_inputs: float,
    ) -> Attempt | None:
        """Return a failure that a run without counters confirms, or None when the time is up."""
        start, sources = monotonic(), self._sources
        sources.deadline.start(seconds)
        if sources.can_build:
            candidates = self._legal(self._evolving(stored))
        else:
            inputs = (input for group in sources.groups() for input in group.inputs)
            candidates = self._legal(map(_Candidate, inputs))
        while generation := list(islice(candidates, _GENERATION_SIZE)):
            batches = ([Case(_CASE_NAME, candidate.input)] for candidate in generation)
            with closing(self._counting.runs(batches)) as runs:
                for candidate, run in zip(generation, runs, strict=True):
                    if failure := self._take(candidate, run):
                        return failure
                    worst_s = self._best_by_time.run.cpu_s if self._best_by_time else 0
                    elapsed = monotonic() - start
                    self._show_step(f"{self.tried}, {elapsed:.0f} s, worst {worst_s:.2f} s")
                    if self._is_out_of_time() or self.tried.runs >= max_inputs:
                        return None
        return None

    def slowest(self) -> Attempt | None:
        """Run the best inputs without counters. Return a failure, or else the slowest attempt."""
        self._show_step("timing the slowest inputs")
        leaders = [*self._best_by_steps[:1], self._best_by_time, self._best_by_memory]
        inputs = [leader.input for leader in leaders if leader]
        if self._suspect is not None:
            inputs.append(self._suspect)
        distinct = {id(input): input for input in inputs}.values()
        return max(
            filter(None, map(self._attempt, distinct)),
            key=lambda attempt: (attempt.verdict is not Verdict.AC, attempt.run.cpu_s),
            default=None,
        )

    def _take(self, candidate: _Candidate, run: Run) -> Attempt | None:
        """Learn from a run with counters, and return its failure if that is confirmed."""
        self.tried.add([candidate.input])
        if run.answers:
            has_counters = self._counting.program.probe is Probe.COUNTS
            counts = run.answers[0] if has_counters else [1 + int(run.cpu_s * 1e6)]
            self._rank(candidate, _Measured(candidate.input, counts, run))
        if run.answers and run.memory_mb <= self._trial.limits.memory_mb:
            return None
        self._show_step("confirming a failure")
        earlier, self._suspect = self._suspect, candidate.input
        attempt = self._attempt(candidate.input)
        if attempt is None:
            self._suspect = earlier
        elif attempt.verdict is Verdict.AC:
            # The counters cost more than was allowed for.
            self._counting = self._counting.with_time_limit(2 * self._counting.limits.cpu_s)
            return None
        return attempt

    def _attempt(self, input: Input) -> Attempt | None:
        """Run the input without counters. Return None if it seems to be illegal."""
        case = Case(_CASE_NAME, input)
        (run,) = self._trial.runs([[case]])
        return self._stage.judge(case, run)

    def _rank(self, candidate: _Candidate, new: _Measured) -> None:
        if candidate.move and new.steps > candidate.parent_steps:
            self._good_moves.append((candidate.move, math.log(new.steps / candidate.parent_steps)))
        for counter, times in enumerate(new.counts):
            best = self._best_by_counter.get(counter)
            if best is None or times > best.counts[counter]:
                self._best_by_counter[counter] = new
        if not self._best_by_time or new.run.cpu_s >= self._best_by_time.run.cpu_s:
            self._best_by_time = new
        if not self._best_by_memory or new.run.memory_mb >= self._best_by_memory.run.memory_mb:
            self._best_by_memory = new

        # Near copies of the leader would crowd out every other shape, so they replace each other.
        def is_near(old: _Measured) -> bool:
            return 0.8 * old.steps <= new.steps <= 1.25 * old.steps

        # An equal one wins too, so that the search can wander where the count is flat.
        if all(new.steps >= old.steps for old in self._best_by_steps if is_near(old)):
            kept = [*(old for old in self._best_by_steps if not is_near(old)), new]
            self._best_by_steps = sorted(kept, key=lambda each: -each.steps)[:_MAX_RUNNERS_UP]

    def _evolving(self, stored: list[Case | RecipeCase]) -> Iterator[_Candidate | None]:
        """Yield the stored inputs, then the largest ones, and then fresh inputs and mutations.

        None stands for a try that gave nothing, so that the caller can look at the clock.
        """
        for case in stored:
            built = case if isinstance(case, Case) else self._trial.spec.build(case, self._seed)
            yield _Candidate(built.input)
        plans = [plan for plan in large_plans(self._domain) if plan.is_full_size]
        has_full_size = False
        for plan in plans:
            large = build_large(self._domain, plan, self._seed)
            has_full_size = has_full_size or bool(large and large.is_full_size)
            yield _Candidate(large.input) if large else None
        if plans and not has_full_size:
            self._notes.append("no input of full size could be built directly from the constraints")
        for size in TestSize:
            yield from map(_Candidate, self._sources.many_tests(size))
        for _ in range(_GENERATION_SIZE // 2):
            yield self._fresh(is_largest=True)
        while True:
            if not self._best_by_steps or self._rng.random() < _FRESH_SHARE:
                yield self._fresh(is_largest=self._rng.random() < 0.5)
            else:
                yield self._child()

    def _fresh(self, is_largest: bool) -> _Candidate:
        rng = self._rng
        size = Size.LARGEST if is_largest else rng.choice([Size.FULL, Size.MIDDLE])
        input = any_input(self._domain, rng, size, self._numbers)
        for _ in range(rng.choice([0, 0, 1, 2]) if input else 0):
            input = mutate(rng, self._domain, self._move(input), input, input)
        return _Candidate(input)

    def _child(self) -> _Candidate | None:
        rng, leader = self._rng, self._best_by_steps[:1]
        groups = [leader, leader, self._best_by_steps, [*self._best_by_counter.values()]]
        parent, other = (rng.choice(rng.choice(groups)) for _ in range(2))
        if not parent.input:
            return None
        if volume(parent.input) <= _MAX_NUDGED_VOLUME and rng.random() < _NUDGED_SHARE:
            return _Candidate(nudge(rng, self._domain, parent.input))
        move, child = self._move(parent.input), parent.input
        for _ in range(rng.choice([1, 1, 2, 4])):
            child = mutate(rng, self._domain, move, child, other.input)
        return _Candidate(child, move, parent.steps) if child != parent.input else None

    def _move(self, input: Input) -> Move:
        if self._good_moves and self._rng.random() < _REPEAT_SHARE:
            moves, gains = zip(*self._good_moves, strict=True)
            move: Move = self._rng.choices(moves, gains)[0]
            return move
        return any_move(self._rng, self._domain, input)

    def _legal(self, candidates: Iterator[_Candidate | None]) -> Iterator[_Candidate]:
        illegal_in_a_row = 0
        for candidate in candidates:
            if candidate and not self._trial.spec.violation(candidate.input):
                illegal_in_a_row = 0
                yield candidate
            elif candidate:
                illegal_in_a_row += 1
            if illegal_in_a_row == _MAX_ILLEGAL_IN_A_ROW or self._is_out_of_time():
                return

    def _is_out_of_time(self) -> bool:
        return not self._sources.deadline.allows_more(self.tried.has_generated)
