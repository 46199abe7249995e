"""C, for programs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from judge.languages.c_syntax import SYNTAX
from judge.languages.preloading import CAN_PRELOAD, for_a_series
from judge.languages.sampling import build as sampling
from judge.languages.template import FLAGS, RULE, TemplateLanguage
from judge.languages.windows_habits import with_32_bit_long, without_windows_habits
from judge.model.debugger import Debugger
from judge.model.job import Launch, Probe, Program, Run, StackSample
from judge.model.limits import Limits
from judge.model.solution import Solution

_STANDARD = "-std=gnu17"


class _SampledLanguage(TemplateLanguage):
    """A language whose compiler takes GCC's flags, so that the sampler can be linked in."""

    syntax = SYNTAX
    probes = sampling.PROBES

    def prepare_program(self, solution: Solution, probe: Probe | None = None) -> Program:
        if probe is Probe.SERIES:
            compiler = self._located(self.compile_command[0])
            return for_a_series(super().prepare_program(solution, probe), compiler)
        if probe not in sampling.PROBES:
            return super().prepare_program(solution, probe)
        sampling.require_addr2line()
        flags = sampling.sampling_flags(is_clang="clang" in self.version)
        compiler, *arguments = self.compile_command
        sampled = replace(
            self,
            # The last source is the one whose headers the compiler reports.
            compile_command=(compiler, sampling.SAMPLER.name, *arguments, *flags),
            support_files={sampling.SAMPLER.name: sampling.SAMPLER.read_bytes()},
            launch=sampling.sampling_launch(self.launch),
        )
        return TemplateLanguage.prepare_program(sampled, solution, probe)

    def debugger(self) -> Debugger | None:
        from judge.languages.native_debugging import NativeDebugger

        compiler = self._located(self.compile_command[0]), _STANDARD
        return NativeDebugger(compiler, self.settings.flags, self.settings.folder)

    def runs_series_of(self, solution: Solution) -> bool:
        return CAN_PRELOAD

    def with_32_bit_long(self, solution: Solution) -> Solution | None:
        return with_32_bit_long(solution)

    def stack_samples(self, program: Program, runs: Sequence[Run]) -> list[list[StackSample]]:
        from judge.languages.sampling.stacks import read_stacks  # Few runs need it.

        return read_stacks(program.files["solution"], self._source_name, runs)

    def _source_of(self, solution: Solution) -> bytes:
        return without_windows_habits(solution.source, solution.name)


C = partial(
    _SampledLanguage,
    version_command=("gcc", "--version"),
    compile_command=(
        *("gcc", _STANDARD, "-O2", "-DONLINE_JUDGE"),
        *("-iquote", "{beside}", "-MD", "-MF", RULE),
        *("{source}", "-o", "{binary}", FLAGS, "-lm"),
    ),
    run_command=("{binary}",),
    install_hint="apt install gcc",
    imported_limits=Limits(cpu_s=2, memory_mb=768),
    trivial_program='#include <stdio.h>\nint main(void) { puts("1"); }\n',
    empty_program="#include <stdio.h>\n\nint main(void) {\n}\n",
    lacks={
        r"fatal error: '?gmp\.h\b": (
            "<gmp.h> is not installed here; install GMP (apt install libgmp-dev), and put "
            "'c: {flags: -lgmp}' in judge.yaml"
        )
    },
    launch=Launch(
        stack_share=0.9,
        error_sign=r"(Assertion .{1,300} failed)",
        line_sign=r"solution\.c:(\d+): .{0,300}Assertion",
    ),
)
