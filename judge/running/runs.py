"""Puts a run together from the zygote's reply and from what the child wrote."""

import os
from dataclasses import dataclass

from judge.model.data import Value
from judge.model.job import Fault, Job, Run, Stop
from judge.model.limits import MB
from judge.running import outputs
from judge.running.channels import Channels
from judge.running.system_limits import excuse


@dataclass(frozen=True, slots=True)
class Reply:
    """What the zygote measured."""

    cpu_s: float
    wall_s: float
    memory: int  # It is the peak, in bytes.
    status: int  # It is encoded as `wait` gives it.
    stop: str | None


def read_run(job: Job, reply: Reply, channels: Channels) -> Run:
    """Return the run of a job that has ended."""
    program, limits = job.program, job.limits
    report = outputs.read_report(channels.errors)
    failure = report.failure
    if program.launch and reply.status and not failure.fault and not reply.stop:
        failure = outputs.read_crash(channels.prints, program.launch)

    answered, printed = os.fstat(channels.answers).st_size, os.fstat(channels.prints).st_size
    written = answered + printed if limits.output_is_shared else max(answered, printed)
    answers: tuple[Value, ...] = ()
    if answered <= limits.output_mb * MB:
        # Python's probes write records in place of a program's output.
        if not program.is_stdio or (program.probe and not program.launch):
            answers = outputs.read_answers(channels.answers, answered)
        elif not reply.status and not failure.fault:
            answers = (outputs.read_output(channels.answers, answered),)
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
        frames=failure.frames,
        prints=outputs.read_prints(channels.prints) if printed else "",
        is_overflow=failure.is_overflow,
        notes=report.notes,
        spare_mb=program.spare_mb,
    )
    return excuse(run, job, largest_file=max(answered, printed))


def failed_run(job: Job, error: str) -> Run:
    """Return the run of a job that the judge could not carry out."""
    return Run(calls=len(job.inputs), fault=Fault.JUDGE, error=error)
