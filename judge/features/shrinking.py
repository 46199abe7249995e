"""Shrinks a failure: the smallest legal input that still gets the same verdict."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from time import monotonic

from judge.features.reduction import reduce
from judge.features.reference import Reference
from judge.features.screening import as_leak
from judge.features.trial import Trial
from judge.model.job import Stop
from judge.model.problem import Case
from judge.model.result import Attempt
from judge.model.values import Input
from judge.model.verdict import Verdict

BUDGET_S = 10.0
_QUICK_CPU_S = 0.1


class _OutOfTime(Exception):
    pass


def shrink(trial: Trial, reference: Reference, failure: Attempt) -> Attempt:
    """The result has run in a fresh process, under the real limits. At worst it is `failure`."""
    name = f"{failure.case.name}, shrunk"
    deadline = monotonic() + BUDGET_S
    quick = trial
    if failure.run.stop in (Stop.CPU, Stop.WALL):
        # Each step would cost the whole limit, so search under a short one, and confirm after.
        quick = replace(
            trial, limits=replace(trial.limits, cpu_s=min(trial.limits.cpu_s, _QUICK_CPU_S))
        )

    def smallest(case: Case, fails: Callable[[Case], bool]) -> Case:
        def keeps(input: Input) -> bool:
            nonlocal case
            if monotonic() > deadline:
                raise _OutOfTime
            if trial.rules.breach(input):
                return False
            answered, _ = reference.answer([Case(name, input)])
            if not answered or not fails(answered[0]):
                return False
            case = answered[0]
            return True

        with suppress(_OutOfTime):
            reduce(case.input, trial.rules.problem.signature, keeps)
        return replace(case, name=name)

    def fails(case: Case, *after: Case) -> bool:
        return quick.attempt(case, after).verdict is failure.verdict

    def leaks(case: Case, earlier: Case) -> bool:
        return fails(case, earlier) and all(
            quick.attempt(each).verdict is Verdict.AC for each in (case, earlier)
        )

    if (earlier := failure.after) is None:
        shrunk = trial.attempt(smallest(failure.case, fails))
    else:
        later = smallest(failure.case, lambda case: leaks(case, earlier))
        first = smallest(earlier, lambda case: leaks(later, case))
        shrunk = as_leak(trial.attempt(later, [first]), first)
    return shrunk if shrunk.verdict is failure.verdict else failure
