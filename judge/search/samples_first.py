"""Runs the written cases ahead of all else, so that their verdict can be shown at once."""

from collections.abc import Callable
from contextlib import closing
from typing import TypeAlias

from judge.judging.trial import Trial
from judge.model.job import Probe
from judge.model.result import Attempt
from judge.model.solution import Solution
from judge.model.verdict import Verdict
from judge.search.suite import Suite

# It gets the attempts up to the first failure, and how many of them had no answer to compare with.
ShowSamples: TypeAlias = Callable[[Solution, list[Attempt], int], None]


def run_samples(
    trial: Trial, suite: Suite, show: ShowSamples, is_always_shown: bool
) -> list[Attempt]:
    """Return the attempts up to the first failure, having shown them if they tell anything."""
    stage, attempts = suite.written, []
    with closing(trial.attempts(stage.cases)) as coming:
        for attempt in coming:
            attempts.append(attempt)
            if attempt.verdict is not Verdict.AC:
                break
    if not attempts or stage.error or attempts[-1].verdict is Verdict.JE:
        return attempts
    if attempts[-1].verdict is Verdict.WA and len(attempts) - 1 in stage.by_reference:
        return attempts  # The fault may be the reference's, which the whole run finds out.
    has_more_to_do = attempts[-1].verdict is Verdict.AC and suite.generates
    if not (is_always_shown or has_more_to_do or Probe.SANITIZE in trial.language.probes):
        return attempts  # The report itself comes at once.
    unanswered = [each for each in attempts if each.case.expected is None]
    show(trial.solution, attempts, len(unanswered) if trial.spec.task.needs_answers else 0)
    return attempts
