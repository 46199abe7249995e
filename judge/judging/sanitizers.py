"""Runs inputs again under a language's sanitizers, which find faults that an ordinary run hides.

Only a finding counts. The answers, the time and the memory of a sanitized run decide nothing.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

from judge.grading.classify import classify
from judge.judging.harness import Harness
from judge.judging.spec import ProblemSpec
from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.data import volume
from judge.model.display import count, shorten
from judge.model.doubt import Doubt, DoubtKind
from judge.model.errors import JudgeError
from judge.model.job import Fault, Probe, Program, Run
from judge.model.language import MAX_INT32, CompileError
from judge.model.limits import Limits
from judge.model.result import Attempt
from judge.model.solution import Solution
from judge.model.verdict import Verdict

_BATCH_SIZE = 100
_BATCHED_CPU_S = 0.1  # An input that takes longer than this in a batch gets a process to itself.
_ALONE_CPU_S = 2.0
STAGE_CPU_S = 3.0  # The stored cases get this much in all, and so do the small and the large.
_ANSWERED_CPU_S = 0.7  # Large inputs whose answers were right get only this much of that.
_MAX_VOLUME = 2_000_000  # This bounds the reading of stored cases, which is not in a run's time.
_MAX_PROGRAM_CASES = 10
_NO_SANITIZERS = Doubt(
    DoubtKind.SITE, "a contest runs no sanitizers, so its output may be right in spite of this"
)
_MAY_NOT_FIT = Doubt(DoubtKind.INPUT, "its answer is not known, and may not fit the return type")


def widened(limits: Limits) -> Limits:
    """Return the limits for a build that checks memory, which is slower and needs more of it."""
    return replace(limits, cpu_s=5 * limits.cpu_s, memory_mb=4 * limits.memory_mb + 256)


@dataclass(frozen=True)
class _SanitizedTrial(Trial):
    """A trial whose verdict is RE for a finding, and AC for anything else."""

    def judge(self, case: Case, run: Run) -> Attempt:
        if run.fault is not Fault.FINDING:
            return Attempt(case, run, Verdict.AC)
        if run.is_overflow and self.cannot_return(case):  # It is due to the input.
            return Attempt(case, run, Verdict.AC)
        # The limit may have been passed while the finding was being reported.
        finding = Run(fault=run.fault, error=run.error, frames=run.frames)
        _, message = classify(finding, self.limits, lambda _: None)
        doubt = None if self.spec.task.is_sanitized_on_site else _NO_SANITIZERS
        return Attempt(case, run, Verdict.RE, f"the sanitizers find: {message}", doubt=doubt)


class Sanitizers:
    """The sanitized runs of one solution. If it has no sanitized build, they find nothing."""

    def __init__(self, trial: Trial, build: Callable[[], Program] | None = None) -> None:
        """`build` gives the sanitized build, if one is due."""
        self._ordinary, self._task = trial, trial.spec.task
        self._trial: Trial | None = None
        self._fault = ""  # This says why a build that is due cannot be used.
        if build:
            limits = replace(widened(trial.limits), cpu_s=_ALONE_CPU_S)
            try:
                self._trial = _SanitizedTrial(
                    trial.pool, trial.spec, trial.solution, trial.language, build(), limits
                )
            except JudgeError as error:
                self._fault = str(error)
        self.spent_s = self._large_s = 0.0
        self._has_started = False
        self._unchecked = 0
        self.notes: list[str] = []

    def gaps(self, wants_every_input: bool = True) -> Iterator[str]:
        """Yield each gap as the end of a sentence that begins with "Not checked:"."""
        is_due = wants_every_input and self._trial and self._task.is_sanitized_on_site
        if is_due and self._unchecked:
            inputs = count(self._unchecked, "input")
            yield f"what the sanitizers would find on {inputs}, for lack of time or memory"
        if self._fault:
            yield f"what the sanitizers would find, since {self._fault}"

    def on_stored(self, passed: Sequence[Case]) -> Iterator[Attempt]:
        """Yield the failures among cases that passed, smallest first. A program gets a note."""
        if self._trial is None:
            return
        cases = self._smallest(passed)
        if self._task.is_sanitized_on_site:
            yield from map(self.explained, self._findings(cases, STAGE_CPU_S))
        elif finding := next(self._findings(cases[:_MAX_PROGRAM_CASES], STAGE_CPU_S), None):
            self._note(finding)

    def _note(self, finding: Attempt) -> None:
        self.notes.append(f"on '{finding.case.name}', {finding.message}")

    def on_generated(self, passed: Sequence[Case], cpu_s: float) -> Iterator[Attempt]:
        """Yield the findings on generated inputs that passed. Some inputs may be illegal."""
        if not self._task.is_sanitized_on_site:  # An output that is known to be right passes.
            passed = [case for case in passed if case.expected is None]
        return self._findings(passed if self._task.can_build else [], cpu_s)

    def on_large(self, passed: Case) -> list[Attempt]:
        """Return the finding on a large input. A program whose output is right gets a note."""
        is_answered = passed.expected is not None
        if is_answered and (self._large_s > _ANSWERED_CPU_S or self.notes):
            return []
        started_s = self.spent_s
        findings = list(self._findings([passed], STAGE_CPU_S - self._large_s))
        self._large_s += self.spent_s - started_s
        if is_answered:
            if findings and not self._task.is_sanitized_on_site:
                self._note(findings.pop())
            return findings
        is_overflow = findings and findings[0].run.is_overflow and not findings[0].doubt
        if is_overflow and self._ordinary.max_answer <= MAX_INT32:
            return [replace(findings[0], doubt=_MAY_NOT_FIT)]
        return findings

    def trial_of(self, failure: Attempt) -> Trial:
        """Return the trial in which the failure shows, and so can be shrunk."""
        if self._trial and failure.run.fault is Fault.FINDING:
            return self._trial
        return self._ordinary

    def explained(self, failure: Attempt) -> Attempt:
        """Return the failure ready for a report.

        A finding gets the time, the memory and the prints of an ordinary run. A wrong answer gets
        the finding on its input, if there is one.
        """
        if failure.run.fault is Fault.FINDING:
            run = self._ordinary.attempt(failure.case).run
            run = replace(run, answers=(), status=0, stop=None, fault=Fault.EXCEPTION)
            return replace(failure, run=_with_finding(run, failure.run))
        if self._trial is None or failure.verdict is not Verdict.WA:
            return failure
        found = self._trial.attempt(failure.case, [failure.after] if failure.after else [])
        if found.verdict is Verdict.AC:
            return failure
        message = f"{failure.message}\n{found.message}"
        return replace(failure, message=message, run=_with_finding(failure.run, found.run))

    def _smallest(self, cases: Sequence[Case]) -> list[Case]:
        sized = sorted(((volume(case.input), case) for case in cases), key=lambda pair: pair[0])
        chosen, total = [], 0
        for size, case in sized:
            total += size
            if total <= _MAX_VOLUME:
                chosen.append(case)
        self._unchecked += len(cases) - len(chosen)
        return chosen

    def _findings(self, cases: Sequence[Case], cpu_s: float) -> Iterator[Attempt]:
        """Yield each finding that shows in a fresh process, until the runs have taken `cpu_s`."""
        size = _BATCH_SIZE if self._task.can_share_process else 1
        done = 0
        while self._trial and done < len(cases) and cpu_s > 0:
            batch = cases[done : done + size]
            if len(batch) > 1:
                (run,) = self._trial.with_time_limit(_BATCHED_CPU_S).runs([batch])
                cpu_s -= run.cpu_s
                self.spent_s += run.cpu_s
                done += min(len(run.answers), len(batch))
                if run.answers:
                    self._has_started = True
                if len(run.answers) >= len(batch):
                    continue
            # Cases that never share a process run side by side, since the sanitizers start slowly.
            alone = cases[done : done + (1 if size > 1 else self._trial.pool.width)]
            for attempt in list(self._trial.attempts(alone)):
                cpu_s -= attempt.run.cpu_s
                self.spent_s += attempt.run.cpu_s
                done += 1
                self._count_if_unchecked(attempt.run)
                if attempt.verdict is not Verdict.AC:
                    yield attempt
        if self._trial:
            self._unchecked += len(cases) - done

    def _count_if_unchecked(self, run: Run) -> None:
        """Count a run that decided nothing, and give up if the sanitizers cannot start."""
        if run.answers or run.fault is Fault.FINDING:
            self._has_started = True
        elif self._has_started or run.stop or run.fault in (Fault.EXCEPTION, Fault.MEMORY):
            self._unchecked += 1
        else:
            cause = run.error or run.prints.strip().rpartition("\n")[2] or f"status {run.status}"
            self._trial, self._fault = None, f"they cannot start here: {shorten(cause, 200)}"


def prepare(
    harness: Harness, solution: Solution, spec: ProblemSpec, is_hurried: bool = False
) -> tuple[Trial, Callable[[], Sanitizers]]:
    """Return the trial of the solution that is judged, and what waits for its sanitized build.

    Both may raise CompileError. `is_hurried` says that the caller runs the trial before it waits.
    """
    language, build = harness.workspace.languages.of(solution.path), None
    is_wanted = language and Probe.SANITIZE in language.probes and language.settings.sanitizers
    if language and is_wanted and not language.missing:
        build = partial(spec.task.prepare, language, solution, Probe.SANITIZE)
    # Two cores are often the threads of one, and a second compiler would delay the first runs.
    started = _started(build) if build and harness.pool.width > (2 if is_hurried else 1) else None
    try:
        trial = harness.target_trial(solution, spec)
    except CompileError:
        if started:
            started.exception()  # This waits, so that no compiler is left running.
        raise
    if build and not started and harness.pool.width > 1:
        started = _started(build)
    return trial, partial(Sanitizers, trial, started.result if started else build)


def _started(build: Callable[[], Program]) -> Future[Program]:
    """Build on a thread of its own. An executor's would delay the exit after Ctrl-C."""
    built: Future[Program] = Future()

    def work() -> None:
        try:
            built.set_result(build())
        except Exception as error:
            built.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return built


def _with_finding(run: Run, sanitized: Run) -> Run:
    return replace(
        run, error=sanitized.error, frames=sanitized.frames, is_overflow=sanitized.is_overflow
    )
