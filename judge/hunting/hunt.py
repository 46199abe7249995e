"""Compares a solution with the reference on a stream of inputs, until one fails or time is up.

Without a reference, only a crash, a limit or an answer of the wrong type is a failure.
"""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count, islice, takewhile
from time import monotonic

from judge.hunting.input_count import InputCount
from judge.hunting.input_groups import InputGroup
from judge.hunting.input_sources import SIZES, InputSources
from judge.inputs.shapes import Size
from judge.judging.batches import first_suspect, run_in_batches
from judge.judging.input_filter import HARMLESS_MAGNITUDE, InputFilter
from judge.judging.large_inputs import full_size_cases
from judge.judging.large_stage import ANSWER_S, LargeStage
from judge.judging.reference import Reference
from judge.judging.sanitizers import Sanitizers
from judge.judging.trial import Trial
from judge.model.data import magnitude, volume
from judge.model.errors import JudgeError
from judge.model.job import Job, Run
from judge.model.options import ShowStep
from judge.model.problem import Case
from judge.model.result import Attempt
from judge.model.verdict import Verdict

_BATCH_S = 0.3  # Batches are cut to about this much work, so that the hunt ends on time.
_MAX_SKIPPED = 300  # The hunt gives up if the reference answers none of so many inputs.


@dataclass(frozen=True)
class _Batch:
    size: Size
    cases: list[Case]
    packed: tuple[Case, ...] = ()  # If there are any, its one case is these tests, joined.

    @property
    def length(self) -> int:
        return len(self.packed or self.cases)


@dataclass(frozen=True)
class _BatchRuns:
    batch: _Batch
    trusted: Run | None  # This is the reference's run, if there is a reference.
    judged: Run | None  # This is the solution's, which is not awaited if the reference failed.

    @property
    def answered(self) -> list[Case]:
        if self.trusted is None:
            return self.batch.cases
        pairs = zip(self.batch.cases, self.trusted.answers, strict=True)
        return [replace(case, expected=answer) for case, answer in pairs]


class Hunt:
    def __init__(
        self,
        trial: Trial,
        sanitizers: Sanitizers,
        reference: Reference | None,
        sources: InputSources,
        show_step: ShowStep,
    ) -> None:
        self._trial, self._reference, self._sources = trial, reference, sources
        self._sanitizers, self._show_step = sanitizers, show_step
        self._filter = InputFilter(reference) if reference else None
        self._notes: list[str] = []
        self._batch_length = {Size.SMALL: 8, Size.MODEST: 8, Size.MIDDLE: 2, Size.FULL: 1}
        self._new_batches = self._batches()
        self._started: deque[_Batch] = deque()  # The workers have these, and they are not judged.
        self._cancelled: deque[_Batch] = deque()  # These must be handed to the workers again.
        self._current: _BatchRuns | None = None  # This one is being judged.
        self._max_magnitude = math.inf  # The reference is too slow for larger numbers.
        self._max_volume = math.inf
        self.tried = InputCount(trial.spec.task, sources.written)
        self._sizes_tried: set[Size] = set()
        self._stage = LargeStage(trial, reference, show_step, sanitizers)
        self._has_tried_unanswered = False
        self._wants_plain_inputs = False  # They are those that are plainly legal.
        self.failure: Attempt | None = None

    @property
    def notes(self) -> list[str]:
        skipped = self._filter.notes(min_share=0) if self._filter else []
        if self._filter and self._filter.disputed_inputs:
            skipped.append(f"it left out {self._filter.disputed_inputs}")
        return [*self._notes, *self._stage.notes[:1], *skipped]

    @property
    def sizes_tried(self) -> list[Size]:
        """The sizes of the inputs that have run, from the smallest upward."""
        unanswered = {Size.FULL} if self._stage.has_full_size else set()
        return [size for size in SIZES if size in self._sizes_tried | unanswered]

    def search(self, seconds: float, max_inputs: float) -> bool:
        """Return whether a failure was found, which then is in `failure`.

        Both solutions run each batch side by side, and only one that looks wrong is examined.
        """
        start = monotonic()
        self._sources.deadline.start(seconds)
        while True:
            with closing(self._trial.pool.execute(self._jobs(max_inputs))) as runs:
                for first in runs:
                    batch = self._started.popleft()
                    current = self._current = self._collect(batch, first, runs)
                    if not self._agree(current):
                        break
                    self._current = None
                    self._count(batch, batch.cases)
                    self._show_step(f"{self.tried}, {monotonic() - start:.0f} s")
                    if batch.size is Size.SMALL and (
                        finding := self._sanitizers.on_hunted(current.answered, self._reference)
                    ):
                        self.failure = finding
                        return True
                else:
                    return False
            if self.decide_current_batch() or self._fails_without_answers():
                return True

    def look_past(self, failure: Attempt) -> bool:
        """Prepare to search for a more certain failure, and return whether there may be one."""
        doubts = self._trial.spec.doubts
        if failure.is_undecided and not self._trial.allows_other_answers:
            self._trial = self._trial.allowing_other_answers()
            self._stage = LargeStage(
                self._trial, self._reference, self._show_step, self._sanitizers
            )
        elif self._wants_plain_inputs or not doubts.leaves_room_for_certainty:
            return False
        elif self._sources.uses_constraints and doubts.about(failure.case.input):
            self._wants_plain_inputs = self._has_tried_unanswered = True
            self._started.clear()
            self._cancelled.clear()
        else:
            return False
        self.failure = None
        return True

    def search_shorter(self, seconds: float, max_inputs: float) -> None:
        """Search for a shorter input that fails too, for a failure that cannot be shrunk."""
        deadline = monotonic() + seconds
        while self.failure and self.failure.verdict is not Verdict.JE and monotonic() < deadline:
            self._max_volume = volume(self.failure.case.input) - 1
            if not self.search(deadline - monotonic(), max_inputs):
                return

    def decide_current_batch(self) -> bool:
        """Examine the batch that is being judged, if any, and return whether it has a failure.

        This is also called after Ctrl-C, so that a wrong answer that was seen is never lost.
        """
        failure = self._examine(self._current) if self._current else None
        if failure and self._reference and not self._reference.undisputed([failure.case]):
            failure = None
        if failure and self._current and self._current.batch.size is Size.FULL:
            failure = self._unless_unfair(failure)
        self.failure, self._current = failure or self.failure, None
        return failure is not None

    def _count(self, batch: _Batch, cases: list[Case]) -> None:
        """Count those of the batch's cases that have been judged."""
        self.tried.add(case.input for case in cases)
        if cases:
            self._sizes_tried.add(batch.size)

    def _unless_unfair(self, failure: Attempt) -> Attempt | None:
        """Return None for a limit that an efficient reference needs about as much of."""
        if failure.verdict not in (Verdict.TLE, Verdict.MLE) or self._reference is None:
            return failure
        attempt = self._stage.judge(failure.case, failure.run)
        return attempt if attempt and attempt.verdict is not Verdict.AC else None

    def _fails_without_answers(self) -> bool:
        """Once the reference proves too slow for large inputs, try those of `run` without it."""
        if Size.FULL in self._sources.sizes or self._has_tried_unanswered:
            return False
        self._has_tried_unanswered = True
        self._stage.expect_no_answers()
        full_size = full_size_cases(self._trial.spec)
        in_time = takewhile(lambda _: self._sources.deadline.has_time(), full_size)
        self.failure = self._stage.run(in_time)
        return self.failure is not None

    def _collect(self, batch: _Batch, first: Run, runs: Iterator[Run]) -> _BatchRuns:
        """Return the batch's runs, given the first of them."""
        if self._reference is None:
            return _BatchRuns(batch, None, first)
        has_answers = not first_suspect(_trial_for(self._reference, batch.size), batch.cases, first)
        return _BatchRuns(batch, first, next(runs) if has_answers else None)

    def _batches(self) -> Iterator[_Batch]:
        numbers = count(1)
        for group in self._sources.groups():
            cases = [
                Case(f"input {next(numbers)} ({group.origin})", input)
                for input in group.inputs
                if self._max_magnitude == math.inf or magnitude(input) <= self._max_magnitude
            ]
            if not cases:
                yield _Batch(group.size, [])  # The caller can then look at the clock.
            spec = self._trial.spec
            can_pack = spec.task.has_several_tests and self._sources.uses_constraints
            is_packed = can_pack and not group.is_as_written and group.size is not Size.FULL
            shares_process = is_packed or spec.task.can_share_process
            while cases:
                length = self._batch_length[group.size] if shares_process else 1
                batch = cases[:length]
                if self._wants_plain_inputs:
                    batch = [case for case in batch if not spec.doubts.about(case.input)]
                if is_packed and batch:
                    yield from self._packed(group, batch)
                else:
                    yield _Batch(group.size, batch)
                del cases[:length]

    def _packed(self, group: InputGroup, cases: list[Case]) -> Iterator[_Batch]:
        """Yield the cases joined into as few inputs as the limits on an input's tests allow."""
        spec, remaining = self._trial.spec, iter(cases)
        for inputs in spec.packer.groups([case.input for case in cases], len(cases)):
            own = tuple(islice(remaining, len(inputs)))
            yield _Batch(group.size, [replace(own[0], input=spec.task.join(inputs))], own)

    def _jobs(self, max_inputs: float) -> Iterator[Job]:
        """Yield the jobs of each batch. A little more time is taken for a first generated one."""
        self._cancelled.extendleft(reversed(self._started))
        self._started.clear()
        inputs, has_generated = self.tried.runs, self.tried.has_generated
        while inputs < max_inputs and self._sources.deadline.allows_more(has_generated):
            batch = self._cancelled.popleft() if self._cancelled else next(self._new_batches, None)
            if batch is None:
                return
            inputs += batch.length
            if self._is_wanted(batch):
                self._started.append(batch)
                has_generated = has_generated or self.tried.is_generated(batch.cases[0].input)
                if self._reference:
                    yield _trial_for(self._reference, batch.size).job(batch.cases)
                yield self._trial.job(batch.cases)

    def _is_wanted(self, batch: _Batch) -> bool:
        if not batch.cases or batch.size not in self._sources.sizes:
            return False
        return self._max_volume == math.inf or volume(batch.cases[0].input) <= self._max_volume

    def _agree(self, runs: _BatchRuns) -> bool:
        if runs.judged is None:
            return False
        if runs.batch.size is not Size.FULL:
            wall_s = max(run.wall_s for run in (runs.judged, runs.trusted) if run)
            each_s = wall_s / runs.batch.length
            # It grows by steps, since a few quick inputs say little about the next hundred.
            length = min(int(_BATCH_S / each_s), 2 * self._batch_length[runs.batch.size])
            # With fewer than two calls in a process, no state could leak.
            self._batch_length[runs.batch.size] = max(2, length)
        return first_suspect(self._trial, runs.answered, runs.judged) is None

    def _examine(self, runs: _BatchRuns) -> Attempt | None:
        """Run a batch that looks wrong again, in fresh processes, and return its first failure."""
        reference, trial, batch = self._reference, self._trial, runs.batch
        if reference is None or runs.trusted is None:
            return self._examine_alone(batch)
        if self._drop_size_if_too_large(batch, reference, runs.trusted):
            return None
        if runs.judged is None and len(batch.packed) > 1:
            self._unpack(batch)
            return None
        error = None
        if not trial.spec.trusts_inputs:
            if self._differ_only_on_illegal_inputs(runs, reference):
                return None
            cases = self._legal_cases(batch)
        elif len(batch.cases) == 1:  # Both have run it in a fresh process already.
            case = reference.answered(reference.trial.judge(batch.cases[0], runs.trusted))
            self._count(batch, [case])
            attempt = trial.judge(case, runs.judged) if runs.judged else None
            return attempt if attempt and attempt.verdict is not Verdict.AC else None
        else:
            answered = reference.answer(batch.cases)
            cases, error = answered.cases, answered.error
        done, failure = run_in_batches(trial, cases)
        self._count(batch, cases[:done])
        if error and not failure:
            raise error
        return failure

    def _unpack(self, batch: _Batch) -> None:
        """Run each test by itself, since the reference may fail on only one of them."""
        self._started.extendleft(_Batch(batch.size, [case]) for case in reversed(batch.packed))
        self._batch_length[batch.size] = max(2, batch.length // 2)

    def _examine_alone(self, batch: _Batch) -> Attempt | None:
        done, failure = run_in_batches(self._trial, batch.cases)
        promise = None
        if failure and self._trial.is_excused(failure):
            promise = self._trial.spec.promise_in_doubt(failure)
        self._count(batch, batch.cases[: done - 1 if promise else done])
        if promise is None:
            return failure
        note = f"inputs on which it fails were left out, since they may not keep '{promise}'"
        if note not in self._notes:
            self._notes.append(note)
        return None

    def _drop_size_if_too_large(self, batch: _Batch, reference: Reference, trusted: Run) -> bool:
        """Stop using this size if it is too large for the reference, and return whether it is.

        A brute force that fails on large inputs is still a fine reference for small ones.
        """
        size = batch.size
        first = first_suspect(_trial_for(reference, size), batch.cases, trusted)
        if not first or first.verdict not in (Verdict.TLE, Verdict.MLE) or size is Size.SMALL:
            return False
        self._sources.sizes -= set(SIZES[SIZES.index(size) :])  # The larger ones go too.
        self._notes.append(
            f"the reference {reference.name} gets {first.verdict} on a {size.value} input, "
            "so no answers were checked on inputs that large"
        )
        return True

    def _differ_only_on_illegal_inputs(self, runs: _BatchRuns, reference: Reference) -> bool:
        """Return whether the answers differ only on illegal inputs, so none needs a second run."""
        if runs.judged is None or len(runs.judged.answers) < len(runs.batch.cases):
            return False
        differing = [
            case
            for case, answer in zip(runs.answered, runs.judged.answers, strict=True)
            if self._trial.judge(case, Run(answers=(answer,))).verdict is not Verdict.AC
        ]
        if not differing or any(map(reference.answer_checks.hold, differing)):
            return False
        self._count(runs.batch, [case for case in runs.answered if case not in differing])
        return True

    def _legal_cases(self, batch: _Batch) -> list[Case]:
        assert self._filter
        cases = self._filter.answer(batch.cases, are_small=batch.size is Size.SMALL)
        for case in self._filter.too_slow:
            manageable = max(magnitude(case.input) / 2, HARMLESS_MAGNITUDE)
            self._max_magnitude = min(self._max_magnitude, manageable)
        if not cases and not self.tried.runs and self._filter.skipped > _MAX_SKIPPED:
            no_answers = JudgeError("the reference answers none of the generated inputs")
            raise self._filter.first_crash or no_answers
        return cases


def _trial_for(reference: Reference, size: Size) -> Trial:
    """A brute force must not take up the whole hunt with one input that is too large for it."""
    trial = reference.trial
    return trial if size is Size.SMALL else trial.with_time_limit(min(trial.limits.cpu_s, ANSWER_S))
