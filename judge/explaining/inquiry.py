"""Looks for the lines to blame for one failure, and for an edit that fixes it."""

from collections.abc import Iterator
from dataclasses import replace
from time import monotonic

from judge.explaining.bench import lines_run
from judge.explaining.code import Code, line_of
from judge.explaining.evidence import Evidence, Standing
from judge.explaining.experiments import Experiments, WholeRun
from judge.explaining.explain import Contender
from judge.explaining.ranking import is_weak, suspects
from judge.explaining.sample import SMALL_VOLUME, sample_of
from judge.explaining.variants import Variants
from judge.grading.classify import OVER_LIMIT
from judge.judging.sanitizers import widened
from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.data import volume
from judge.model.display import count
from judge.model.explanation import Explanation, Fix, Suspect
from judge.model.job import Fault
from judge.model.result import Attempt

_SAMPLING_SHARE, _COVERAGE_SHARE = 0.15, 0.15  # Each step may take this share of the time.
_SLOWDOWN, _SPARE_S = 5, 0.3  # A small input may take this much longer than the examples do.
_NO_REFERENCE = (
    "with no reference, edits were tried on the stored cases alone, and none can be proved a fix; "
    "give --against FILE"
)


class Inquiry:
    """It can say what it has found at any moment, as after Ctrl-C."""

    def __init__(self, contender: Contender, trial: Trial, failure: Attempt) -> None:
        """`trial` is the contender's, or one in a language that is quicker to edit."""
        self._contender, self._trial, self._failure = contender, trial, failure
        self.evidence = Evidence(trial.solution, failure)
        if failure.run.fault is Fault.FINDING:
            program = contender.sanitizers.trial_of(failure).program
            self._trial = replace(trial, program=program, limits=widened(trial.limits))

    @property
    def tries_edits(self) -> bool:
        """An edit that is too slow as well would use up the whole limit."""
        failure = self._failure
        is_costly = failure.verdict in OVER_LIMIT and volume(failure.case.input) > SMALL_VOLUME
        return self._trial.language.syntax is not None and not is_costly and not failure.after

    def sample_lines(self) -> None:
        """Find the lines that take the time, in a language that has no profiler."""
        trial, syntax = self._trial, self._trial.language.syntax
        if not syntax or not syntax.sample:
            return
        code = Code(trial.solution, syntax)
        tests = {step: [syntax.sample.format(line_of(step))] for step in code.steps}
        if sampled := Variants(code, trial).with_tests(tests):
            (lines,) = lines_run(sampled, [self._failure.case])
            self.evidence.time_shares = {line: n / lines.total() for line, n in lines.items()}

    def experiment(
        self, known: list[Case], example_s: float, whole_run: WholeRun, seconds: float
    ) -> None:
        """`known` are cases with their answers. An example takes about `example_s`."""
        trial, evidence, show_step = self._trial, self.evidence, self._contender.show_step
        assert trial.language.syntax
        deadline, reference = monotonic() + seconds, self._contender.reference
        show_step("choosing inputs that fail and that pass")
        quick = trial.with_time_limit(min(_SLOWDOWN * example_s + _SPARE_S, trial.limits.cpu_s))
        sample = sample_of(quick, reference, self._failure, known, _SAMPLING_SHARE * seconds)
        evidence.code = Code(trial.solution, trial.language.syntax)
        experiments = Experiments(evidence, evidence.code, trial, sample, show_step)
        experiments.find_coverage(monotonic() + _COVERAGE_SHARE * seconds)
        experiments.try_edits(whole_run, deadline)

    def explanation(self) -> Explanation:
        found = suspects(self.evidence)
        return Explanation(
            tuple(found), self._fix(), self._failure.causes, tuple(self._notes(found))
        )

    def _fix(self) -> Fix | None:
        evidence, run = self.evidence, self.evidence.whole_run
        if not (best := evidence.best(Standing.FIX)) or not run:
            return None
        line, fresh = best.edit.line, count(run.generated + run.large, "fresh input")
        proof = f"{count(len(run.cases), 'stored case')} and {fresh}"
        return Fix(line, evidence.solution.lines[line - 1], evidence.line_after(best.edit), proof)

    def _notes(self, found: list[Suspect]) -> Iterator[str]:
        evidence, language = self.evidence, self._trial.language
        tried = len(evidence.outcomes)
        if language.syntax is None:
            yield f"edits are tried in Python, C, C++ and Java, but not in {language.title}"
        elif self._failure.after:
            yield "no edits were tried, since it fails only after another call"
        if evidence.best(Standing.FIX):
            return
        if tried < evidence.planned:
            yield f"{tried:,} of {count(evidence.planned, 'edit')} were tried; give more --seconds"
        elif tried:
            yield f"none of {count(tried, 'small edit')} is a proved fix"
        if tried and not self._contender.reference and self._trial.spec.task.needs_answers:
            yield _NO_REFERENCE
        if not found or is_weak(evidence, found[0].line):
            hint = ": the fault may span several lines, or be a missing case"
            yield "the evidence is weak" + hint * (tried == evidence.planned > 0)
