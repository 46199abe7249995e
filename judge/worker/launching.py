"""Turns the child into a compiled program or a runtime."""

import errno
import fcntl
import os
import resource
import time
from contextlib import suppress

_TRIES = 100
_FIRST = 3  # the runners expect inputs, answers, errors and the start signal from here on


def launch(
    command: list[str], environment: dict[str, str], stack: int, descriptors: list[int]
) -> None:
    """Returns only if it fails, by raising, with the descriptors still open."""
    for target, descriptor in enumerate([_out_of_the_way(each) for each in descriptors], _FIRST):
        os.dup2(descriptor, target)
    if stack:
        with suppress(ValueError):  # over the hard limit, so it stays as it is
            most = resource.getrlimit(resource.RLIMIT_STACK)[1]
            resource.setrlimit(resource.RLIMIT_STACK, (stack, most))

    for _ in range(_TRIES):
        try:
            os.execve(command[0], command, environment)
        except OSError as error:
            if error.errno != errno.ETXTBSY:
                raise
        time.sleep(0.01)  # another thread of the host forked while the file was being written
    raise OSError(errno.ETXTBSY, os.strerror(errno.ETXTBSY))


def _out_of_the_way(descriptor: int) -> int:
    return fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, _FIRST + 4)
