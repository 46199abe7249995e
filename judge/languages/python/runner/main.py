"""What the zygote calls: `set_up` once, `switch_to` for a kind of job, and `run` in a child."""

import faulthandler
import marshal
import os
import random
import site
import sys
from contextlib import ExitStack
from functools import cache
from typing import Any

from . import accounting, calls, endless, environment, programs
from .calls import run_calls
from .programs import run_program

_REHEARSALS = 12

_for_programs = ExitStack()


def set_up(errors: int, dump_signal: int) -> None:
    """Do once what every child would otherwise do. On `dump_signal` a child writes its stack."""
    sys.dont_write_bytecode = True
    sys.argv = [environment.SCRIPT_NAME]
    site.setquit()  # Starting with -S leaves out exit() and quit().
    environment.allow_deep_recursion()
    environment.flush_first_prints()
    endless.set_up(errors)
    faulthandler.enable(errors, all_threads=False)
    faulthandler.register(dump_signal, errors, all_threads=False, chain=True)


def switch_to(is_stdio: bool, errors: int) -> None:
    """Get ready for programs or for calls. Only calls pay for the implicit imports."""
    _for_programs.close()
    if is_stdio:
        _for_programs.enter_context(programs.surroundings(errors))
        _warm_up_programs()
    else:
        _warm_up_calls()
    random.seed(0)


def run(request: Any, output: int | None, answers: int, errors: int) -> None:
    """Run one job. The request is built in `judge/running/requests.py`."""
    files, task, is_watched = request
    for name in files:
        with open(name, "wb") as file:
            file.write(files[name])
    if is_watched:
        endless.watch()
    if output is not None:
        run_program(task, output, answers, errors)
    else:
        run_calls(task, answers, errors)


@cache
def _warm_up_programs() -> None:
    for _ in range(_REHEARSALS):
        programs.rehearse()


@cache
def _warm_up_calls() -> None:
    """Fill the interpreter's caches, which each child would otherwise fill again."""
    calls.warm_up()
    source = "class Solution:\n def echo(self, value: int) -> list[int]: return value"
    code = marshal.dumps(compile(source, environment.FILENAME, "exec"))
    with open(os.devnull, "wb") as nowhere:
        for text, returns in [("[[1]]", None), ("[true]", ["bool"])] * _REHEARSALS:
            task = code, "echo", [None, returns], [text], None
            run_calls(task, nowhere.fileno(), nowhere.fileno())
    del sys.modules["solution"].Solution
    accounting.reset()
