"""Finds the line of a crash or a timeout, or a dialogue, by running that input again."""

from dataclasses import replace

from judge.judging.replay import with_dialogue
from judge.judging.trial import Trial
from judge.model.errors import JudgeError
from judge.model.job import Frame, Probe
from judge.model.language import CompileError
from judge.model.limits import Limits
from judge.model.result import Attempt
from judge.model.verdict import Verdict


def widened(limits: Limits) -> Limits:
    """Return the limits for a build that checks memory, which is slower and needs more of it."""
    return replace(limits, cpu_s=5 * limits.cpu_s, memory_mb=4 * limits.memory_mb + 256)


def with_crash_line(failure: Attempt, trial: Trial) -> Attempt:
    """Add the line to a failure that ended with a signal, or too late. The verdict stays."""
    failure = with_dialogue(failure, trial)
    if failure.verdict is Verdict.TLE and failure.run.answers and not failure.after:
        return _with_stopped_line(failure, trial)
    is_signal = failure.verdict is Verdict.RE and failure.run.status < 0
    if not is_signal or Probe.CRASH not in trial.language.probes:
        return failure
    batch = [failure.after, failure.case] if failure.after else [failure.case]
    try:
        (run,) = trial.with_probe(Probe.CRASH).under(widened(trial.limits)).runs([batch])
    except (CompileError, JudgeError):  # The sanitizers' libraries may be missing.
        return failure
    return _with_frames(failure, run.frames, "" if failure.run.error else f": {run.error}")


def _with_stopped_line(failure: Attempt, trial: Trial) -> Attempt:
    """The call returned within the room that a large input gives it, so it is stopped sooner."""
    if Probe.TIME not in trial.language.probes:  # Only such a language tells where it stopped.
        return failure
    frames = trial.with_time_limit(trial.limits.cpu_s / 4).attempt(failure.case).run.frames
    return _with_frames(failure, frames)


def _with_frames(failure: Attempt, frames: tuple[Frame, ...], cause: str = "") -> Attempt:
    if not frames:
        return failure
    message = f"{failure.message}{cause}, at line {frames[-1].line}"
    return replace(failure, message=message, run=replace(failure.run, frames=frames))
