"""The one search: it runs batches of inputs, confirms what looks wrong, and sets doubts aside.

A schedule says which inputs come next, and when to stop. Without a reference, only a crash, a
limit or an answer of the wrong type is a failure.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice

from judge.explaining.explain import Contender
from judge.grading.classify import OVER_LIMIT
from judge.inputs.shapes import Size
from judge.judging.batches import confirm, first_suspect
from judge.judging.series import attempts_in_series
from judge.model.case import Case
from judge.model.data import Input, magnitude, volume
from judge.model.job import Job, Run
from judge.model.result import Attempt
from judge.model.verdict import Verdict
from judge.references.policy import Answered
from judge.references.reference import ANSWER_S, Budget, Reference
from judge.references.screening import HARMLESS_MAGNITUDE, Screening
from judge.search.findings import Findings
from judge.search.large_judge import LargeJudge
from judge.search.schedule import Batch, Schedule
from judge.search.sources.request import SIZES, Candidate

_BATCH_S = 0.3
_MAX_LARGE_AT_ONCE = 4


@dataclass(frozen=True)
class _BatchRuns:
    batch: Batch
    cases: list[Case] | Verdict  # These have their answers, unless the reference got this verdict.
    runs: tuple[Run, ...]  # The solution's is last. It is not awaited if the reference failed.


class Search:
    def __init__(
        self,
        contender: Contender,
        shrinking_s: float,
        other_inputs: Callable[[], Iterable[Input]] | None = None,
    ) -> None:
        self.findings = Findings(contender, shrinking_s, other_inputs)
        self._reference = contender.reference
        self._sanitizers, self.show_step = contender.sanitizers, contender.show_step
        self.large = LargeJudge(contender)
        self.screening = Screening(contender.reference) if contender.reference else None
        self.notes: list[str] = []
        self.cpu_s = 0.0  # The solution has taken this long on inputs that had their answers.
        self._started: deque[Batch] = deque()  # The workers have these, and they are not judged.
        self._waiting: deque[Batch] = deque()  # These come before the schedule's next batch.
        self._current: _BatchRuns | None = None  # This one is being judged.
        # The rest is what an endless schedule should know, so as not to waste its time.
        self.batch_lengths = {Size.SMALL: 8, Size.MODEST: 8, Size.MIDDLE: 2, Size.FULL: 1}
        self.sizes = set(SIZES)  # The reference copes with these.
        self.max_magnitude = math.inf  # The reference is too slow for larger numbers.
        self.max_volume = math.inf  # A failure is known whose input is just larger.

    def run(self, schedule: Schedule) -> None:
        """Try the schedule's batches until it ends, or a failure is certain.

        The solution and the reference run a batch side by side, and only one that looks wrong is
        examined.
        """
        while not self.findings.certain:
            with closing(self.findings.trial.pool.execute(self._jobs(schedule))) as runs:
                for first in runs:
                    batch = self._started.popleft()
                    current = self._current = self._collect(batch, first, runs, schedule)
                    if not (passed := self._passed(current, schedule)):
                        break
                    self._current = None
                    schedule.count(batch, passed, [])
                    if self.findings.certain:
                        return
                else:
                    return
            self.examine(schedule)

    def run_each(self, cases: Sequence[Case], schedule: Schedule) -> None:
        """Try small inputs that have their answers, on a program that starts afresh for each."""
        findings = self.findings
        while not findings.certain and schedule.goes_on(()) and (cases := findings.admitted(cases)):
            with closing(attempts_in_series(findings.trial, cases)) as attempts:
                done, failure = 0, None
                while not failure and schedule.goes_on(()) and (attempt := next(attempts, None)):
                    done += 1
                    self.cpu_s += attempt.run.cpu_s
                    if attempt.verdict is Verdict.AC:
                        self._settle(Batch(Size.SMALL, [attempt.case]), None, schedule)
                    else:
                        failure = attempt
            if failure:
                self._settle(Batch(Size.SMALL, [failure.case]), failure, schedule)
            cases = cases[done:]

    def run_large(self, candidates: Iterable[Candidate]) -> None:
        """Try each input alone, and afterwards consult the reference as far as it can answer."""
        findings, pool = self.findings, self.findings.trial.pool
        enlarged: list[Candidate] = []  # These come next, ahead of the rest.
        rest, at_once = iter(candidates), min(pool.size, _MAX_LARGE_AT_ONCE)

        def next_admitted() -> Candidate | None:
            while candidate := enlarged.pop() if enlarged else next(rest, None):
                if findings.admits(candidate.input):
                    return candidate
            return None

        self.show_step("building large inputs")
        while group := list(islice(iter(next_admitted, None), at_once)):
            jobs = [findings.trial.job([each.as_case()]) for each in group]
            with closing(pool.execute(jobs)) as runs:
                for candidate, job, run in zip(group, jobs, runs, strict=True):
                    self.show_step(candidate.name)
                    if failure := self._failure_on_large(candidate, job, run):
                        findings.take(failure, is_large=True)
                        # After a doubtful timeout, the next would be as doubtful and as slow.
                        if findings.certain or failure.verdict in OVER_LIMIT:
                            return
                    elif candidate.at_full_size and self.large.stands_out(run, job.limits):
                        enlarged += filter(None, [candidate.at_full_size()])

    def _failure_on_large(self, candidate: Candidate, job: Job, run: Run) -> Attempt | None:
        """A pass is not returned, so that its answers are freed."""
        attempt = self.large.judge_and_count(self.findings.trial, candidate, run, job.inputs)
        if attempt is None or attempt.verdict is not Verdict.AC:
            return attempt
        self.large.risks.try_narrow_long(attempt)
        return self._first_on_legal_input(self._sanitizers.on_large(attempt.case))

    def sanitize(self, passed: Sequence[Case], cpu_s: float) -> None:
        """Run small inputs that passed again under the sanitizers, for up to `cpu_s` in all."""
        admitted, began_s = self.findings.admitted(passed), self._sanitizers.spent_s
        if finding := self._first_on_legal_input(self._sanitizers.on_generated(admitted, cpu_s)):
            self.findings.take(finding)
        self.cpu_s += self._sanitizers.spent_s - began_s

    def _first_on_legal_input(self, failures: Iterable[Attempt]) -> Attempt | None:
        for failure in failures:
            if self.findings.excuses(failure):
                continue
            reference = self._reference if failure.case.expected is not None else None
            if not reference or isinstance(reference.confirm(failure), Answered):
                return failure
        return None

    def _jobs(self, schedule: Schedule) -> Iterator[Job]:
        self._waiting.extendleft(reversed(self._started))  # Their jobs have been cancelled.
        self._started.clear()
        while schedule.goes_on(self._started):
            batch = self._waiting.popleft() if self._waiting else next(schedule.batches, None)
            if batch is None:
                return
            if self.findings.doubtful:
                batch = replace(batch, cases=self.findings.admitted(batch.cases))
            if not batch.cases or batch.size not in self.sizes:
                continue
            if self.max_volume == math.inf or volume(batch.cases[0].input) <= self.max_volume:
                self._started.append(batch)
                if self._reference and not (batch.is_answered or schedule.counting):
                    cpu_s = _time_for(self._reference, batch.size)
                    yield self._reference.job_within(batch.cases, cpu_s)
                yield (schedule.counting or self.findings.trial).job(batch.cases)

    def _collect(
        self, batch: Batch, first: Run, runs: Iterator[Run], schedule: Schedule
    ) -> _BatchRuns:
        if self._reference is None or batch.is_answered or schedule.counting:
            self.cpu_s += first.cpu_s
            return _BatchRuns(batch, batch.cases, (first,))
        cpu_s = _time_for(self._reference, batch.size)
        cases = self._reference.answers_in(first, batch.cases, cpu_s)
        return _BatchRuns(batch, cases, (first, next(runs)) if isinstance(cases, list) else ())

    def _passed(self, current: _BatchRuns, schedule: Schedule) -> list[Case]:
        """Return the batch's cases if nothing in it looks wrong."""
        if not isinstance(current.cases, list):
            return []
        if schedule.counting:
            return current.cases if schedule.learn(current.batch, current.runs[-1]) else []
        size = current.batch.size
        if size is not Size.FULL:
            each_s = max(run.wall_s for run in current.runs) / current.batch.length
            # It grows by steps, since a few quick inputs say little about the next hundred.
            length = min(_BATCH_S / max(each_s, 1e-9), 2 * self.batch_lengths[size])
            # With fewer than two calls in a process, no state could leak.
            self.batch_lengths[size] = max(2, int(length))
        is_suspect = first_suspect(self.findings.trial, current.cases, current.runs[-1])
        return [] if is_suspect else current.cases

    def examine(self, schedule: Schedule) -> None:
        """Decide on the batch that looks wrong, if there is one.

        This is also called after Ctrl-C, so that a wrong answer that was seen is never lost.
        """
        current = self._current
        if current is None or self.findings.certain:
            return
        batch, trial = current.batch, self.findings.trial
        if batch.size is Size.FULL and current.runs:
            (run,) = trial.runs([batch.cases]) if schedule.counting else current.runs[-1:]
            if attempt := self.large.judge(trial, batch.cases[0], run):
                self._settle(batch, None if attempt.verdict is Verdict.AC else attempt, schedule)
        elif self.screening and not batch.is_answered:
            self._examine_both(current, self.screening, schedule)
        else:
            self._confirm(batch, current.runs[-1], schedule)
        self._current = None

    def _examine_both(self, current: _BatchRuns, screening: Screening, schedule: Schedule) -> None:
        """Find out which inputs count, since the reference's answers in a batch prove nothing."""
        batch, cases, reference = current.batch, current.cases, screening.reference
        if cases in (Verdict.TLE, Verdict.MLE) and batch.size is not Size.SMALL:
            # A brute force that fails on large inputs is still a fine reference for small ones.
            self.sizes -= set(SIZES[SIZES.index(batch.size) :])
            self.notes.append(
                f"the reference {reference.name} gets {cases} on a {batch.size.value} input, "
                "so no answers were checked on inputs that large"
            )
        elif not current.runs and len(batch.packed) > 1:  # It may fail on only one of the tests.
            self._started.extendleft(Batch(batch.size, [case]) for case in reversed(batch.packed))
            self.batch_lengths[batch.size] = max(2, batch.length // 2)
        elif (agreed := self._if_only_illegal_inputs_differ(current, reference)) is not None:
            schedule.count(batch, agreed, [])
        else:
            screened = screening.answer(batch.cases, are_small=batch.size is Size.SMALL)
            for case in screened.too_slow:
                manageable = max(magnitude(case.input) / 2, HARMLESS_MAGNITUDE)
                self.max_magnitude = min(self.max_magnitude, manageable)
            has_run = current.runs and len(screened.cases) == len(batch.cases)
            answered = replace(batch, cases=screened.cases, is_answered=True)
            self._confirm(answered, current.runs[-1] if has_run else None, schedule)
            if screened.error and not self.findings.certain:
                raise screened.error

    def _if_only_illegal_inputs_differ(
        self, current: _BatchRuns, reference: Reference
    ) -> list[Case] | None:
        """Return the other cases. Then none needs a process of its own."""
        answers = current.runs[-1].answers if current.runs else ()
        if not isinstance(current.cases, list) or len(answers) < len(current.cases):
            return None
        budget, agreed = Budget(trusts_origin=True, seeks_second_answer=True), []
        for case, answer in zip(current.cases, answers, strict=True):
            if self.findings.trial.judge(case, Run(answers=(answer,))).verdict is Verdict.AC:
                agreed.append(case)
            elif isinstance(reference.consult(case, budget), Answered):
                return None
        return agreed if len(agreed) < len(current.cases) else None

    def _confirm(self, batch: Batch, run: Run | None, schedule: Schedule) -> None:
        done, failure = confirm(self.findings.trial, batch.cases, run)
        if batch.cases[done:] and (schedule.is_finite or not failure):
            self._started.appendleft(replace(batch, cases=batch.cases[done:]))
        self._settle(replace(batch, cases=batch.cases[:done]), failure, schedule)

    def _settle(self, batch: Batch, failure: Attempt | None, schedule: Schedule) -> None:
        """Count the batch. The failure, if there is one, is that of its last case."""
        if failure is None:
            schedule.count(batch, batch.cases, [])
        elif self.findings.excuses(failure) or (schedule.is_finite and self._is_disputed(failure)):
            schedule.count(batch, batch.cases[:-1], [])
        else:
            schedule.count(batch, batch.cases[:-1], [failure.case])
            self.findings.take(failure, is_large=schedule.counting is not None)

    def _is_disputed(self, failure: Attempt) -> bool:
        """A program's answer may be from a series, and not be known to the other references."""
        if self._reference is None or self.findings.trial.spec.task.signatures:
            return False
        budget = Budget(trusts_origin=True, asks_others=True)
        opinion = self._reference.consult(replace(failure.case, expected=None), budget)
        if not isinstance(opinion, Answered):
            return True
        return self.findings.trial.judge(opinion.case, failure.run).verdict is Verdict.AC


def _time_for(reference: Reference, size: Size) -> float | None:
    """A brute force must not take up the whole search with one input that is too large for it."""
    return None if size is Size.SMALL else min(reference.problem_limits.cpu_s, ANSWER_S)
