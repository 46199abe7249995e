"""Shrinks a failure: the smallest legal input that still gets the same verdict."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from time import monotonic

from judge.features.reference import Reference, ReferenceFailed
from judge.features.screening import as_leak
from judge.features.trial import Trial
from judge.generating.reduction import reduce
from judge.model.job import Stop
from judge.model.problem import Case
from judge.model.result import Attempt
from judge.model.values import Input, volume
from judge.model.verdict import Verdict

_QUICK_CPU_S = 0.1
_MOST_RESTARTS = 6
_SMALL_ENOUGH = 12  # letters and numbers, below which another start gains nothing


class _OutOfTime(Exception):
    pass


class Shrinker:
    """At every moment `best` has failed in a fresh process, under the real limits or wider ones."""

    def __init__(
        self, trial: Trial, reference: Reference, failure: Attempt, progress: Callable[[str], None]
    ) -> None:
        self.best = failure
        self._failure, self._trial, self._reference = failure, trial, reference
        self._progress = progress
        self._deadline = 0.0

    def shrink(self, seconds: float, others: Iterable[Input] = ()) -> Attempt:
        """`others` are more small inputs: one that fails too may shrink further than the first."""
        failure = self._failure
        if failure.verdict in (Verdict.JE, Verdict.CE):
            return failure
        end = monotonic() + seconds
        self._show(failure)
        try:
            if failure.run.stop in (Stop.CPU, Stop.WALL):
                self._deadline = end - seconds / 2
                if self._shrink_endless_loop():
                    return self.best
            self._deadline = end
            if failure.after:
                self._shrink_pair(self._trial, self._keep)
            elif failure.verdict in (Verdict.TLE, Verdict.MLE):
                self._shrink_near_limit()
            else:
                self._reduce(failure, self._trial, self._keep)
                self._restart(others)
        except _OutOfTime:
            self._keep(self.best, "until the time for that ran out")
        else:
            self._keep(self.best)
        return self.best

    def _shrink_endless_loop(self) -> bool:
        """Each step would cost the whole limit, so search under a short one, and confirm after."""
        limits = self._trial.limits
        quick = replace(self._trial, limits=replace(limits, cpu_s=min(limits.cpu_s, _QUICK_CPU_S)))
        trail = [self._failure]
        is_done = False
        with suppress(_OutOfTime):
            if self._failure.after:
                self._shrink_pair(quick, trail.append)
            else:
                self._reduce(self._failure, quick, trail.append)
            is_done = True
        last = trail[-1]
        if last is self._failure:
            return is_done
        if last.after:
            confirmed = as_leak(self._trial.attempt(last.case, [last.after]), last.after)
        else:
            confirmed = self._trial.attempt(last.case)
        if confirmed.verdict is not last.verdict:
            return False
        self._keep(confirmed, "" if is_done else "until the time for that ran out")
        return True

    def _shrink_near_limit(self) -> None:
        """Under wider limits, or the result would sit on the limit and fail only sometimes."""
        limits = self._trial.limits
        wider = replace(limits, cpu_s=1.3 * limits.cpu_s, memory_mb=1.1 * limits.memory_mb)

        def keep(attempt: Attempt) -> None:
            self._keep(self._trial.judge(attempt.case, attempt.run))

        self._reduce(self._failure, replace(self._trial, limits=wider), keep)

    def _shrink_pair(self, trial: Trial, keep: Callable[[Attempt], None]) -> None:
        """Both inputs of a leak, each of which must still pass alone."""
        later, earlier = self._failure.case, self._failure.after
        assert earlier

        def leaks(first: Case, second: Case) -> bool:
            nonlocal earlier, later
            pair = trial.attempt(second, [first])
            if pair.verdict is self._failure.verdict:
                earlier, later = first, second
                keep(as_leak(pair, first))
            return pair.verdict is self._failure.verdict

        def passes(input: Input) -> Case | None:
            alone = self._attempt(trial, input)
            return alone.case if alone and alone.verdict is Verdict.AC else None

        signature = trial.rules.problem.signature
        reduce(later.input, signature, lambda i: bool((c := passes(i)) and leaks(earlier, c)))
        reduce(earlier.input, signature, lambda i: bool((c := passes(i)) and leaks(c, later)))

    def _restart(self, others: Iterable[Input]) -> None:
        restarts, inputs = 0, iter(others)
        while restarts < _MOST_RESTARTS and volume(self.best.case.input) > _SMALL_ENOUGH:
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
                return  # the best is a minimum already

    def _reduce(self, start: Attempt, trial: Trial, keep: Callable[[Attempt], None]) -> None:
        def fails(input: Input) -> bool:
            attempt = self._attempt(trial, input)
            if attempt and attempt.verdict is start.verdict:
                keep(attempt)
                return True
            return False

        reduce(start.case.input, trial.rules.problem.signature, fails)

    def _attempt(self, trial: Trial, input: Input) -> Attempt | None:
        """None if the input is illegal, or the reference has no answer to it."""
        if monotonic() > self._deadline:
            raise _OutOfTime
        if trial.rules.breach(input):
            return None
        case, trusted = Case(self._failure.case.name, input), self._reference.trial
        with closing(trial.host.execute([trusted.job([case]), trial.job([case])])) as runs:
            try:
                case = self._reference.answered(trusted.judge(case, next(runs)))
            except ReferenceFailed:
                return None
            return trial.judge(case, next(runs))

    def _keep_if_smaller(self, attempt: Attempt) -> None:
        if volume(attempt.case.input) < volume(self.best.case.input):
            self._keep(attempt)

    def _keep(self, attempt: Attempt, how_far: str = "") -> None:
        name = f"{self._failure.case.name}, shrunk {how_far}".strip()
        self.best = replace(attempt, case=replace(attempt.case, name=name, path=None, line=None))
        self._show(attempt)

    def _show(self, attempt: Attempt) -> None:
        self._progress(f"{attempt.verdict} found, shrinking: size {volume(attempt.case.input):,}")
