"""Watches a Python solution from inside its process. What is seen takes the place of its answer.

memory-profiler is imported in the child, as a solution's own imports are.
"""

import ctypes
import json
import os
import resource
import signal
import sys
import time
from collections.abc import Callable
from itertools import count
from types import CodeType, FrameType
from typing import Any

from . import tracing
from .environment import FILENAME

Observer = Callable[[Callable[[], object]], object]  # It makes the call, and returns what it saw.

_IS_LINUX = sys.platform == "linux"
_MAXRSS_UNIT = 1024 if _IS_LINUX else 1
_SAMPLE_S = 0.001
_SWITCH_S = 0.0002  # After this wait the sampler asks for the interpreter's lock.
_MIN_CHANGE = 32 * 1024


def start(probe: tuple[str, Any], namespace: dict[str, Any], answers: int) -> Observer:
    """Start a probe, given its name and setting. It also watches the top level of the file."""
    name, setting = probe
    if name in ("counts", "branches"):
        return _counts(setting, namespace)
    if name == "clock":
        return _clock
    if name == "trace":
        return tracing.start(namespace, answers)
    namespace["_judge_pause"] = callable  # Threads may switch after any call of a built-in.
    log = _Log(answers)
    if name == "time":
        _sample(log)
    else:
        _trace(log, setting)

    def observe(call: Callable[[], object]) -> None:
        log.write(0, "")  # Reading the input is put on no line.
        call()

    return observe


def _counts(counters: int, namespace: dict[str, Any]) -> Observer:
    names = [f"_judge_count_{number}" for number in range(counters)]

    def reset() -> None:
        namespace.update({name: count(1).__next__ for name in names})

    def observe(call: Callable[[], object]) -> list[int]:
        call()
        counts = [namespace[name]() for name in names]
        reset()
        return counts

    reset()
    return observe


def _clock(call: Callable[[], object]) -> float:
    started = time.process_time()
    call()
    return time.process_time() - started


class _Log:
    """Writes each record at once, because the process may be killed at a limit.

    Python's own I/O would let the solution run on between the reading of its line and that of
    its memory, so the system is called through `PyDLL`, which keeps the interpreter's lock.
    """

    def __init__(self, answers: int) -> None:
        self._answers, self._libc = answers, ctypes.PyDLL(None)
        self._pages = os.open("/proc/self/statm", os.O_RDONLY) if _IS_LINUX else None
        self._buffer = ctypes.create_string_buffer(128)
        self._resident = self._peak = 0

    def write(self, line: int, function: str, only_change: bool = False) -> None:
        """Record the process's time and memory, and the line that ran since the last record."""
        resident = peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _MAXRSS_UNIT
        if self._pages is not None:
            self._libc.pread(self._pages, self._buffer, ctypes.c_size_t(127), ctypes.c_long(0))
            resident = int(self._buffer.value.split(None, 2)[1]) * resource.getpagesize()
        change = max(abs(resident - self._resident), peak - self._peak)
        if change >= _MIN_CHANGE or not only_change:
            self._resident, self._peak = resident, peak
            self.write_record([line, function, time.process_time(), resident, peak])

    def write_record(self, record: object) -> None:
        """Write one line of JSON, which `judge/profiling/samples.py` reads."""
        text = json.dumps(record).encode() + b"\n"
        self._libc.write(self._answers, text, ctypes.c_size_t(len(text)))


def _sample(log: _Log) -> None:
    """Take samples from a thread, since a signal's handler would miss the solution's threads."""
    import opcode
    import threading

    def own_line(frame: FrameType | None) -> tuple[int, str]:
        # A function that is just being entered has done nothing yet: its caller took the time.
        if frame and frame.f_code.co_code[frame.f_lasti] == opcode.opmap["RESUME"]:
            frame = frame.f_back
        while frame and frame.f_code.co_filename != FILENAME:
            frame = frame.f_back
        return (frame.f_lineno or 0, frame.f_code.co_name) if frame else (0, "")

    def where() -> tuple[int, str]:
        frames = sorted(
            sys._current_frames().values(),
            key=lambda frame: frame.f_code.co_filename == threading.__file__,  # It only waits.
        )
        return next((found for found in map(own_line, frames) if found[0]), (0, ""))

    def keep_sampling() -> None:
        sys.settrace(None)
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        while True:
            time.sleep(_SAMPLE_S)
            log.write(*where())

    sys.setswitchinterval(_SWITCH_S)
    threading.Thread(target=keep_sampling, daemon=True).start()
    log.write(*where())


def _trace(log: _Log, budget_s: float) -> None:
    """Follow every line with memory-profiler until the budget is spent, and sample from then on."""
    import threading

    from memory_profiler import LineProfiler

    is_sampling = False

    class Readings:
        """Replaces the profiler's table, which needs a file on disk and sums a loop's rises."""

        def __contains__(self, code: CodeType) -> bool:
            return code.co_filename == FILENAME

        def trace(self, code: CodeType, line: int | None, before: int | None) -> None:
            log.write(line or 0, code.co_name, only_change=True)

    def follow(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal is_sampling
        if time.process_time() > deadline:
            sys.settrace(None)
            if not is_sampling:
                is_sampling = True
                log.write_record({"is_sampled": True})
                _sample(log)
            return None
        if frame.f_code not in profiler.code_map:
            return None
        if event == "call" and profiler.prevlines:
            # The arguments' memory belongs to the caller's line, and not to the `def`.
            log.write(profiler.prevlines[-1] or 0, "", only_change=True)
        profiler.trace_memory_usage(frame, event, argument)
        return follow

    profiler = LineProfiler(backend="psutil")
    profiler.code_map = Readings()
    deadline = time.process_time() + budget_s
    log.write(0, "")
    profiler.enable()
    threading.settrace(follow)
    sys.settrace(follow)
