"""Turns a job into the plain data that the worker reads, since it cannot import `Job`."""

import math
import re
from pathlib import Path
from typing import Any

from judge.model.job import Job, Launch, Probe
from judge.model.limits import MB
from judge.model.text import read_text

_PLACEHOLDER = re.compile(r"\{(?:folder|probe|memory\*(?P<factor>[\d.]+)(?P<extra>\+\d+)?)\}")
_MIN_SIZE_MB = 2
_SHORT_LIMIT_S = 2


def settings_of(job: Job) -> tuple[object, ...]:
    """Return all that decides the job's header, which is quicker to compare than to build it."""
    return job.program, job.limits, len(job.inputs), job.arguments, job.interactor is None


def header_of(job: Job, folder: Path) -> dict[str, Any]:
    """Return what the zygote itself needs to know. `folder` holds the program's files.

    The sizes are in bytes.
    """
    limits, program = job.limits, job.program
    return {
        "cpu_s": limits.cpu_s,
        "wall_s": limits.wall_s,
        "memory": int((limits.memory_mb + program.spare_mb) * MB),
        "output": int(limits.output_mb * MB),
        "calls": len(job.inputs),
        # A program does its own reading and writing, and these probes write without end.
        "has_grace": not program.is_stdio and program.probe not in (Probe.TIME, Probe.MEMORY),
        "is_stdio": program.is_stdio,
        "launch": program.launch and _launch_arguments(job, program.launch, folder),
        "is_interactive": job.interactor is not None,
        "has_startup": program.has_startup,
    }


def request_of(job: Job) -> tuple[Any, ...]:
    """Return the files that Python's runner puts in the current folder, and its task.

    The last item says whether to look for an endless loop, which saves time under a long limit.
    The task is a tuple, since a trivial case would take longer to unpack a dictionary than to run.
    """
    program = job.program
    if program.launch:
        return ()
    probe = (program.probe.value, program.setting) if program.probe else None
    is_watched = not probe and job.limits.cpu_s > _SHORT_LIMIT_S
    if program.is_stdio:
        return program.files, (program.code, job.arguments, probe), is_watched
    inputs = [read_text(text) for text in job.inputs]
    task = program.code, program.entry, program.description, inputs, probe
    return program.files, task, is_watched


def _launch_arguments(job: Job, launch: Launch, folder: Path) -> dict[str, Any]:
    memory_mb = job.limits.memory_mb

    def fill(placeholder: re.Match[str]) -> str:
        if placeholder[0] == "{folder}":
            return str(folder)
        if placeholder[0] == "{probe}":
            return job.program.probe or ""
        size_mb = max(_MIN_SIZE_MB, int(memory_mb * float(placeholder["factor"])))
        return str(size_mb + int(placeholder["extra"] or 0))

    return {
        "command": [*(_PLACEHOLDER.sub(fill, word) for word in launch.command), *job.arguments],
        "environment": {
            name: _PLACEHOLDER.sub(fill, value) for name, value in launch.environment.items()
        },
        "stack": math.ceil(launch.stack_share * memory_mb) * MB,
    }
