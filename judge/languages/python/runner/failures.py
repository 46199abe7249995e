"""Tells the host why a solution failed, and where in the user's file."""

import json
import os
import re
import sys
from collections.abc import Iterable
from typing import Any

from . import snapshots
from .environment import DEFAULT_RECURSION_LIMIT, FILENAME
from .lacks import lack_behind

_MAX_FRAMES = 40
_MAX_MESSAGE = 1000
_PYTHON_2 = re.compile(
    r"name '(xrange|raw_input|unichr|unicode|basestring|long|cmp)' is not"
    r"|attribute '(iteritems|iterkeys|itervalues|has_key|maxint|lowercase|uppercase|letters)'"
    r"|named 'Queue'"
)

_kept: list[BaseException] = []


def report(
    errors: int, fault: str, error: str, frames: Iterable[list[Any]] = (), **details: object
) -> None:
    """Write a fault report. `fault` is a value of the host's `Fault`."""
    record = {"fault": fault, "error": error, "frames": [*frames], **details}
    os.write(errors, json.dumps(record).encode())


def report_exception(errors: int, error: BaseException) -> None:
    """Write the report of an exception that the solution did not catch."""
    _kept.append(error)  # Freeing a deep traceback takes long, and the process ends anyway.
    if lack := lack_behind(error):
        report(errors, "judge", lack)
    else:
        fault = "memory" if isinstance(error, MemoryError) else "exception"
        report(errors, fault, _describe(error), own_frames(error), variables=_variables(error))


def _variables(error: BaseException) -> list[list[str]]:
    """Return those that the innermost of the user's lines reads."""
    if isinstance(error, MemoryError | SystemExit):
        return []
    trace, innermost = error.__traceback__, None
    while trace:
        innermost = trace if trace.tb_frame.f_code.co_filename == FILENAME else innermost
        trace = trace.tb_next
    try:
        return snapshots.of_the_line(innermost.tb_frame, innermost.tb_lineno) if innermost else []
    except Exception:  # A class of the solution's own may refuse to be looked at.
        return []


def own_frames(error: BaseException) -> list[list[Any]]:
    """Return [line, function, repeats] for the user's frames. Of a deep stack, keep both ends."""
    frames: list[list[Any]] = []
    trace = error.__traceback__
    while trace:
        # Endless recursion leaves half a million equal frames, so they are skipped quickly.
        first, code, instruction, repeats = trace, trace.tb_frame.f_code, trace.tb_lasti, 0
        while trace and trace.tb_lasti == instruction and trace.tb_frame.f_code is code:
            trace, repeats = trace.tb_next, repeats + 1
        if code.co_filename != FILENAME:
            continue
        if frames and frames[-1][0] == first.tb_lineno and frames[-1][1] == code.co_name:
            frames[-1][2] += repeats
        else:
            frames.append([first.tb_lineno, code.co_name, repeats])
            if len(frames) > _MAX_FRAMES:
                del frames[_MAX_FRAMES // 2]
    return frames


def _describe(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"exited with status {error.code or 0!r} before it returned an answer"[:_MAX_MESSAGE]
    try:
        text = f"{type(error).__name__}: {error}".removesuffix(": ")[:_MAX_MESSAGE]
    except Exception:  # The solution's own `__str__` failed.
        text = type(error).__name__
    if _PYTHON_2.search(text):
        return f"{text} (this is Python 2; port the file to Python 3)"
    if isinstance(error, ModuleNotFoundError):
        return f"{text} (a solution is one file; install packages where judge is installed)"
    if isinstance(error, RecursionError) and sys.getrecursionlimit() == DEFAULT_RECURSION_LIMIT:
        return f"{text} (a program has Python's own limit until it calls sys.setrecursionlimit)"
    if isinstance(error, PermissionError):
        return f"{text} (solutions run confined)"
    return text
