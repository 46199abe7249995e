"""The trusted solution, which answers the inputs that have no `expected`."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property

from judge.discovery.host import Host
from judge.features.rules import Rules
from judge.features.trial import Trial, prepare
from judge.grading.classify import classify
from judge.model.errors import InputError, JudgeError, suggest
from judge.model.language import CompileError
from judge.model.problem import Case
from judge.model.values import show
from judge.model.verdict import Verdict


class Reference:
    def __init__(self, host: Host, rules: Rules) -> None:
        self._host, self._rules = host, rules
        problem = rules.problem
        solutions = host.solutions(problem)
        named = [s for s in solutions if problem.reference in (s.name, s.path.stem)]
        if not named:
            remedy = suggest(problem.reference or "", [solution.name for solution in solutions])
            raise InputError(
                f"the reference '{problem.reference}' is not in solutions/{problem.id}/; {remedy}",
                problem.path,
            )
        self.solution = named[0]

    def answer(self, cases: Sequence[Case]) -> tuple[list[Case], JudgeError | None]:
        """The cases with their answers, up to the first on which the reference fails, and why.

        Each input gets a fresh process, so state that leaks in the reference spoils no answer.
        """
        answered: list[Case] = []
        try:
            with closing(self._trial.runs([c] for c in cases if c.expected is None)) as runs:
                for case in cases:
                    if case.expected is None:
                        run = next(runs)
                        verdict, reason = classify(run, self._trial.limits, self._rules.misfit)
                        if verdict is not Verdict.AC:
                            raise self._failure(case, verdict, reason)
                        case = replace(case, expected=run.answers[0])
                    answered.append(case)
        except JudgeError as error:
            return answered, error
        return answered, None

    @cached_property
    def disagreement(self) -> JudgeError | None:
        """A reference that gets a written answer wrong is no ground for calling others wrong."""
        stored = self._host.cases(self._rules.problem)
        written = [case for case in stored if isinstance(case, Case) and case.expected is not None]
        legal = [case for case in written if not self._rules.breach(case.input)]
        with closing(self._trial.attempts(legal)) as attempts:
            for attempt in attempts:
                if attempt.verdict is Verdict.WA:
                    return self._failure(attempt.case, attempt.verdict, attempt.message)
        return None

    @cached_property
    def _trial(self) -> Trial:
        problem = self._rules.problem
        try:
            language, program = prepare(self._host, self.solution, problem)
        except CompileError as error:
            raise JudgeError(f"the reference {self.solution.name} gets CE: {error}") from None
        # The limits are there to test solutions. A reference may be a brute force.
        limits = problem.limits_for(language.name)
        limits = replace(limits, cpu_s=5 * limits.cpu_s, memory_mb=4 * limits.memory_mb)
        return Trial(self._host, self._rules, program, limits)

    def _failure(self, case: Case, verdict: Verdict, reason: str) -> JudgeError:
        arguments = ", ".join(f"{name} = {show(value)}" for name, value in case.input.items())
        return JudgeError(
            f"the reference {self.solution.name} gets {verdict} on '{case.name}' ({arguments}): "
            f"{reason}"
        )
