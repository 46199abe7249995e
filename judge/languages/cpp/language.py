"""C++, by g++ or clang++."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from judge.languages.c_syntax import SYNTAX
from judge.languages.cpp import caller, sanitized
from judge.languages.cpp.compiler import BINARY, Compiler
from judge.languages.cpp.diagnostics import explain
from judge.languages.cpp.installation import Installation
from judge.languages.cpp.launch import launch_of
from judge.languages.cpp.outline import outline_of
from judge.languages.cpp.site_libraries import raise_if_a_site_has_it
from judge.languages.cpp.starter import head_of, starter
from judge.languages.headers import FALLBACK
from judge.languages.preloading import CAN_PRELOAD, for_a_series
from judge.languages.sampling import build as sampling
from judge.languages.starters import stubs_of
from judge.languages.windows_habits import with_32_bit_long, without_windows_habits
from judge.model.debugger import Debugger
from judge.model.errors import JudgeError, logger
from judge.model.job import Probe, Program, Run, StackSample
from judge.model.language import CompileError, Function, Language, WeakSpot
from judge.model.limits import Limits
from judge.model.signature import ClassSignature, Interface, Signature
from judge.model.solution import Solution

_NO_SANITIZERS = "it does not compile with them; their libraries may need to be installed"


class Cpp(Language):
    probes = frozenset(Probe) - {Probe.MEMORY, Probe.TRACE}
    syntax = SYNTAX
    imported_limits = Limits(cpu_s=2, memory_mb=768)
    empty_program = "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n}\n"
    trivial_program = '#include <cstdio>\nint main() { std::puts("1"); }\n'
    trivial_function = "int echo(int n) { return n; }\n"

    @property
    def version(self) -> str:
        return self._installation.version

    @property
    def tools_key(self) -> tuple[str, ...]:
        return self._compiler.key

    @property
    def missing(self) -> str | None:
        return self._installation.missing

    def outline(self, solution: Solution) -> tuple[list[Function], str | None]:
        return outline_of(solution.text).functions, None

    def prepare_program(self, solution: Solution, probe: Probe | None = None) -> Program:
        text = without_windows_habits(solution.text.encode(), solution.name).decode()
        program = self._build(solution, caller.program_source(text), probe)
        return for_a_series(program, self._installation.path) if probe is Probe.SERIES else program

    def debugger(self) -> Debugger | None:
        from judge.languages.cpp.debugging import file_and_entry
        from judge.languages.native_debugging import NativeDebugger

        compiler = self._installation.path, self._installation.standard_flag
        return NativeDebugger(compiler, self.settings.flags, self.settings.folder, file_and_entry)

    def runs_series_of(self, solution: Solution) -> bool:
        return CAN_PRELOAD

    def prepare_calls(
        self, solution: Solution, signature: Interface, probe: Probe | None = None
    ) -> Program:
        if isinstance(signature, ClassSignature):  # It has too many members to list in an error.
            return self._build(solution, caller.class_source(solution.text, signature), probe, [])
        heads = [f"`{head_of(each)}`" for each in stubs_of(signature)]
        return self._build(solution, caller.function_source(solution.text, signature), probe, heads)

    def with_32_bit_long(self, solution: Solution) -> Solution | None:
        return with_32_bit_long(solution)

    def weak_spots(self, solution: Solution) -> list[WeakSpot]:
        from judge.languages.cpp.hash_tables import weak_spots_in  # Few runs get this far.

        flags = [flag for flag in self.settings.flags if flag.startswith("-stdlib=")]
        return weak_spots_in(solution.text, [self._installation.path, *flags], self.version)

    def starter(self, signature: Interface) -> str:
        return starter(signature)

    def stack_samples(self, program: Program, runs: Sequence[Run]) -> list[list[StackSample]]:
        from judge.languages.sampling.stacks import read_stacks  # Few runs need it.

        return read_stacks(program.files[BINARY], caller.SOLUTION_FILE, runs)

    def max_answer(self, solution: Solution, signatures: Sequence[Signature]) -> float:
        return outline_of(solution.text).max_answer(signatures)

    def _build(
        self, solution: Solution, source: str, probe: Probe | None, heads: list[str] | None = None
    ) -> Program:
        """Compile the source. `heads` declare what it calls, and are None for a program."""
        has_runner, is_sanitized = heads is not None, probe in (Probe.CRASH, Probe.SANITIZE)
        compiler = self._sanitizing_compiler if is_sanitized else self._compiler
        code_flags = self._counting_flags if probe in (Probe.COUNTS, Probe.BRANCHES) else []
        if is_sampled := probe in sampling.PROBES:
            sampling.require_addr2line()
            compiler, code_flags = self._sampling_compiler, [*sampling.CPP_LINKER_FLAGS]
        # Without the sanitizers a missing `return` is allowed, and its crash needs a line too.
        if is_sanitized and has_runner and self.settings.sanitizers:
            source = sanitized.refusing_missing_return(source, solution.text)
        beside = solution.path.absolute().parent
        parts = [sampling.SAMPLER] if is_sampled else []

        def explained(output: str) -> str:
            raise_if_a_site_has_it(output, lambda name: compiler.finds(name, beside))
            return explain(output, solution.lines, heads or [])

        def build_with(*flags: str) -> Program:
            all_flags = [*code_flags, *flags]
            return compiler.compile(source, beside, has_runner, explained, all_flags, parts)

        try:
            build = build_with() if has_runner else self._in_either_standard(solution, build_with)
        except CompileError as error:
            if is_sanitized and not sanitized.is_missing_return(str(error)):
                cause = str(error).partition("\n")[0]
                raise JudgeError(f"{_NO_SANITIZERS}: {cause}") from None
            raise
        launch = launch_of(self._installation, self.settings.flags, has_runner, probe)
        if is_sampled:
            launch = sampling.sampling_launch(launch)
        return replace(build, probe=probe, is_stdio=not has_runner, launch=launch)

    def _in_either_standard(
        self, solution: Solution, build_with: Callable[..., Program]
    ) -> Program:
        """Build a program as C++17 if it must be, since the contest sites offer that too."""
        try:
            return build_with()
        except CompileError as error:
            has_chosen = any(flag.startswith(("-std=", "--std")) for flag in self.settings.flags)
            if has_chosen or not (line := re.search(r"(?m)^line \d++", str(error))):
                raise
            try:
                build = build_with("-std=gnu++17", "-include", str(FALLBACK / "gets.h"))
            except (CompileError, JudgeError):  # What C++17 lacks says nothing about the file.
                raise error from None
        logger.warning(
            f"{solution.name} is compiled as C++17, since newer standards refuse its {line[0]}; "
            "choose C++17 on the site too"
        )
        return build

    @property
    def _counting_flags(self) -> list[str]:
        """The flags that make each basic block call the runner's counter."""
        flags = ["-fsanitize-coverage=trace-pc"]
        uses_sanitizers = any(flag.startswith("-fsanitize=") for flag in self.settings.flags)
        if self._installation.is_clang and not uses_sanitizers:
            flags.append("-fno-sanitize-link-runtime")  # It is not needed, and may be missing.
        return flags

    @cached_property
    def _installation(self) -> Installation:
        return Installation(self.settings.compiler)

    @cached_property
    def _compiler(self) -> Compiler:
        return Compiler(self._installation, self.settings.flags, self.settings.folder)

    @cached_property
    def _sanitizing_compiler(self) -> Compiler:
        flags, folder = [*self.settings.flags, *sanitized.FLAGS], self.settings.folder
        return Compiler(self._installation, flags, folder, sanitized.OWN_FLAGS, self._compiler)

    @cached_property
    def _sampling_compiler(self) -> Compiler:
        flags = [*self.settings.flags, *sampling.sampling_flags(self._installation.is_clang)]
        folder = self.settings.folder
        return Compiler(self._installation, flags, folder, runtime_from=self._compiler)
