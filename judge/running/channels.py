"""The files in memory through which a job goes to the worker and its results come back."""

import fcntl
import marshal
import os
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Channels:
    """The file descriptors that both the host and the zygote hold open."""

    header: int  # The zygote reads it.
    request: int  # The child reads it.
    input: int  # It is a program's standard input, or a line for each call to a launched runner.
    answers: int  # It is a program's standard output, or a line for each call that returned.
    errors: int  # It takes the runner's reports.
    prints: int  # It takes the rest of standard output and standard error.

    @classmethod
    def open(cls, folder: Path) -> "Channels":
        """Create the files. If the system has none in memory, they are nameless in `folder`."""
        return cls(
            header=_new_file(folder),
            request=_new_file(folder),
            input=_new_file(folder),
            # A file that is appended to is also rewound when it is emptied.
            answers=_new_file(folder, os.O_APPEND),
            errors=_new_file(folder, os.O_APPEND),
            prints=_new_file(folder, os.O_APPEND),
        )

    def set_header(self, header: bytes) -> None:
        os.ftruncate(self.header, 0)
        _write(self.header, header, 0)

    def load(self, request: bytes, input: Iterable[bytes]) -> None:
        """Replace the last job, whose input may be another problem's secret, with this one."""
        for descriptor in (self.request, self.input, self.answers, self.errors, self.prints):
            os.ftruncate(descriptor, 0)
        _write(self.request, request, 0)
        size = 0
        for chunk in input:
            _write(self.input, chunk, size)
            size += len(chunk)
        if size:
            os.lseek(self.input, 0, os.SEEK_SET)

    def set_excused_time(self, seconds: float) -> None:
        """Tell the zygote how long an interactor has been busy. Such a job has no other input."""
        _write(self.input, marshal.dumps(seconds), 0)

    def close(self) -> None:
        """Close the host's descriptors."""
        for descriptor in vars(self).values():
            os.close(descriptor)


def _write(descriptor: int, data: bytes, offset: int) -> None:
    """Write it all or raise OSError. At a limit on size, the first write is only cut short."""
    while data:
        written = os.pwrite(descriptor, data, offset)
        data, offset = data[written:], offset + written


def _new_file(folder: Path, flags: int = 0) -> int:
    try:
        descriptor = os.memfd_create("judge")
    except (AttributeError, OSError):  # macOS lacks the function, and WSL 1 the system call.
        descriptor, path = tempfile.mkstemp(dir=folder)
        os.unlink(path)
    fcntl.fcntl(descriptor, fcntl.F_SETFL, flags)
    return descriptor
