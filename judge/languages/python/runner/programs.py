"""Runs a Python program that reads standard input, as the interpreter would run its file."""

import atexit
import gc
import io
import json
import os
import random
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from marshal import dumps, loads
from os import dup2, getpid
from types import ModuleType
from typing import Any, TextIO

from . import environment, probes
from .failures import report_exception
from .series import Series

# These are made once, in the zygote, since a quick program costs less than making them does.
_module = ModuleType("__main__")
_namespace = vars(_module)
_stdin = open(0, closefd=False, errors="surrogateescape")  # noqa: SIM115
_stdout = open(1, "w", closefd=False, errors="surrogateescape")  # noqa: SIM115
_module.__file__ = os.path.abspath(environment.SCRIPT_NAME)


@contextmanager
def surroundings(errors: int) -> Iterator[None]:
    """Give the zygote, and so each child, what only a program finds around it."""
    main, on_exception = sys.modules["__main__"], threading.excepthook
    streams = sys.stdin, sys.stdout
    sys.modules["__main__"] = _module
    _set_streams(_stdin, _stdout)
    threading.excepthook = partial(_end_on_exception, errors)
    with environment.usual_recursion_limit():
        yield
    sys.modules["__main__"], threading.excepthook = main, on_exception
    _set_streams(*streams)


def rehearse() -> None:
    """Fill the interpreter's caches as a program would, and leave no trace."""
    source = "import sys; print(sum(map(int, input().split())), sys.stdin.readline())"
    code, streams = dumps(compile(source, environment.FILENAME, "exec")), (sys.stdin, sys.stdout)
    reading, writing = os.pipe()
    with open(reading) as sys.stdin, open(writing, "w") as sys.stdout:
        print("1 2\n", flush=True)
        namespace = dict(_namespace)
        _execute(code, namespace)
        _flush(sys.stdout, namespace)
    sys.stdin, sys.stdout = streams


def run_program(task: Any, stdout: int, answers: int, errors: int) -> None:
    """Run the program. A probe's records go to `answers`, in the place of its output."""
    code, arguments, probe = task
    pid = getpid()
    if arguments:
        sys.argv += arguments
        random.seed(arguments[0])  # A generator that ignores its seed still varies with it.
    dup2(os.open(os.devnull, os.O_WRONLY) if probe and stdout == answers else stdout, 1)
    try:
        if not probe:
            _execute(code, _namespace)
            _flush_all(code, _stdout)
        elif probe[0] == "series":
            _run_series(code, answers)
        else:
            seen = probes.start(probe, _namespace, answers)(partial(_execute, code, _namespace))
            os.write(answers, json.dumps(seen).encode() + b"\n")
            _flush_all(code, _stdout)
    except BaseException as error:
        gc.disable()  # It would walk a deep traceback again and again.
        if getpid() == pid:
            report_exception(errors, error)


def _run_series(code: bytes, answers: int) -> None:
    fresh = dict(_namespace)
    for input in Series(answers).inputs():
        output = open(1, "w", closefd=False, errors="surrogateescape")  # noqa: SIM115
        _set_streams(io.TextIOWrapper(io.BufferedReader(input), errors="surrogateescape"), output)
        _execute(code, _namespace)
        _flush_all(code, output)
        _namespace.clear()
        _namespace.update(fresh)


def _set_streams(input: TextIO, output: TextIO) -> None:
    sys.stdin = sys.__stdin__ = input  # type: ignore[misc, assignment]
    sys.stdout = sys.__stdout__ = output  # type: ignore[misc, assignment]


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


def _flush_all(code: bytes, output: TextIO) -> None:
    _flush(output, _namespace)
    if b"open" in code:  # The search is slow if the program has made many objects.
        _flush_files()


def _flush(output: TextIO, namespace: dict[str, Any]) -> None:
    """Write what is still buffered, as the interpreter does when it ends."""
    for stream in (sys.stdout, output):
        if hasattr(stream, "flush") and not getattr(stream, "closed", False):
            stream.flush()
    # A file that the program opened itself is flushed when the last reference to it goes.
    for name, value in [*namespace.items()]:
        if hasattr(value, "flush") or hasattr(value, "__self__") or hasattr(value, "__del__"):
            namespace[name] = value = None


def _flush_files() -> None:
    """Flush the files that an object or a closure still holds. The zygote's are not listed."""
    for each in gc.get_objects():
        if isinstance(each, io.TextIOWrapper | io.BufferedWriter):
            with suppress(ValueError):  # It is closed or detached.
                each.flush()


def _end_on_exception(errors: int, failure: Any) -> None:
    """End the run when any thread fails, or the crash would look like a wrong answer."""
    if failure.exc_type is not SystemExit:
        report_exception(errors, failure.exc_value)
        os._exit(0)
