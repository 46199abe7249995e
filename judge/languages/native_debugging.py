"""C and C++ under gdb or lldb."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.languages.headers import FALLBACK
from judge.languages.tool_process import run_tool
from judge.languages.toolchain import find, listed_errors
from judge.model.debugger import Debugger, Exercise
from judge.model.errors import JudgeError
from judge.model.language import CompileError

_PROGRAM = """#include <stdio.h>
#include <unistd.h>

__attribute__((constructor(101))) static void give_input(void) {{
    FILE* file = tmpfile();
    fputs({input}, file);
    rewind(file);
    dup2(fileno(file), 0);
}}

#define ONLINE_JUDGE 1
{solution}
"""


@dataclass(frozen=True)
class NativeDebugger(Debugger):
    compiler: Sequence[str]  # The command, with the language's standard.
    flags: Sequence[str]
    workspace: Path
    # For a function or a class, this gives the plain file and the name to stop at.
    calls: Callable[[Exercise], tuple[str, str]] | None = None

    def plain_file(self, exercise: Exercise) -> str:
        return self._file_and_entry(exercise)[0]

    def command(self, exercise: Exercise, folder: Path) -> list[str]:
        gdb, lldb = find("gdb"), find("lldb")
        if not (gdb or lldb):
            raise JudgeError(
                "gdb or lldb is needed; install one (apt install gdb), or give --write"
            )
        text, entry = self._file_and_entry(exercise)
        source, binary = folder / f"debug{exercise.solution.path.suffix}", folder / "solution"
        source.write_text(text, "utf-8")
        compiling: list[str | Path] = [*self.compiler, source, "-o", binary, *self.flags]
        compiling += ["-g", "-O0", "-w", "-idirafter", FALLBACK, "-lm"]
        status, output = run_tool(compiling, self.workspace)
        if status:
            raise CompileError(listed_errors([], [], output))
        if gdb:
            return [gdb, "-q", "-ex", f"tbreak {entry}", "-ex", "run", str(binary)]
        return [str(lldb), "-o", f"breakpoint set -o true -n {entry}", "-o", "run", str(binary)]

    def _file_and_entry(self, exercise: Exercise) -> tuple[str, str]:
        if exercise.interface and self.calls:
            return self.calls(exercise)
        input = json.dumps(exercise.input, ensure_ascii=False)
        return _PROGRAM.format(input=input, solution=included(exercise)), "main"


def included(exercise: Exercise) -> str:
    solution, comment = exercise.solution, "// Set breakpoints in the solution's own file."
    if exercise.is_whole_file:
        return f'{comment}\n#include "{solution.path.absolute()}"'
    return f'{comment}\n#line 1 "{solution.path.absolute()}"\n{solution.text}'
