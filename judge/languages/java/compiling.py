"""Compiles a solution and the runner with javac, and explains the errors."""

import os
import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from judge.languages.java.flags import Flags
from judge.languages.java.jdk import Jdk
from judge.languages.tool_process import MAX_MB, run_tool
from judge.languages.toolchain import Compilation, cached_build, listed_errors, raise_if_lacking
from judge.model.dependencies import Dependencies
from judge.model.job import Program

# javac compiles a class from one of these folders only if the solution uses it.
LIBRARY = Path(__file__).with_name("library")
NODES = Path(__file__).with_name("nodes")

_RUNNER = Path(__file__).with_name("runner")
_FLAGS = ("-encoding", "UTF-8", "-nowarn", "-proc:none", "-g", "-XDstringConcat=inline")
_ALL_ERRORS = ("-Xmaxerrs", "2000")  # A build with many edits needs to know each that is refused.
# These are for the JVM that javac itself runs on. They make it start sooner.
_OWN_JVM_FLAGS = (f"-J-Xmx{MAX_MB}m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1")
_ERROR = re.compile(r"^(.*\.java):(\d+): error: (.*)(?:\n.*\n.*\n +symbol: +(.*))?", re.MULTILINE)
_LACKS = {
    "error: package ac_library does not exist": (
        "AtCoder's ac_library is not installed here; get the jar of ac-library-java, and put "
        "'java: {flags: -cp ac_library.jar}' in judge.yaml"
    )
}


def compile_solution(
    jdk: Jdk, flags: Flags, text: str, provided: Sequence[Path], lines: list[str], generated: str
) -> Program:
    """Return all that the JVM needs to run the adapted text, or raise CompileError.

    The folders of sources in `provided` are searched after the user's own. Errors quote `lines`.
    `generated` is the source of any classes that only this problem provides.
    """
    own_sources = {"Solution.java": text} | ({"Provided.java": generated} if generated else {})
    own = _javac(jdk, flags, own_sources, provided, lines)
    sources = {path.name: path.read_text("utf-8") for path in sorted(_RUNNER.glob("*.java"))}
    runner = _javac(jdk, Flags(_RUNNER), sources, [], [])
    return replace(own, files=own.files | _library_files(flags) | runner.files)


def library_names(flags: Flags) -> list[Path]:
    """Return where each entry of the class path is among a program's files."""
    return [Path(f"class-path-{index}") for index in range(len(flags.class_path))]


def _library_files(flags: Flags) -> dict[str, bytes]:
    """Return the jars and classes of the class path. They travel with the solution's own."""
    files = {}
    for name, entry in zip(library_names(flags), flags.class_path, strict=True):
        for path in _contents([entry], ".class"):
            if path.is_file():
                files[str(name / path.relative_to(entry))] = path.read_bytes()
    return files


def _contents(entries: Iterable[Path], suffix: str) -> list[Path]:
    """Return the entries, and under them the packages' folders and the files with the suffix."""
    paths = []
    for entry in entries:
        paths.append(entry)
        for folder, subfolders, names in os.walk(entry):
            subfolders[:] = sorted(name for name in subfolders if name.isidentifier())
            paths += [Path(folder, name) for name in subfolders]
            paths += [Path(folder, name) for name in sorted(names) if name.endswith(suffix)]
    return paths


def _javac(
    jdk: Jdk, flags: Flags, sources: dict[str, str], provided: Sequence[Path], lines: list[str]
) -> Program:
    options = _options(jdk, flags, provided)

    def build(into: Path) -> Compilation:
        began_ns = time.time_ns()
        paths = [into / name for name in sources]
        # The locale decides which file names javac can spell. The first class path keeps it from
        # searching the workspace or $CLASSPATH, and the user's own replaces it.
        javac = ["env", "LC_ALL=C.UTF-8", str(jdk.compiler), *_OWN_JVM_FLAGS]
        command: list[str | Path] = [*javac, "-cp", into, *options, "-d", into, *paths]
        status, output = run_tool(command, flags.folder)
        for path in paths:
            path.unlink()
        searched = _contents(flags.class_path, ".class") + _contents(flags.source_path, ".java")
        return Compilation(status, output, Dependencies.on([*flags.consulted, *searched], began_ns))

    key = [str(jdk.compiler), jdk.version, *options]
    key += [path.read_text("utf-8") for path in _contents(provided, ".java") if path.is_file()]
    if flags.compiler or flags.consulted:  # They may hold relative paths.
        key += map(str, [flags.folder, *flags.consulted])
    files = {name: text.encode(errors="replace") for name, text in sources.items()}
    return cached_build(key, files, build, lambda output: _explain(output, lines))


def _options(jdk: Jdk, flags: Flags, provided: Sequence[Path]) -> list[str]:
    options = [*_FLAGS, *_ALL_ERRORS, *flags.compiler]
    if not flags.sets_version:
        options += jdk.release_flags
    if flags.class_path:
        options += ["-cp", os.pathsep.join(map(str, flags.class_path))]
    if source_path := [*flags.source_path, *provided]:
        options += ["-sourcepath", os.pathsep.join(map(str, source_path))]
    return options


def _explain(output: str, lines: list[str]) -> str:
    raise_if_lacking(output, _LACKS)
    errors = []
    for path, line, error, symbol in _ERROR.findall(output):
        message = f"{error}: {symbol}" if symbol else error
        if Path(path).name == "Solution.java":
            errors.append((line, message))
        else:
            errors.append(("0", f"{Path(path).name}, line {line}: {message}"))
    return listed_errors(errors, lines, output)
