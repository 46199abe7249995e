"""What the zygote calls: `set_up` once, `warm_up` for each kind of job, and `run` in a child."""

import faulthandler
import marshal
import os
import random
import site
import sys
from typing import Any

from . import accounting, calls, environment, programs
from .calls import run_calls
from .programs import run_program

_REHEARSALS = 12


def set_up(errors: int, dump_signal: int) -> None:
    """Do once what every child would otherwise do. On `dump_signal` a child writes its stack."""
    sys.dont_write_bytecode = True
    sys.argv = [environment.SCRIPT_NAME]
    site.setquit()  # Starting with -S leaves out exit() and quit().
    environment.allow_deep_recursion()
    environment.flush_first_prints()
    faulthandler.enable(errors, all_threads=False)
    faulthandler.register(dump_signal, errors, all_threads=False, chain=True)


def warm_up(is_stdio: bool) -> None:
    """Get ready for programs or for calls. Only calls pay for the implicit imports."""
    if is_stdio:
        for _ in range(_REHEARSALS):
            programs.rehearse()
    else:
        calls.warm_up()
        _rehearse_calls()
    random.seed(0)


def run(task: Any, output: int | None, answers: int, errors: int) -> None:
    """Run one job. The task is built in `judge/running/requests.py`."""
    if output is not None:
        run_program(task, output, answers, errors)
    else:
        run_calls(task, answers, errors)


def _rehearse_calls() -> None:
    """Fill the interpreter's caches, which each child would otherwise fill again."""
    source = "class Solution:\n def echo(self, value: int) -> list[int]: return value"
    code = marshal.dumps(compile(source, environment.FILENAME, "exec"))
    with open(os.devnull, "wb") as nowhere:
        for text, returns in [("[[1]]", None), ("[true]", ["bool"])] * _REHEARSALS:
            task = code, "echo", [None, returns], [text], None
            run(task, None, nowhere.fileno(), nowhere.fileno())
    del sys.modules["solution"].Solution
    accounting.reset()
