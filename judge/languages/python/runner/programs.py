"""Runs a Python program that reads standard input, as the interpreter would run its file."""

import atexit
import gc
import json
import os
import random
import sys
import threading
from functools import partial
from marshal import loads
from types import ModuleType
from typing import Any, TextIO

from . import environment, probes
from .failures import report_exception


def run_program(task: Any, stdout: int, answers: int, errors: int) -> None:
    """Run the program. A probe's records go to `answers`, in the place of its output."""
    code, arguments, probe = task
    module = sys.modules["__main__"] = ModuleType("__main__")
    namespace, pid = vars(module), os.getpid()
    namespace["__file__"] = os.path.abspath(environment.SCRIPT_NAME)
    if arguments:
        sys.argv += arguments
        random.seed(arguments[0])  # A generator that ignores its seed still varies with it.
    output = _open_streams(
        os.open(os.devnull, os.O_WRONLY) if probe and stdout == answers else stdout
    )
    environment.restore_recursion_limit()
    threading.excepthook = partial(_end_on_exception, errors)
    execute = partial(_execute, code, namespace)
    try:
        if probe:
            seen = probes.start(probe, namespace, answers)(execute)
            os.write(answers, json.dumps(seen).encode() + b"\n")
        else:
            execute()
        _flush(output, namespace)
    except BaseException as error:
        gc.disable()  # It would walk a deep traceback again and again.
        if os.getpid() == pid:
            report_exception(errors, error)


def _open_streams(output: int) -> TextIO:
    """Give the program a fresh standard input and output, and return the latter."""
    os.dup2(output, 1)
    sys.stdin = sys.__stdin__ = open(0, closefd=False, errors="surrogateescape")  # type: ignore[misc]  # noqa: SIM115
    sys.stdout = sys.__stdout__ = open(1, "w", closefd=False, errors="surrogateescape")  # type: ignore[misc]  # noqa: SIM115
    return sys.stdout


def _execute(code: bytes, namespace: dict[str, Any]) -> None:
    try:
        exec(loads(code), namespace)
    except SystemExit as error:
        if error.code not in (0, None):
            raise
    # Programs put `main` on a thread for the sake of its stack, and write their output at exit.
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()


def _flush(output: TextIO, namespace: dict[str, Any]) -> None:
    """Write what is still buffered, as the interpreter does when it ends."""
    for stream in (sys.stdout, output):
        if hasattr(stream, "flush") and not getattr(stream, "closed", False):
            stream.flush()
    # A file that the program opened itself is flushed when the last reference to it goes.
    for name, value in [*namespace.items()]:
        if hasattr(value, "flush") or hasattr(value, "__self__") or hasattr(value, "__del__"):
            namespace[name] = value = None


def _end_on_exception(errors: int, failure: Any) -> None:
    """End the run when any thread fails, or the crash would look like a wrong answer."""
    if failure.exc_type is not SystemExit:
        report_exception(errors, failure.exc_value)
        os._exit(0)
