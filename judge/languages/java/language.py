"""Makes a Java file ready to run: adapts it, compiles it, and tells the runner what to call."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from judge.inputs.hostile_keys import against_two_pivots
from judge.languages.counters import with_counters
from judge.languages.java import compiling, source, starter
from judge.languages.java.flags import read_flags
from judge.languages.java.jdk import Jdk
from judge.languages.java.launching import launch_of
from judge.languages.java.outline import main_classes, outline_of, parse
from judge.languages.java.provided import oracle_class, provided_source
from judge.languages.java.syntax import SYNTAX
from judge.model.debugger import Debugger
from judge.model.errors import JudgeError
from judge.model.job import Probe, Program
from judge.model.language import CompileError, Function, Language, WeakSpot
from judge.model.limits import Limits
from judge.model.signature import Interface, Signature, first_call
from judge.model.solution import Solution

_SAFE_SORT_SINCE = 14
_COUNTERS = "\nclass JudgeCounters {{ static final long[] all = new long[{}]; }}"
_OUTLASTS_ITS_CLASSES = re.compile(r"FileDescriptor|/dev/std|ShutdownHook|setProperty|setDefault")


class Java(Language):
    probes = frozenset([Probe.CLOCK, Probe.COUNTS, Probe.BRANCHES])
    syntax = SYNTAX
    imported_limits = Limits(cpu_s=3, memory_mb=512)
    empty_program = starter.PROGRAM
    trivial_program = (
        "public class Main { public static void main(String[] args) { System.out.println(1); } }"
    )
    trivial_function = "class Solution { public int echo(int n) { return n; } }"

    @cached_property
    def _jdk(self) -> Jdk:
        return Jdk(self.settings)

    @property
    def version(self) -> str:
        return self._jdk.version

    @property
    def missing(self) -> str | None:
        return self._jdk.missing

    def outline(self, solution: Solution) -> tuple[list[Function], str | None]:
        return outline_of(solution.text).functions, None

    def debugger(self) -> Debugger | None:
        from judge.languages.java.debugging import Jdb

        return Jdb(self._jdk, read_flags(self.settings))

    def runs_series_of(self, solution: Solution) -> bool:
        return not _OUTLASTS_ITS_CLASSES.search(solution.text)

    def weak_spots(self, solution: Solution) -> list[WeakSpot]:
        runtime = self._jdk.runtime
        if runtime and runtime.major < _SAFE_SORT_SINCE and "Arrays.sort" in solution.text:
            remedy = "shuffle the array first, or choose Java 17 or later"
            return [WeakSpot("the worst order for Arrays.sort", remedy, against_two_pivots)]
        return []

    def prepare_program(self, solution: Solution, probe: Probe | None = None) -> Program:
        text = source.as_program(solution.text)
        compiled = self._compile(solution, text, [compiling.LIBRARY])
        classes = main_classes(parse(solution.text), solution.path.stem)
        if not classes:
            raise CompileError("no entry point: define public static void main(String[] args)")
        return replace(self._launched(compiled, probe, "program", ",".join(classes)), is_stdio=True)

    def prepare_calls(
        self, solution: Solution, signature: Interface, probe: Probe | None = None
    ) -> Program:
        text = source.as_callable(solution.text)
        outline = outline_of(text)
        first = first_call(signature)
        generated = provided_source(first, outline.outermost_names)
        if probe in (Probe.COUNTS, Probe.BRANCHES):
            has_branches = probe is Probe.BRANCHES
            text, count = with_counters(parse(text), text, "JudgeCounters.all", has_branches)
            text += _COUNTERS.format(count)
        compiled = self._compile(solution, text, [compiling.LIBRARY, compiling.NODES], generated)
        calls = outline.calls(signature)
        if first.oracle:
            calls.members[0]["oracle_class"] = oracle_class(first.oracle)
        files = compiled.files | {"members.json": json.dumps(calls.members).encode()}
        task = calls.kind, "$".join(calls.owners), "{folder}/members.json"
        return self._launched(replace(compiled, files=files), probe, *task)

    def starter(self, signature: Interface) -> str:
        return starter.starter(signature)

    def max_answer(self, solution: Solution, signatures: Sequence[Signature]) -> float:
        return outline_of(solution.text).max_answer(signatures)

    def _compile(
        self, solution: Solution, text: str, provided: list[Path], generated: str = ""
    ) -> Program:
        """Compile the solution's adapted text, with the folders of sources that it is given."""
        if self._jdk.runtime is None:
            raise JudgeError(self.missing)
        flags = read_flags(self.settings)
        return compiling.compile_solution(
            self._jdk, flags, text, provided, solution.lines, generated
        )

    def _launched(self, compiled: Program, probe: Probe | None, *task: str) -> Program:
        assert self._jdk.runtime
        launch = launch_of(
            self._jdk.runtime, read_flags(self.settings), task, probe is Probe.SERIES
        )
        return replace(compiled, probe=probe, launch=launch)
