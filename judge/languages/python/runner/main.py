"""The two functions that the zygote calls: `warm_up` once, and `run` in each child."""

import faulthandler
import marshal
import os
import random
import sys
from typing import Any

from . import accounting, calls, environment, programs
from .calls import run_calls
from .programs import run_program

_REHEARSALS = 12


def warm_up(errors: int, dump_signal: int) -> None:
    """Do once what every child would otherwise do. On `dump_signal` a child writes its stack."""
    sys.dont_write_bytecode = True
    sys.argv = [environment.SCRIPT_NAME]
    environment.allow_deep_recursion()
    environment.flush_first_prints()
    faulthandler.enable(errors, all_threads=False)
    faulthandler.register(dump_signal, errors, all_threads=False, chain=True)
    calls.warm_up()
    _rehearse()
    random.seed(0)


def run(task: Any, output: int | None, answers: int, errors: int) -> None:
    """Run one job. The task is built in `judge/running/requests.py`."""
    if output is not None:
        run_program(task, output, answers, errors)
    else:
        run_calls(task, answers, errors)


def _rehearse() -> None:
    """Fill the interpreter's caches, which each child would otherwise fill again."""
    source = "class Solution:\n def echo(self, value: int) -> list[int]: return value"
    code = marshal.dumps(compile(source, environment.FILENAME, "exec"))
    with open(os.devnull, "wb") as nowhere:
        for text, returns in [("[[1]]", None), ("[true]", ["bool"])] * _REHEARSALS:
            task = code, "echo", [None, returns], [text], None
            run(task, None, nowhere.fileno(), nowhere.fileno())
    for _ in range(_REHEARSALS):
        programs.rehearse()
    del sys.modules["solution"].Solution
    accounting.reset()
