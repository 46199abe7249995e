"""Judges one solution: on written cases, on recipes, and then on small and large inputs."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from judge.explaining.explain import Contender, explain
from judge.model.errors import JudgeError
from judge.model.result import Attempt, CaseResult, Coverage, Result
from judge.model.verdict import Verdict
from judge.search.gaps import gaps_of
from judge.search.run_schedule import RunSchedule
from judge.search.suite import Suite

_MAX_RUN_NOTES = 3
_MAX_SHOWN = 20
_MAX_FAILURES_WITH_EVIDENCE = 10


class Evaluation:
    def __init__(
        self, contender: Contender, suite: Suite, first_attempts: Sequence[Attempt]
    ) -> None:
        """`first_attempts` are on the first of the written cases, which then do not run again."""
        self._contender, self._suite, self._first_attempts = contender, suite, list(first_attempts)
        self._trial, self._sanitizers = contender.trial, contender.sanitizers
        self._keep_going, self._show_step = suite.options.runs_every_case, contender.show_step
        self._tolerated = contender.trial.solution.tolerated
        self._cases: list[CaseResult] = []
        self._failures: list[Attempt] = []
        self._shown: list[Attempt] = []
        self._run_notes: list[str] = []
        self._schedule = RunSchedule(contender, suite)
        self._findings, self._large = self._schedule.search.findings, self._schedule.search.large

    def complete(self, passing: Result) -> Result:
        """Run the solution, and return the passing result with what was found in its place."""
        result, findings, large = passing, self._findings, self._large
        try:
            if self._run_stored_cases() and self._sanitize_stored_cases():
                self._run_generated_inputs()
            if not (self._cases or self._schedule.small_count or large.results):
                raise JudgeError("there is no case to judge it on, and no input could be generated")
        except JudgeError as error:
            result = replace(result, verdict=Verdict.JE, message=str(error))
        if not self._has_decisive_failure and result.verdict is Verdict.AC:
            self._failures += [each for each in (*findings.doubtful, findings.undecided) if each][
                :1
            ]
        failures = sorted(self._failures, key=lambda failure: failure.verdict in self._tolerated)
        if failures:
            may_run = not self._suite.options.wants_only_the_verdict
            failures[0] = self._shrunk_if_an_example(failures[0]) if may_run else failures[0]
            result = replace(result, failures=tuple(failures))
            result = explain(self._contender, result, failures[0], may_run)
        small, reference = self._schedule.small_count, self._suite.reference
        machines = {case.machine for case in self._cases} | {f.run.machine for f in failures}
        return replace(
            result,
            generated=small,
            large=len(large.results),
            reference=reference.name if reference and (small or large.results) else None,
            coverage=self._coverage(is_pass=result.verdict is Verdict.AC),
            limits=self._trial.limits,
            cases=tuple(self._cases),
            machines=tuple(sorted(machines - {""})),
            notes=self._notes(result.notes),
            spare_mb=self._trial.program.spare_mb,
            shown=tuple(self._shown),
        )

    def _shrunk_if_an_example(self, failure: Attempt) -> Attempt:
        """The user's own cases, and failures that are expected, stay as they are."""
        suite, options = self._suite, self._suite.options
        is_chosen = options.cases or options.case or options.runs_every_case
        is_example = not failure.case.is_generated and failure.case in suite.written.cases
        if is_chosen or not is_example or failure.verdict in self._trial.solution.expected:
            return failure
        from judge.explaining.shrinking import shrunk_example  # A pass is quicker without it.

        return shrunk_example(self._contender, failure) if suite.generates else failure

    def _coverage(self, is_pass: bool) -> Coverage:
        suite, large, gaps = self._suite, self._large, list[str]()
        if is_pass:
            gaps += gaps_of(suite, self._schedule.small_count, large)
            gaps += [*self._sanitizers.gaps(), *self._findings.gaps()]
        return Coverage(
            suite.holds_only_examples, tuple(large.results), large.answered, tuple(gaps)
        )

    def _notes(self, on_failure: tuple[str, ...]) -> tuple[str, ...]:
        from_runs = [*self._run_notes, *(n for each in self._failures for n in each.run.notes)]
        notes = [*on_failure, *list(dict.fromkeys(from_runs))[:_MAX_RUN_NOTES]]
        notes = [*dict.fromkeys(notes), *self._sanitizers.notes]
        notes += self._large.notes[:_MAX_RUN_NOTES]
        if not self._failures:
            notes += [*self._large.risks.notes(), *self._schedule.search.notes]
            if unanswered := self._suite.unanswered_note():
                notes.append(unanswered)
        return tuple(notes)

    def _run_stored_cases(self) -> bool:
        """Return whether judging should go on."""
        suite = self._suite
        self._show_step("preparing cases")
        for stage in suite.stored_stages():
            done, self._first_attempts = self._first_attempts, []
            with closing(self._trial.attempts(stage.cases[len(done) :])) as attempts:
                for index, case in enumerate(stage.cases):
                    number = len(self._cases) + 1
                    self._show_step(f"case {number}/{suite.stored_count}: {case.name}")
                    attempt = done[index] if index < len(done) else next(attempts)
                    if index in stage.by_reference and suite.reference:
                        suite.reference.require_sound(attempt)
                    if attempt.is_undecided:
                        attempt = self._beside_the_reference(attempt)
                    self._record(attempt)
                    if self._is_decisive(attempt) and not self._keep_going:
                        return False
            if stage.error:
                raise stage.error
            self._show_step("preparing cases")
        return True

    def _beside_the_reference(self, undecided: Attempt) -> Attempt:
        """An answer that is not the example's is still right if the reference gives it too."""
        reference, case = self._suite.reference, undecided.case
        for own in reference.example_attempts if reference else ():
            if own.case == case and own.verdict is Verdict.AC:
                answered = replace(case, expected=own.run.answers[-1])
                if self._trial.judge(answered, undecided.run).verdict is Verdict.AC:
                    return Attempt(case, undecided.run, Verdict.AC)
        return undecided

    def _sanitize_stored_cases(self) -> bool:
        """Return whether judging should go on."""
        cases = list(self._suite.stored_cases())
        results = zip(cases, self._cases, strict=True)
        passed = [case for case, result in results if result.verdict in (Verdict.AC, Verdict.JE)]
        for failure in self._sanitizers.on_stored(passed):
            self._cases[cases.index(failure.case)] = CaseResult.of(failure)
            self._keep_evidence(failure)
            if self._is_decisive(failure) and not self._keep_going:
                return False
        return True

    def _run_generated_inputs(self) -> None:
        self._show_step("generating inputs")
        suite = self._suite
        _ = suite.generated  # This also warns if it was meant to have inputs, and has none.
        if not suite.generates:
            return
        schedule, findings = self._schedule, self._findings
        schedule.run_small_inputs()
        if not findings.certain and not self._has_decisive_failure:
            schedule.run_large_inputs(suite.options.seed)
        self._failures += [findings.certain] if findings.certain else []

    @property
    def _has_decisive_failure(self) -> bool:
        return any(map(self._is_decisive, self._failures))

    def _is_decisive(self, attempt: Attempt) -> bool:
        return attempt.verdict not in (Verdict.AC, *self._tolerated) and not attempt.is_undecided

    def _record(self, attempt: Attempt) -> None:
        self._cases.append(CaseResult.of(attempt))
        if self._suite.shows_output_of(attempt.case):
            self._keep_output(attempt)
        self._run_notes += attempt.run.notes
        if attempt.is_undecided:  # This is reported only if nothing else is found.
            self._findings.undecided = self._findings.undecided or attempt
        elif attempt.verdict is not Verdict.AC:
            self._keep_evidence(attempt)

    def _keep_output(self, attempt: Attempt) -> None:
        if len(attempt.run.answers) == attempt.run.calls:
            output = self._trial.spec.task.public_answer(attempt.run.answers[-1])
            self._cases[-1] = replace(self._cases[-1], output=output)
        if attempt.verdict is Verdict.AC and len(self._shown) < _MAX_SHOWN:
            self._shown.append(attempt)

    def _keep_evidence(self, attempt: Attempt) -> None:
        # Tolerated failures must not crowd out the one that decides.
        is_first_decisive = self._is_decisive(attempt) and not self._has_decisive_failure
        if len(self._failures) < _MAX_FAILURES_WITH_EVIDENCE or is_first_decisive:
            self._failures.append(attempt)
