"""The verdict rules. Where several fit, the order is MLE, OLE, TLE, RE, WA.

An interactor that fails or rejects before the solution has failed comes ahead of them all.
"""

import signal
from collections.abc import Callable
from typing import TYPE_CHECKING

from judge.model.answers import Excerpt
from judge.model.data import Value
from judge.model.job import Fault, Frame, Run, Stop
from judge.model.limits import Limits
from judge.model.verdict import Verdict

if TYPE_CHECKING:
    from judge.model.interaction import Interaction

OVER_LIMIT = (Verdict.TLE, Verdict.MLE, Verdict.OLE)


def classify(
    run: Run, limits: Limits, check: Callable[[Value], str | None] | None = None
) -> tuple[Verdict, str]:
    """Return the verdict and its reason. `check` says what is wrong with the last answer.

    Without it, the answer is not read.
    """
    if run.fault is Fault.JUDGE:
        return Verdict.JE, run.error
    if run.fault is Fault.NO_ENTRY:
        return Verdict.CE, run.error
    talk = run.interaction
    if talk and talk.ended_first and talk.ruling.verdict is not Verdict.AC:
        return talk.ruling.verdict, talk.ruling.message

    where = at_line(run.frames)
    if run.memory_mb > limits.memory_mb + run.spare_mb:
        used = f"used over {limits.memory_mb:g} MB of memory"
        return Verdict.MLE, used + where if run.stop is Stop.MEMORY else used
    if run.fault is Fault.MEMORY:
        return Verdict.MLE, f"asked for more memory than there is ({run.error}){where}"
    if run.output_mb > limits.output_mb or run.status == -signal.SIGXFSZ:
        return Verdict.OLE, f"wrote or returned more than the limit of {limits.output_mb:g} MB"
    if run.stop is Stop.CPU or run.cpu_s > limits.cpu_s * run.calls:
        return Verdict.TLE, f"used over {limits.cpu_s:g} s of CPU time{where}"
    if run.fault is Fault.ENDLESS:
        return Verdict.TLE, f"a loop never ends: it {run.error}{where}"
    if run.stop is Stop.WALL:
        waiting = f"was still asleep or waiting after {limits.wall_s:g} s"
        return Verdict.TLE, waiting + where + _why_waiting(talk)

    if run.stop is Stop.PROCESSES:
        return Verdict.RE, "started too many processes"
    if run.fault in (Fault.EXCEPTION, Fault.FINDING):
        return Verdict.RE, run.error + where
    if talk and not run.status and talk.ruling.verdict is not Verdict.AC:
        return talk.ruling.verdict, talk.ruling.message
    if len(run.answers) != run.calls:
        return Verdict.RE, _ending(run) + where

    if check and isinstance(run.answers[-1], Excerpt):
        return Verdict.WA, "the answer is far longer than the right one"
    if check and (fault := check(run.answers[-1])):
        return Verdict.WA, fault
    return Verdict.AC, ""


def _why_waiting(talk: "Interaction | None") -> str:
    if talk is None:
        return ""
    if talk.ended_first:
        return ", although the interactor had accepted and ended"
    return ", and the interactor was waiting too; flush the output after each line"


def _ending(run: Run) -> str:
    """Describe how a process ended without an answer."""
    status = run.status
    if status < 0:
        name = next((known.name for known in signal.Signals if known == -status), -status)
        return f"killed by signal {name} ({signal.strsignal(-status)})"
    if run.interaction:  # It may have given all its answers.
        return f"exited with status {status}"
    return f"exited with status {status} before it returned an answer"


def at_line(frames: tuple[Frame, ...]) -> str:
    """Return the end of a message that names the line where a run ended, if that is known."""
    if not frames:
        return ""
    where = f", at line {frames[-1].line}"
    return f"{where}, deep in recursion" if frames[0].is_cut else where
