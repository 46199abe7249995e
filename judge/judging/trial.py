"""One prepared solution, which can be run on inputs and judged."""

import re
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property

from judge.grading.classify import classify
from judge.grading.several_answers import NearMiss, Undecided
from judge.grading.tokens import TokenDifference
from judge.judging.huge_answers import without_a_huge_answer
from judge.judging.spec import ProblemSpec
from judge.model.case import Case
from judge.model.data import magnitude
from judge.model.doubt import Doubt, DoubtKind
from judge.model.errors import JudgeError
from judge.model.job import Job, Probe, Program, Run
from judge.model.language import MAX_INT32, CompileError, Language
from judge.model.limits import Limits
from judge.model.result import Attempt
from judge.model.solution import Solution
from judge.model.text import Text
from judge.model.verdict import Verdict
from judge.running.pools import Pool

_GIVING_UP = re.compile(r"\b(?:raise|throw|assert)\b")
_UNCHECKED_OUTPUT = "the interactor's output file was not checked, since no answer is known"
_BOTH_CLOSE = (
    "the reference may have an error too, so both answers may be within the tolerance of the "
    "exact one; a more precise solution would settle it"
)


@dataclass(frozen=True)
class Trial:
    pool: Pool
    spec: ProblemSpec
    solution: Solution
    language: Language
    program: Program
    limits: Limits
    allows_other_answers: bool = False  # An answer that may be right too counts as right.
    is_trusted: bool = True  # If so, its output is not held to the statement's promises.

    def allowing_other_answers(self) -> "Trial":
        return replace(self, allows_other_answers=True)

    def under(self, limits: Limits) -> "Trial":
        return replace(self, limits=limits)

    def with_time_limit(self, cpu_s: float) -> "Trial":
        return self.under(replace(self.limits, cpu_s=cpu_s))

    def with_probe(self, probe: Probe) -> "Trial":
        """Prepare the solution again so that it reports to the probe, or raise CompileError."""
        return replace(self, program=self.spec.task.prepare(self.language, self.solution, probe))

    def of_another(self, solution: Solution) -> "Trial":
        """Prepare a solution in the same language in this one's place, or raise CompileError."""
        program = self.spec.task.prepare(self.language, solution, self.program.probe)
        return replace(self, solution=solution, program=program)

    @cached_property
    def as_series(self) -> "Trial | None":
        """The program as it answers many inputs for one start, if it can."""
        is_plain = self.program.is_stdio and not self.program.probe
        if is_plain and self.language.runs_series_of(self.solution):
            with suppress(CompileError, JudgeError):
                return self.with_probe(Probe.SERIES)
        return None

    def branch_counter(self, cpu_s: float) -> Callable[[Sequence[Case]], Job] | None:
        """Return what makes jobs that count its branches, if such a build can be had."""
        if Probe.BRANCHES in self.language.probes:
            with suppress(CompileError, JudgeError):
                return self.with_probe(Probe.BRANCHES).with_time_limit(cpu_s).job
        return None

    def job_within(self, batch: Sequence[Case], cpu_s: float) -> Job:
        return self.with_time_limit(cpu_s).job(batch)

    def job(self, batch: Sequence[Case], encoded: Sequence[Text] = ()) -> Job:
        """Return a job in which one process is given each case in turn.

        A caller that has the inputs `encoded` already saves the time of doing that again.
        """
        task = self.spec.task
        inputs = tuple(encoded or (task.encode(case.input) for case in batch))
        interactor = task.interactor_for(batch[0]) if batch else None
        files = self.spec.problem.files
        is_served = bool(files.by_stream) and self.program.is_stdio and interactor is None
        return Job(
            self.program,
            inputs,
            self.limits,
            interactor=interactor,
            keeps_all_prints=bool(batch) and batch[-1].is_given,
            files=files if is_served else None,
        )

    def runs(self, batches: Iterable[Sequence[Case]]) -> Generator[Run, None, None]:
        """Yield a run for each batch, in order. Closing the generator cancels the rest."""
        return self.pool.execute(map(self.job, batches))

    def attempts(self, cases: Sequence[Case]) -> Generator[Attempt, None, None]:
        """Run and judge each case in a fresh process."""
        with closing(self.runs([case] for case in cases)) as runs:
            for case, run in zip(cases, runs, strict=True):
                yield self.judge(case, run)

    def attempt(self, case: Case, after: Sequence[Case] = ()) -> Attempt:
        """Run and judge one case, in a process that is first given the cases in `after`."""
        (run,) = self.runs([[*after, case]])
        return self.judge(case, run)

    def judge(self, case: Case, run: Run) -> Attempt:
        """Judge a run whose last input was that of the case."""
        run = without_a_huge_answer(run, case, self.spec)
        check = self.spec.check if self.is_trusted else self.spec.check_with_promises
        try:
            verdict, message = classify(run, self.limits, lambda got: check(case, got))
        except Undecided as error:
            if self.allows_other_answers:
                return Attempt(case, run, Verdict.AC)
            is_near = isinstance(error, NearMiss)
            doubt = Doubt(DoubtKind.ANSWER, _BOTH_CLOSE if is_near else str(error))
            return Attempt(
                case, run, Verdict.WA if is_near else Verdict.JE, str(error), doubt=doubt
            )
        except JudgeError as error:
            verdict, message = Verdict.JE, str(error)
        offsets = message.offsets if isinstance(message, TokenDifference) else None
        attempt = Attempt(case, run, verdict, str(message), difference_at=offsets)
        if verdict is Verdict.WA and self.cannot_return(case):
            reason = "the right answer does not fit the declared return type"
            return replace(attempt, doubt=Doubt(DoubtKind.INPUT, reason))
        if case.expected is None and run.interaction and run.interaction.ruling.output:
            return replace(attempt, run=replace(run, notes=(*run.notes, _UNCHECKED_OUTPUT)))
        return attempt

    @cached_property
    def max_answer(self) -> float:
        return self.language.max_answer(self.solution, self.spec.task.signatures)

    def cannot_return(self, case: Case) -> bool:
        """Return whether the answer to a generated input is too large for the declared type."""
        if not case.is_generated or (largest := magnitude(case.expected)) <= MAX_INT32:
            return False
        return largest > self.max_answer

    def is_excused(self, failure: Attempt) -> bool:
        """Return whether it failed as a right solution does where a promise is not kept.

        Such a solution returns nothing, gives up on purpose, or overflows.
        """
        if self.spec.promise_in_doubt(failure) is None:
            return False
        if failure.verdict is Verdict.WA or failure.run.is_overflow:
            return True
        lines = self.solution.lines
        if failure.run.frames:
            number = failure.run.frames[-1].line
            lines = lines[number - 1 : number]
        return any(map(_GIVING_UP.search, lines))
