"""Tries edits of a solution, the likeliest first, and keeps the evidence that they give."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import compress, islice, zip_longest
from time import monotonic

from judge.explaining.bench import Bench, lines_run
from judge.explaining.code import Code, line_of
from judge.explaining.edits import Edit, Edits
from judge.explaining.evidence import Evidence, Outcome, Standing
from judge.explaining.sample import Sample
from judge.explaining.variants import Variants
from judge.grading.classify import OVER_LIMIT
from judge.judging.series import texts_for_a_series
from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.options import ShowStep
from judge.model.result import Attempt, Result
from judge.model.solution import Solution
from judge.model.verdict import Verdict

_MAX_SHARED, _MAX_OWN_BUILDS = 900, 8  # A compiled language gets this many edits of each kind.
_AT_ONCE, _AT_ONCE_S = 32, 0.5
_SLOWDOWN, _SPARE_S = 3, 0.04  # An edit may take this many times as long, and these seconds more.
_MIN_GRACE_S = 1.5  # After an edit has passed all, others get as long again, and at least this.
_MAX_WHOLE_RUNS = 3
_ENOUGH_FAILING = 3

# It judges an edited file as `run` does, on fresh inputs. It gives None if there are none.
WholeRun = Callable[[Solution], Result | None]


class Experiments:
    def __init__(
        self, evidence: Evidence, code: Code, trial: Trial, sample: Sample, show_step: ShowStep
    ) -> None:
        self._evidence, self._code, self._show_step = evidence, code, show_step
        self._failing = [each.case for each in sample.failing]
        self._passing = [each.case for each in sample.passing]
        self._others, evidence.failing_count = sample.others, len(sample.failing)
        self._traps: list[Case] = []  # Each has refuted an edit that passed everything before.
        times = [e.run.cpu_s for e in (*sample.failing, *sample.passing) if not e.run.stop]
        cpu_s = min(_SLOWDOWN * max(times, default=0) + _SPARE_S, trial.limits.cpu_s)
        self._plain = trial.with_time_limit(cpu_s)
        self._bench = Bench(trial, is_series=False)
        self._variants = Variants(code, self._plain)
        if texts_for_a_series(trial, [*self._failing, *self._others]):
            series, bench = (trial.as_series or trial).with_time_limit(cpu_s), Bench(trial, True)
            if self._behaves_as_usual(bench, series):
                self._bench, self._variants = bench, Variants(code, series)
        self._whole_runs = 0

    def _behaves_as_usual(self, bench: Bench, trial: Trial) -> bool:
        (failing,), (passing,) = (bench.passes([trial], c) for c in (self._failing, self._passing))
        return not any(failing) and all(passing)

    def _keeps_what_behaves_as_usual(self, unedited: Trial) -> bool:
        """Return whether a failure is left. Undefined behaviour may differ between builds."""
        (failing,), (passing,) = (
            self._bench.passes([unedited], c) for c in (self._failing, self._passing)
        )
        still_failing = [c for c, passes in zip_longest(self._failing, failing) if not passes]
        if still_failing:
            self._failing, self._evidence.failing_count = still_failing, len(still_failing)
            self._passing = list(compress(self._passing, passing))
        return bool(still_failing)

    def find_coverage(self, deadline: float) -> None:
        self._show_step("finding the lines that failing inputs run")
        slower = self._plain.with_time_limit(_SLOWDOWN * self._plain.limits.cpu_s)
        if marked := Variants(self._code, slower).marked():
            evidence = self._evidence
            for found, cases in [
                (evidence.failing, self._failing),
                (evidence.passing, self._passing),
            ]:
                for lines in lines_run(marked, cases):
                    found += [set(lines)] if lines else []
                    if monotonic() > deadline and len(found) > 1:
                        break

    def try_edits(self, whole_run: WholeRun, deadline: float) -> None:
        """Go on until the deadline, or until an edit has proved to be a fix."""
        evidence, waiting, began = self._evidence, iter(self._edits()), monotonic()
        length, check_at = 2, deadline
        while (now := monotonic()) < deadline and (edits := list(islice(waiting, length))):
            self._show_step(f"trying edits: {len(evidence.outcomes):,} of {evidence.planned:,}")
            self._try(edits)
            length = min(max(int(_AT_ONCE_S * length / (monotonic() - now)), 1), _AT_ONCE)
            if evidence.best(Standing.PASSES_ALL):
                check_at = min(check_at, now + max(now - began, _MIN_GRACE_S))
            if monotonic() > check_at and self._proves_a_fix(whole_run):
                return
        self._proves_a_fix(whole_run)

    def _edits(self) -> list[Edit]:
        evidence, variants, spec = self._evidence, self._variants, self._plain.spec
        answers = [
            spec.task.show_answer(case.expected) for case in (*self._failing, *self._passing)
        ]
        code, statement = self._code, spec.problem.statement
        edits = Edits(code, statement, answers, self._overflowing()).on(evidence.lines_in_reach())
        edits.sort(key=lambda edit: -edit.weight * evidence.suspicion(edit.line))
        if self._code.syntax.choices:
            self._show_step("compiling the edits")
            shared = [edit for edit in edits if not variants.needs_own_build(edit)][:_MAX_SHARED]
            unedited = variants.share_a_build(shared)
            if not unedited or not self._keeps_what_behaves_as_usual(unedited):
                shared = []
            own = [edit for edit in edits if variants.needs_own_build(edit)]
            edits = shared + _first_of_each_line(own)[:_MAX_OWN_BUILDS]
        evidence.planned = len(edits)
        return edits

    def _overflowing(self) -> list[str]:
        """Return the variables of a line on which the sanitizers saw an overflow."""
        line = self._evidence.last_line if self._evidence.is_overflow else None
        steps = (step for step in self._code.steps if line_of(step) == line)
        return [name for step in steps for name in self._code.names_in(step)]

    def _try(self, edits: Sequence[Edit]) -> None:
        prepared = {edit: trial for edit in edits if (trial := self._variants.trial_with(edit))}
        self._evidence.planned -= len(edits) - len(prepared)
        on_failing = self._bench.passes(list(prepared.values()), self._failing)
        outcomes = [Outcome(edit, tuple(m)) for edit, m in zip(prepared, on_failing, strict=True)]
        mending = [each for each in outcomes if any(each.mended)]
        on_passing = self._bench.passes([prepared[each.edit] for each in mending], self._passing)
        for outcome, kept in zip(mending, list(on_passing), strict=True):
            outcome.kept = tuple(kept)
        for outcome in outcomes:
            self._evidence.add(outcome)
            if all(outcome.mended) and all(outcome.kept):
                outcome.standing = self._standing_of(prepared[outcome.edit])

    def _standing_of(self, trial: Trial) -> Standing:
        for cases in (self._traps, self._others):
            (passed,) = self._bench.passes([trial], cases)
            if not all(passed):
                self._traps += [cases[passed.index(False)]] if cases is self._others else []
                return Standing.PASSES_THE_SAMPLE
        return Standing.PASSES_ALL

    def _proves_a_fix(self, whole_run: WholeRun) -> bool:
        while self._whole_runs < _MAX_WHOLE_RUNS and (
            best := self._evidence.best(Standing.PASSES_ALL)
        ):
            self._show_step(f"checking an edit of line {best.edit.line} on fresh inputs")
            self._whole_runs += 1
            result = whole_run(self._variants.solution_with(best.edit))
            if (
                result is None
                or result.verdict is Verdict.JE
                or self._proves_nothing(result, whole_run)
            ):
                self._whole_runs = _MAX_WHOLE_RUNS
            elif result.verdict is Verdict.AC:
                best.standing, self._evidence.whole_run = Standing.FIX, result
                return True
            else:
                best.standing, best.refuted_by = Standing.REFUTED, result.verdict
                self._refute_others(result.failures[:1])
                if result.verdict in OVER_LIMIT:  # Another small edit would be as slow.
                    self._whole_runs = _MAX_WHOLE_RUNS
        return False

    def _proves_nothing(self, result: Result, whole_run: WholeRun) -> bool:
        """If few inputs show the fault, the file might pass the same run with no edit at all."""
        if result.verdict is not Verdict.AC or len(self._failing) >= _ENOUGH_FAILING:
            return False
        unedited = whole_run(self._code.solution)
        return unedited is None or unedited.verdict is Verdict.AC

    def _refute_others(self, failures: Sequence[Attempt]) -> None:
        """Edits that pass the same inputs mostly fail the same one too."""
        cases = [failure.case for failure in failures if failure.case.expected is not None]
        cases = [case for case in cases if texts_for_a_series(self._plain, [case])]
        self._traps += cases
        for outcome in self._evidence.outcomes if cases else ():
            if outcome.standing is Standing.PASSES_ALL:
                trial = self._variants.trial_with(outcome.edit)
                if trial and not all(*self._bench.passes([trial], cases)):
                    outcome.standing = Standing.REFUTED


def _first_of_each_line(edits: list[Edit]) -> list[Edit]:
    """Return the edits in their order, but with the first two of every line ahead of the rest."""
    seen, is_late = Counter[int](), {}
    for edit in edits:
        seen[edit.line] += 1
        is_late[edit] = seen[edit.line] > 2
    return sorted(edits, key=is_late.__getitem__)
