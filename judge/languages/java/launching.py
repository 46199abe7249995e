"""Puts a compiled solution together with the command that starts its JVM."""

import json
import os
from dataclasses import dataclass

from judge.languages.java.compiling import library_names
from judge.languages.java.flags import Flags
from judge.languages.java.jdk import SETTINGS_FILES, Jvm
from judge.languages.toolchain import Build
from judge.model.data import Value
from judge.model.job import Launch, Probe, Program

# The old generation is as large as the limit, so that one array can fill it. Live data can fill
# the young generation too, so that is small: what is 5% over the limit must not fit.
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


@dataclass(frozen=True)
class Compiled:
    """A solution that has compiled. `runner/Runner.java` describes the arguments that it gets."""

    build: Build
    jvm: Jvm
    flags: Flags
    probe: Probe | None

    def as_program(self, main_classes: list[str]) -> Program:
        """Return the program that runs the first of the classes that has a main method."""
        return Program(
            probe=self.probe,
            is_stdio=True,
            files=self.build.files,
            launch=self._launch("program", ",".join(main_classes)),
            dependencies=self.build.dependencies,
        )

    def as_calls(self, task: str, class_name: str, members: list[dict[str, Value]]) -> Program:
        """Return the program that calls the members, as a "function", "class" or "iterator"."""
        return Program(
            probe=self.probe,
            files=self.build.files | {"members.json": json.dumps(members).encode()},
            launch=self._launch(task, class_name, "{folder}/members.json"),
            dependencies=self.build.dependencies,
        )

    def _launch(self, *task: str) -> Launch:
        libraries = [f"{{folder}}/{name}" for name in library_names(self.flags)]
        class_path = os.pathsep.join(["{folder}", *libraries])
        java = (self.jvm.command, *_HEAP, *_FLAGS, *self.flags.jvm, "-cp", class_path)
        return Launch(
            (*java, "judgerunner.Runner", _STACK_MB, "{probe}", *task),
            environment={"LC_ALL": "C.UTF-8"},
            reads=self.jvm.folders,
            tool="java",
            home_reads=SETTINGS_FILES,
            has_startup=True,
            spare_mb=_SPARE_MB,
            memory_sign="Terminating due to java.lang.OutOfMemoryError",
        )
