"""A small, warm process that forks one child for each job.

The host writes a job into shared files and sends one byte; the zygote answers with the facts of
the run. It never reads an input or an answer itself, so its memory, which each child starts
from, stays the same.

Most of a quick job's cost is page faults: after a fork, each page that either side writes to
costs one, and Python writes to every object that it looks at. So the path of a job is short.
"""

import gc
import os
import resource
import signal
import sys
from functools import partial
from marshal import dumps, loads
from os import _exit, pread, read, write

from . import confinement, linux, python_call
from .linux import fork
from .supervision import watch

START = b"s"  # any other byte cancels the running job, and end of file ends the zygote
_LEAST_FILE_SIZE = 2**20  # so that an error report fits under a tiny output limit


def serve(
    *,
    commands: int,
    replies: int,
    limits: int,
    request: int,
    answers: int,
    errors: int,
    packages: list[str],
    hidden: list[str],
) -> None:
    """The integers are open descriptors. The current folder is the scratch folder."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # it held these arguments
    high, commands = commands, os.dup(commands)  # select() takes low numbers only
    os.close(high)
    sys.path += packages
    python_call.warm_up(errors)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # Python ignores it; a flood must end at once
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # if it came ignored, wait4 would tell nothing
    linux.adopt_orphans()
    steps, unconfined = confinement.confine(hidden)
    steps += [partial(os.close, commands), partial(os.close, replies)]
    call = python_call.call
    gc.freeze()  # or the collector would copy the zygote's pages in every child

    file_size = None
    while True:
        command = read(commands, 1)
        if not command:
            _exit(0)
        if command != START:
            continue  # a cancellation that came after its job had ended
        job_limits, output, request_size = loads(pread(limits, 256, 0))
        if output != file_size:
            file_size = output
            _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
            resource.setrlimit(resource.RLIMIT_FSIZE, (max(output + 1, _LEAST_FILE_SIZE), most))
        pid = fork()
        if pid == 0:
            try:
                for step in steps:
                    step()
                program, inputs = loads(pread(request, request_size, 0))
                call(program, inputs, answers, errors)
            except Exception as error:
                python_call.report(errors, "judge", f"the worker failed: {error!r}")
            finally:
                _exit(0)
        if pid < 0:
            sys.exit("The system has no room for another process.")
        write(replies, dumps((watch(pid, job_limits, commands, answers), unconfined)))
