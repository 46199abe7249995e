"""How the JVM is started under the limits."""

import os
from collections.abc import Sequence

from judge.languages.java.compiling import library_names
from judge.languages.java.flags import Flags
from judge.languages.java.jdk import SETTINGS_FILES, Jvm
from judge.model.job import Launch

# The old generation is as large as the limit, so that one array can fill it. Live data can fill
# the young generation too, so keep that small: data that is 5% over the limit must not fit.
_HEAP = (
    "-XX:+UseSerialGC",
    "-Xmx{memory*1.04+2}m",
    "-Xmn{memory*0.04+2}m",
    "-Xms{memory*0.54+2}m",
    "-XX:+ExitOnOutOfMemoryError",
)
_FLAGS = (
    "-XX:+IgnoreUnrecognizedVMOptions",  # JDK 8 has no -Xlog.
    "-Xlog:disable",
    "-XX:+DisplayVMOutputToStderr",
    "-XX:-UsePerfData",
    "-XX:CICompilerCount=2",  # Otherwise the JIT compiler has more threads on more cores.
    "-Xss64m",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
    "-DONLINE_JUDGE=true",
    "-Duser.language=en",
)
_STACK_MB = "{memory*0.25}"
_SPARE_MB = 96


def launch_of(jvm: Jvm, flags: Flags, task: Sequence[str], is_series: bool) -> Launch:
    """`runner/Runner.java` describes the words of the task."""
    libraries = [f"{{folder}}/{name}" for name in library_names(flags)]
    class_path = os.pathsep.join(["{folder}", *libraries])
    # A series loads its classes anew for each input, so optimizing them would be wasted.
    quick = ["-XX:TieredStopAtLevel=1"] if is_series else []
    java = (jvm.command, *_HEAP, *_FLAGS, *quick, *flags.jvm, "-cp", class_path)
    return Launch(
        (*java, "judgerunner.Runner", _STACK_MB, "{probe}", *task),
        environment={"LC_ALL": "C.UTF-8"},
        reads=jvm.folders,
        tool="java",
        home_reads=SETTINGS_FILES,
        has_startup=True,
        spare_mb=_SPARE_MB,
        memory_sign="Terminating due to java.lang.OutOfMemoryError",
    )
