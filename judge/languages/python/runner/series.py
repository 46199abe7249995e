"""Runs a program on each of many inputs, with new globals for each.

A program that works for long before it reads goes on from there in a fork for each input.
"""

import io
import json
import os
import random
import sys
import threading
from collections import deque
from collections.abc import Iterator
from time import process_time
from typing import Any

_HAS_ENDED = 77  # A fork ends with this status only after the program has ended well.
_FORK_S = 0.002


class Series:
    def __init__(self, answers: int) -> None:
        """Standard input holds a JSON list of the inputs."""
        with open(0, "rb", closefd=False) as listed:
            self._texts: deque[str] = deque(json.load(listed))
        self._input, self._output = _nameless_file(), _nameless_file()
        self._answers, self._is_fork = answers, False
        self._began_s: float | None = None  # This is set until the program first reads.
        sys.addaudithook(self._on_event)

    def inputs(self) -> Iterator[io.RawIOBase]:
        """Yield standard input for each run. The caller flushes the output before it goes on."""
        depth, has_imported = sys.getrecursionlimit(), False
        while self._texts:
            self._load(printed=0)
            self._began_s = process_time() if has_imported else None
            yield _Input(self)
            if self._is_fork:
                os._exit(_HAS_ENDED)
            self._answer()
            sys.setrecursionlimit(depth)
            has_imported = True

    def before_reading(self) -> None:
        """Return in a new process for each input if that is quicker, up to the first that fails."""
        began_s, self._began_s = self._began_s, None
        if began_s is None or process_time() - began_s < _FORK_S or threading.active_count() > 1:
            return
        printed, chance = os.lseek(1, 0, os.SEEK_CUR), random.getstate()
        while self._texts:
            self._load(printed)
            if (pid := os.fork()) == 0:
                self._is_fork = True
                return random.setstate(chance)
            if os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) != _HAS_ENDED:
                break
            self._answer()
        os._exit(0)

    def _load(self, printed: int) -> None:
        text = self._texts[0].encode(errors="surrogateescape")
        os.ftruncate(self._input, os.pwrite(self._input, text, 0))
        os.lseek(self._input, 0, os.SEEK_SET)
        os.ftruncate(self._output, os.lseek(self._output, printed, os.SEEK_SET))
        os.dup2(self._input, 0)  # The last run may have closed them.
        os.dup2(self._output, 1)

    def _answer(self) -> None:
        output = os.pread(self._output, os.fstat(self._output).st_size, 0)
        line = json.dumps(output.decode(errors="surrogateescape")) + "\n"
        os.write(self._answers, line.encode())
        self._texts.popleft()

    def _on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and arguments[0] == 0:
            self.before_reading()


class _Input(io.RawIOBase):
    def __init__(self, series: Series) -> None:
        self._series = series

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        self._series.before_reading()
        return 0

    def readinto(self, buffer: Any) -> int:
        return os.readv(self.fileno(), [buffer])


def _nameless_file() -> int:
    """A file in memory is several times quicker to empty, where the system has such files."""
    if sys.platform == "linux":
        return os.memfd_create("stream")
    descriptor = os.open("stream", os.O_RDWR | os.O_CREAT)
    os.unlink("stream")
    return descriptor
