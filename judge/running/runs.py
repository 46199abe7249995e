"""Puts a run together from the zygote's reply and from what the child wrote."""

import os
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from judge.model.data import Value
from judge.model.job import Fault, Frame, Job, Probe, Program, Run, Stop, source_line
from judge.model.limits import MB
from judge.model.verdict import Verdict
from judge.running import outputs
from judge.running.channels import Channels
from judge.running.system_limits import excuse

if TYPE_CHECKING:
    from judge.model.interaction import Interaction


@dataclass(frozen=True, slots=True)
class Reply:
    """What the zygote measured."""

    cpu_s: float
    wall_s: float
    memory: int  # It is the peak, in bytes.
    status: int  # It is encoded as `wait` gives it.
    stop: str | None


def read_run(job: Job, reply: Reply, channels: Channels, output_file: int | None = None) -> Run:
    """Return the run of a job that has ended. An `output_file` replaces standard output."""
    program, limits = job.program, job.limits
    output = channels.answers if output_file is None or _writes_records(job) else output_file
    report = failure = outputs.read_report(channels.errors)
    if program.launch and reply.status and not failure.fault and not reply.stop:
        failure = outputs.read_crash(channels.prints, program.launch)

    answered, printed = os.fstat(output).st_size, os.fstat(channels.prints).st_size
    written = answered + printed if limits.output_is_shared else max(answered, printed)
    answers: tuple[Value, ...] = ()
    if answered <= limits.output_mb * MB:
        if _writes_records(job):
            answers = outputs.read_answers(output, answered)
        elif not reply.status and not failure.fault:
            answers = (outputs.read_output(output, answered),)
    if program.decode:
        answers = (*map(program.decode, job.inputs, answers), *answers[len(job.inputs) :])

    run = Run(
        calls=len(job.inputs),
        answers=answers,
        cpu_s=max(reply.cpu_s - report.overhead_s, 0.0),
        wall_s=reply.wall_s,
        memory_mb=reply.memory / MB,
        output_mb=written / MB,
        status=os.waitstatus_to_exitcode(reply.status),
        stop=Stop(reply.stop) if reply.stop else None,
        fault=failure.fault,
        error=failure.error,
        frames=_own_frames(failure.frames, program),
        variables=failure.variables,
        samples=outputs.read_samples(channels.errors) if program.has_sampler else "",
        prints=outputs.read_prints(channels.prints, job.keeps_all_prints) if printed else "",
        is_overflow=failure.is_overflow,
        notes=report.notes,
        spare_mb=program.spare_mb,
    )
    return excuse(run, job, largest_file=max(answered, printed))


def _own_frames(frames: tuple[Frame, ...], program: Program) -> tuple[Frame, ...]:
    if not program.source_lines:
        return frames
    moved = (replace(each, line=source_line(program.source_lines, each.line)) for each in frames)
    return tuple(frame for frame in moved if frame.line)


def with_interaction(run: Run, job: Job, interaction: "Interaction") -> Run:
    """Return the run with the interactor's side. If that accepts, its output is the answer."""
    ruling, answers = interaction.ruling, run.answers
    if answers and not _writes_records(job):
        answers = (ruling.output,) if ruling.verdict is Verdict.AC else ()
    if interaction.ended_first and ruling.verdict is not Verdict.AC:
        run = replace(run, frames=())  # The solution only crashed because its input had ended.
    return replace(run, answers=answers, interaction=interaction)


def _writes_records(job: Job) -> bool:
    """A runner writes a record for each call, and Python's probes do so for a program too."""
    program = job.program
    if not program.is_stdio or program.probe is Probe.SERIES:
        return True
    return bool(program.probe and not program.launch)


def failed_run(job: Job, error: str) -> Run:
    """Return the run of a job that the judge could not carry out."""
    return Run(calls=len(job.inputs), fault=Fault.JUDGE, error=error)
