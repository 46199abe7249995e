"""What a build needs so that its stack can be sampled."""

import sys
from dataclasses import replace
from pathlib import Path

from judge.languages.toolchain import find
from judge.model.errors import JudgeError
from judge.model.job import Launch, Probe

SAMPLER = Path(__file__).absolute().with_name("sampler.c")
CPP_LINKER_FLAGS = ("-Wl,--wrap=__cxa_begin_catch",)  # The sampler says why.
PROBES = frozenset([Probe.STACK, Probe.TIME])


def sampling_flags(is_clang: bool) -> list[str]:
    """Return the flags that follow the user's. The optimizer's level stays as it is."""
    # Some versions of GNU addr2line miss the inlined calls in clang's DWARF 5.
    flags = ["-gdwarf-4", "-fasynchronous-unwind-tables"]
    flags.append("-fno-optimize-sibling-calls")  # A tail call would leave no trace of its line.
    if is_clang:
        return [*flags, "-g1", "-fdebug-info-for-profiling"]  # addr2line needs the whole names.
    flags.append("-fno-ipa-icf")  # Functions with equal code would share their lines.
    # At -g1, GCC leaves out the lambdas that it inlines. Variables and types only cost time.
    return [*flags, "-g2", "-fno-var-tracking", "-femit-struct-debug-baseonly"]


def sampling_launch(launch: Launch) -> Launch:
    """Return the launch that tells the sampler its probe."""
    return replace(launch, environment=launch.environment | {"JUDGE_PROBE": "{probe}"})


def require_addr2line() -> str:
    """Return the tool that turns addresses into lines, or raise JudgeError."""
    if sys.platform != "linux":
        raise JudgeError("compiled code can be sampled only on Linux")
    if tool := find("addr2line", "llvm-addr2line"):
        return tool
    raise JudgeError("addr2line is missing; install it (apt install binutils)")
