"""Judges many inputs that ran in one process, and confirms what looks wrong in a fresh one."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.job import Run
from judge.model.limits import Limits
from judge.model.result import Attempt
from judge.model.verdict import Verdict

BATCH_SIZE = 50

_LEAK = "state leaks between calls (a class attribute, a global, a mutable default)"


def confirm(trial: Trial, batch: Sequence[Case], run: Run | None) -> tuple[int, Attempt | None]:
    """Return how many cases are decided, and the failure of the last of them if it has one.

    `run` is that of the whole batch, if it has had one.
    """
    if not batch:
        return 0, None
    if run is None:
        (run,) = trial.runs([batch])
    if (suspect := first_suspect(trial, batch, run)) is None:
        return len(batch), None
    up_to_suspect, runs_alone = batch[: suspect.run.calls], list[Run]()
    if (alone := trial.attempt(suspect.case)).verdict is not Verdict.AC:
        return len(up_to_suspect), alone
    with closing(trial.attempts(up_to_suspect)) as attempts:
        for attempt in attempts:
            runs_alone.append(attempt.run)
            if attempt.verdict is not Verdict.AC:
                return len(runs_alone), attempt
    if _is_due_to_batching(suspect.verdict, runs_alone, trial.limits):
        return len(runs_alone), None
    return len(runs_alone), _find_leak(trial, up_to_suspect[:-1], suspect)


def first_suspect(trial: Trial, batch: Sequence[Case], run: Run) -> Attempt | None:
    """Return the first call that failed, as if the batch had ended with it."""
    last = min(len(run.answers), len(batch) - 1)
    for index in range(last):
        so_far = Run(index + 1, run.answers[: index + 1], prints=run.prints)
        attempt = trial.judge(batch[index], so_far)
        if attempt.verdict is not Verdict.AC:
            return attempt
    attempt = trial.judge(batch[last], replace(run, calls=last + 1))
    return None if attempt.verdict is Verdict.AC else attempt


def as_leak(attempt: Attempt, earlier: Case) -> Attempt:
    """Return the attempt, reported as one that fails only after the earlier case."""
    if attempt.verdict is Verdict.JE:
        return attempt
    message = f"{_LEAK}: it passes alone, and fails after an earlier call: {attempt.message}"
    return replace(attempt, message=message, after=earlier)


def _is_due_to_batching(verdict: Verdict, runs_alone: list[Run], limits: Limits) -> bool:
    """Limits are per case, but prints add up over a batch, as may noise or garbage near a limit."""
    if verdict is Verdict.TLE:
        return any(run.cpu_s > limits.cpu_s / 3 or run.wall_s > limits.cpu_s for run in runs_alone)
    if verdict is Verdict.MLE:
        return any(run.memory_mb > limits.memory_mb / 3 for run in runs_alone)
    return verdict is Verdict.OLE


def _find_leak(trial: Trial, earlier: Sequence[Case], suspect: Attempt) -> Attempt | None:
    """Every input passes alone, yet the batch failed. Find the earlier call that is to blame."""
    for other in reversed(earlier):
        pair = trial.attempt(suspect.case, [other])
        if pair.verdict is suspect.verdict:
            return as_leak(pair, other)
    if suspect.verdict is Verdict.MLE:
        return None  # A cache has filled over many calls.
    again = trial.attempt(suspect.case, earlier)
    if earlier and again.verdict is suspect.verdict:
        message = f"{_LEAK}: it passes alone, and fails after {len(earlier)} earlier calls"
        return replace(again, message=f"{message}: {again.message}", after=earlier[-1])
    if suspect.verdict is Verdict.TLE:
        return None
    message = "it failed once and passed when repeated, so it depends on chance or the clock"
    return replace(suspect, message=f"{message}: {suspect.message}")
