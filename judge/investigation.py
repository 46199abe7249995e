"""`judge explain`: judges each target as `run` does, and then looks into its failure."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from time import monotonic

from judge.explaining.explain import Contender
from judge.explaining.inquiry import Inquiry
from judge.explaining.tracing import trace_of
from judge.judging.harness import Harness, open_harness
from judge.judging.session import Session
from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.errors import JudgeError, describe_exception, logger
from judge.model.explanation import Trace
from judge.model.job import Fault, Probe
from judge.model.language import CompileError
from judge.model.options import Options, show_nothing
from judge.model.profile import Growth
from judge.model.result import Result
from judge.model.solution import Solution
from judge.model.verdict import Verdict
from judge.profiling.by_line import profile_by_line
from judge.profiling.growth import measure_growth
from judge.search.run import ShowTargetStep, Suites, judge_target, load_suite, load_suites
from judge.search.samples_first import ShowSamples
from judge.search.suite import Suite
from judge.workspace.targets import Target
from judge.workspace.workspace import Workspace

SECONDS = 20.0


def investigate(
    workspace: Workspace,
    targets: list[Target],
    options: Options,
    show_step: ShowTargetStep = show_nothing,
    session: Session | None = None,
    show_samples: ShowSamples | None = None,
    seconds: float = SECONDS,
) -> Generator[Result, None, None]:
    """Yield each target's result. After Ctrl-C, it yields what it has found before it raises."""
    with open_harness(workspace, options, targets, session=session) as harness:
        suites = load_suites(harness, targets)
        for target in targets:
            show = partial(show_step, target)
            judged = judge_target(harness, target, suites, show, show_samples, bool(session))
            if not (judged.contender and judged.suite and judged.result.failures):
                yield harness.announce(judged.result)
                continue
            work = _Investigation(harness, target, judged.result, judged.contender, judged.suite)
            try:
                work.run(seconds)
            except KeyboardInterrupt:
                yield harness.announce(work.result)
                raise
            except Exception as error:  # The verdict stands all the same.
                logger.warning(f"the search for the line failed: {describe_exception(error)}")
            yield harness.announce(work.result)


class _Investigation:
    def __init__(
        self, harness: Harness, target: Target, result: Result, contender: Contender, suite: Suite
    ) -> None:
        self._harness, self._target, self._judged = harness, target, result
        self._contender, self._suite, self._failure = contender, suite, result.failures[0]
        self._trial = self._without_its_dialect(contender.trial)
        self._inquiry = Inquiry(contender, self._trial, self._failure)
        self._growth: Growth | None = None
        self._trace: Trace | None = None

    @property
    def result(self) -> Result:
        found = replace(self._inquiry.explanation(), growth=self._growth, trace=self._trace)
        return replace(self._judged, explanation=found)

    def run(self, seconds: float) -> None:
        deadline, failure = monotonic() + seconds, self._failure
        self._trace = trace_of(self._trial, failure)
        if failure.verdict is Verdict.TLE and failure.run.fault is not Fault.ENDLESS:
            self._find_the_time()
        if self._inquiry.tries_edits:
            times = [case.cpu_s for case in self._judged.cases if case.verdict is not Verdict.TLE]
            known, example_s = self._known_cases(), min(times, default=0)
            left_s = max(deadline - monotonic(), seconds / 4)
            self._inquiry.experiment(known, example_s, self._whole_run, left_s)

    def _without_its_dialect(self, trial: Trial) -> Trial:
        """PyPy is slow to start and has no probes, so CPython stands in if it fails alike."""
        if name := trial.language.offer.dialect_of:
            language = self._harness.workspace.languages.named(name)
            with suppress(CompileError):
                other = replace(trial, language=language).of_another(trial.solution)
                if other.attempt(self._failure.case).verdict is self._failure.verdict:
                    return other
        return trial

    def _find_the_time(self) -> None:
        trial, case, show_step = self._trial, self._failure.case, self._contender.show_step
        show_step("finding the lines that take the time")
        if Probe.TIME not in trial.language.probes:
            self._inquiry.sample_lines()
        else:
            with suppress(CompileError, JudgeError):
                timed = profile_by_line(trial.with_probe(Probe.TIME), case, with_memory=False)
                self._inquiry.evidence.time_shares = {e.number: e.time_share for e in timed.lines}
        if trial is self._contender.trial:
            clocked = replace(trial, program=replace(trial.program, probe=Probe.CLOCK))
            recipe, seed = self._suite.recipe_of(case), self._harness.options.seed
            self._growth = measure_growth(clocked, recipe, seed, show_step).growth

    def _known_cases(self) -> list[Case]:
        self._contender.show_step("generating inputs")
        suite, options = self._suite, self._harness.options
        if options.inputs or options.generated == 0:  # These options only chose the failure.
            whole = self._fresh_suites[self._problem_id]
            suite = whole.for_solution(self._target.solution) if isinstance(whole, Suite) else suite
        stages = [suite.written, suite.generated]
        with suppress(JudgeError):
            stages += islice(suite.further_stages(), 1)
        return [case for stage in stages for case in stage.cases]

    def _whole_run(self, edited: Solution) -> Result | None:
        """Return None if fresh inputs can prove nothing."""
        if not self._contender.reference and self._trial.spec.task.needs_answers:
            return None
        target = replace(self._target, solution=edited)
        result = judge_target(self._fresh_harness, target, self._fresh_suites, show_nothing).result
        return None if result.verdict is Verdict.AC and not result.generated else result

    @cached_property
    def _fresh_harness(self) -> Harness:
        options = self._harness.options
        fresh = replace(options, seed=options.seed + 1, generated=options.generated or None)
        fresh = replace(
            fresh, inputs=(), keep_going=False, is_quiet=True, wants_only_the_verdict=True
        )
        return replace(self._harness, options=fresh, session=None)

    @cached_property
    def _fresh_suites(self) -> Suites:
        assert self._target.problem
        return {self._problem_id: load_suite(self._fresh_harness, self._target.problem)}

    @property
    def _problem_id(self) -> str:
        return self._suite.spec.problem.id
