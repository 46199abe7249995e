"""Lets a program in C or C++ answer a series of inputs, with no change to its own build."""

import sys
from dataclasses import replace
from pathlib import Path

from judge.languages.tool_process import run_tool
from judge.languages.toolchain import Compilation, cached_build
from judge.model.job import Program

CAN_PRELOAD = sys.platform == "linux"

_SOURCE = Path(__file__).with_name("series.c")
_FLAGS = ("-x", "c", "-O1", "-w", "-shared", "-fPIC", "-Wl,-z,now")


def for_a_series(program: Program, compiler: str) -> Program:
    """Return the program with the library that forks it, or raise CompileError."""

    def build(folder: Path) -> Compilation:
        return Compilation(*run_tool([compiler, *_FLAGS, _SOURCE.name, "-o", "series.so"], folder))

    library = cached_build([compiler], {_SOURCE.name: _SOURCE.read_bytes()}, build, str)
    assert program.launch
    # Without LD_BIND_NOW, each fork would look up the functions that it calls.
    variables = {"LD_PRELOAD": "{folder}/series.so", "LD_BIND_NOW": "1"}
    variables["JUDGE_MEMORY_MB"] = "{memory*1}"
    launch = replace(program.launch, environment=program.launch.environment | variables)
    return replace(program, files=program.files | library.files, launch=launch)
