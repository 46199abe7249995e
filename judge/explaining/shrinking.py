"""Shrinks a failure: finds the smallest legal input that still gets the same verdict."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from time import monotonic

from judge.explaining.explain import Contender
from judge.explaining.questions import doubts_of
from judge.judging.batches import as_leak
from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.data import Input, volume
from judge.model.errors import JudgeError
from judge.model.job import Stop
from judge.model.result import Attempt
from judge.model.verdict import Verdict
from judge.references.policy import Answered, Illegal
from judge.references.reference import ANSWER_S, FAULTS, Budget

_QUICK_CPU_S = 0.1
_EXAMPLE_S = 2.0
_MAX_RESTARTS = 6
_SMALL_ENOUGH = 12  # With no more letters and numbers than this, another start gains nothing.
_MAX_TESTS_TRIED_ALONE = 10
_LEAK_BETWEEN_TESTS = (
    "each test passes alone, and fails only after another, so something is left over from one "
    "test to the next (a global that is not cleared, unread input, a missing line break)"
)


class _OutOfTime(Exception):
    pass


def shrunk_example(contender: Contender, failure: Attempt) -> Attempt:
    """Return the failure on a smaller input that is not in doubt, or else as it is."""
    spec, reference = contender.trial.spec, contender.reference
    if not reference or failure.verdict not in (Verdict.WA, Verdict.RE) or failure.doubt:
        return failure
    case = Case(failure.case.name, failure.case.input, failure.case.expected)
    start = replace(failure, case=replace(case, origin=spec.generated_origin))
    try:
        if not spec.says_what_is_legal or reference.failure_on_examples(*FAULTS):
            return failure
        (shrinker := Shrinker(contender, start)).shrink(_EXAMPLE_S)
    except JudgeError:  # The example has decided already.
        return failure
    is_smaller = volume(shrinker.result.case.input) < volume(case.input)
    return (
        shrinker.result
        if is_smaller and not doubts_of(shrinker.result, spec, reference)
        else failure
    )


class Shrinker:
    """Keeps in `best` an input that failed in a fresh process, under the real or wider limits."""

    def __init__(self, contender: Contender, failure: Attempt) -> None:
        self.best = self._failure = failure
        self._contender, self._show_step = contender, contender.show_step
        trial = self._trial = contender.sanitizers.trial_of(failure)
        # A reference that was too slow for the failure's input is consulted only at the end.
        self._reference = contender.reference if failure.case.expected is not None else None
        self._is_confirmed = self._reference is contender.reference
        self._deadline = 0.0
        self._doubts = trial.spec.doubts_for(failure)
        self._legality = self._doubts.legality(failure.case.input)

    @property
    def result(self) -> Attempt:
        """The smallest failure so far on an input that counts."""
        if not self._is_confirmed:
            return self._failure
        if self._reference is None:
            return replace(self.best, doubt=self._failure.doubt or self.best.doubt)
        return self.best

    def shrink(self, seconds: float, others: Iterable[Input] = ()) -> None:
        """Look for the smallest failure. One of the `others` that fails too may shrink further."""
        failure = self._failure
        if failure.verdict in (Verdict.JE, Verdict.CE) or not self._trial.spec.task.can_build:
            return
        self._deadline = monotonic() + seconds
        self._show(failure)
        try:
            if failure.verdict in (Verdict.TLE, Verdict.MLE):
                self._shrink_over_limit(seconds)
            else:
                self._settle_doubt()
                self._shrink(self.best, self._trial, self._keep)
                self._restart(() if failure.after else others)
        except _OutOfTime:
            self._keep(self.best, "until the time for that ran out")
        else:
            self._keep(self.best)
            self._name_a_leak_between_tests()
        if not self._is_confirmed and (reference := self._contender.reference):
            opinion = reference.consult(self.best.case, Budget(ANSWER_S))
            self._is_confirmed = not isinstance(opinion, Illegal)

    def _name_a_leak_between_tests(self) -> None:
        """Say so if several tests are left, and each of them passes alone."""
        tests = self._trial.spec.task.split(self.best.case.input)
        if len(tests) < 2 or self.best.verdict not in (Verdict.WA, Verdict.RE):
            return
        self._deadline = math.inf
        attempts = (self._attempt(self._trial, test) for test in tests[:_MAX_TESTS_TRIED_ALONE])
        if all(attempt and attempt.verdict is Verdict.AC for attempt in attempts):
            self.best = replace(self.best, message=f"{_LEAK_BETWEEN_TESTS}: {self.best.message}")

    def _settle_doubt(self) -> None:
        """Look for the same failure on an input that is less in doubt."""
        failure = self._failure
        if self._legality.is_plain or failure.after:
            return
        for input in self._doubts.plainer_inputs(failure.case.input):
            is_plainer = self._doubts.legality(input) < self._legality
            attempt = self._attempt(self._trial, input) if is_plainer else None
            if attempt and attempt.verdict is failure.verdict:
                self._keep(attempt)
                return

    def _shrink_over_limit(self, seconds: float) -> None:
        """Use wider limits, or the result would sit on the limit and fail only sometimes."""
        trial, limits = self._trial, self._trial.limits
        wide = replace(limits, cpu_s=1.3 * limits.cpu_s, memory_mb=1.1 * limits.memory_mb)
        wider = trial.under(wide)

        def keep(attempt: Attempt) -> None:
            judged = trial.judge(attempt.case, attempt.run)  # Its message names the real limit.
            self._keep(as_leak(judged, attempt.after) if attempt.after else judged)

        def is_confirmed(step: Attempt) -> bool:
            self._check_time()
            attempt = wider.attempt(step.case, [step.after] if step.after else [])
            if attempt.verdict is step.verdict:
                keep(replace(attempt, after=step.after))
            return attempt.verdict is step.verdict

        if self._failure.run.stop in (Stop.CPU, Stop.WALL):
            # Each step would cost the whole limit, so search under a short one, and then look
            # for the last step that holds under the real one. For an endless loop, all do.
            trail, is_minimal = self._quick_trail(seconds / 3)
            if is_minimal and (not trail or is_confirmed(trail[-1])):
                return
            if is_minimal:  # That took one step, and any further one must end in time.
                self._deadline -= wide.cpu_s
            # Each step that this confirms is kept, so its return value is not needed.
            bisect_left(trail, True, key=lambda step: not is_confirmed(step))
        self._shrink(self.best, wider, keep)

    def _quick_trail(self, seconds: float) -> tuple[list[Attempt], bool]:
        """Return ever smaller inputs that exceed a short limit, and whether the last is minimal."""
        limits, deadline = self._trial.limits, self._deadline
        quick = self._trial.with_time_limit(min(limits.cpu_s, _QUICK_CPU_S))
        trail: list[Attempt] = []
        self._deadline = monotonic() + seconds
        try:
            self._shrink(self._failure, quick, trail.append)
        except _OutOfTime:
            return trail, False
        finally:
            self._deadline = deadline
        return trail, True

    def _shrink(self, start: Attempt, trial: Trial, keep: Callable[[Attempt], None]) -> None:
        """Where state leaks, both inputs are shrunk, and each of them must still pass alone."""
        if start.after is None:
            return self._reduce(start, trial, keep)
        earlier, later = start.after, start.case

        def leaks_with(input: Input, is_earlier: bool) -> bool:
            nonlocal earlier, later
            alone = self._attempt(trial, input)
            if alone is None or alone.verdict is not Verdict.AC:
                return False
            first, second = (alone.case, later) if is_earlier else (earlier, alone.case)
            pair = trial.attempt(second, [first])
            if pair.verdict is self._failure.verdict:
                earlier, later = first, second
                keep(as_leak(pair, first))
            return pair.verdict is self._failure.verdict

        trial.spec.reduce(later.input, partial(leaks_with, is_earlier=False))
        trial.spec.reduce(earlier.input, partial(leaks_with, is_earlier=True))

    def _restart(self, others: Iterable[Input]) -> None:
        """Shrink other small inputs that fail too, since the best may be a local minimum."""
        restarts, inputs = 0, iter(others)
        while restarts < _MAX_RESTARTS and volume(self.best.case.input) > _SMALL_ENOUGH:
            if (input := next(inputs, None)) is None:
                return
            if volume(input) > 4 * volume(self.best.case.input) + 20:
                continue
            try:
                attempt = self._attempt(self._trial, input)
                if attempt and attempt.verdict is self._failure.verdict:
                    self._reduce(attempt, self._trial, self._keep_if_smaller)
                    restarts += 1
            except _OutOfTime:
                return  # The best is a minimum already.

    def _reduce(self, start: Attempt, trial: Trial, keep: Callable[[Attempt], None]) -> None:
        def fails(input: Input) -> bool:
            attempt = self._attempt(trial, input)
            if attempt and attempt.verdict is start.verdict:
                keep(attempt)
                return True
            return False

        trial.spec.reduce(start.case.input, fails)

    def _attempt(self, trial: Trial, input: Input) -> Attempt | None:
        """Return None if the input is illegal, or the reference has no answer to it."""
        self._check_time()
        if trial.spec.violation(input):
            return None
        if self._doubts.legality(input) > self._legality:
            return None  # A smaller input must be as likely to be legal as the best one.
        case = Case(self._failure.case.name, input, origin=self._failure.case.origin)
        if self._reference is None:
            attempt = trial.attempt(case)
            return None if trial.is_excused(attempt) else attempt
        jobs = [self._reference.job_within([case]), trial.job([case])]
        with closing(trial.pool.execute(jobs)) as runs:
            answered = self._reference.answers_in(next(runs), [case])
            if not isinstance(answered, list):
                return None
            attempt = trial.judge(answered[0], next(runs))
        if attempt.verdict is Verdict.AC:
            return attempt
        if attempt.doubt and (
            not self.best.doubt or attempt.doubt.kind is not self.best.doubt.kind
        ):
            return None  # A smaller failure must be as certain as the best one.
        return attempt if isinstance(self._reference.confirm(attempt), Answered) else None

    def _check_time(self) -> None:
        if monotonic() > self._deadline:
            raise _OutOfTime

    def _keep_if_smaller(self, attempt: Attempt) -> None:
        if volume(attempt.case.input) < volume(self.best.case.input):
            self._keep(attempt)

    def _keep(self, attempt: Attempt, how_far: str = "") -> None:
        name = self._failure.case.name
        if attempt.case.input != self._failure.case.input:
            name = name.partition(": ")[0]  # The rest describes the input as it was.
        name = f"{name}, shrunk {how_far}".strip()
        self.best = replace(attempt, case=replace(attempt.case, name=name))
        self._legality = self._doubts.legality(attempt.case.input)
        self._show(attempt)

    def _show(self, attempt: Attempt) -> None:
        self._show_step(f"{attempt.verdict} found, shrinking: size {volume(attempt.case.input):,}")
