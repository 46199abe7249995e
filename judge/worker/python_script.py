"""Runs a Python program that reads standard input, as the interpreter would run its file."""

import atexit
import gc
import os
import random
import sys
import threading
from functools import partial
from marshal import loads
from types import ModuleType
from typing import Any

from . import python_probes
from .python_call import report_exception


def run(
    program: tuple[bytes, str, Any, str, float], arguments: list[str], answers: int, errors: int
) -> None:
    code, _, _, probe, setting = program
    module = sys.modules["__main__"] = ModuleType("__main__")
    namespace, pid = vars(module), os.getpid()
    namespace["__file__"] = os.path.abspath("solution.py")
    sys.argv += arguments
    if arguments:
        random.seed(arguments[0])  # a generator that ignores its seed still varies with it
    os.dup2(os.open(os.devnull, os.O_WRONLY) if probe else answers, 1)
    sys.stdin = sys.__stdin__ = open(0, closefd=False, errors="surrogateescape")  # type: ignore[misc]  # noqa: SIM115
    sys.stdout = sys.__stdout__ = stream = open(1, "w", closefd=False, errors="surrogateescape")  # type: ignore[misc]  # noqa: SIM115

    threading.excepthook = partial(_end_on_exception, errors)

    def execute() -> None:
        try:
            exec(loads(code), namespace)
        except SystemExit as error:
            if error.code not in (0, None):
                raise
        _finish()

    try:
        if probe:
            seen = python_probes.start(probe, setting, namespace, answers)(execute)
            os.write(answers, f"{'null' if seen is None else seen}\n".encode())
        else:
            execute()
        for each in (sys.stdout, stream):
            if each and not getattr(each, "closed", False):
                getattr(each, "flush", int)()
        for name, value in [*namespace.items()]:  # a file of its own is flushed when it goes
            if hasattr(value, "flush") or hasattr(value, "__self__") or hasattr(value, "__del__"):
                namespace[name] = value = None
    except BaseException as error:
        gc.disable()
        if os.getpid() == pid:
            report_exception(errors, error)


def _finish() -> None:
    """Programs put `main` on a thread for the sake of its stack, and write their output at exit."""
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()


def _end_on_exception(errors: int, failure: Any) -> None:
    """On any thread, or a crash there would look like a wrong answer."""
    if failure.exc_type is not SystemExit:
        report_exception(errors, failure.exc_value)
        os._exit(0)
