"""Finds compilers and runtimes, asks them about themselves, and compiles through the cache."""

import errno
import os
import re
import resource
import shutil
import signal
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from judge.languages.cache import CacheWriteError, Key, cached_entry, files_of
from judge.languages.invisible import invisible_note
from judge.languages.shims import fixed_files
from judge.languages.tool_process import MAX_FILE_MB, run_tool
from judge.model.dependencies import Dependencies, StateOf, state_of
from judge.model.display import shorten
from judge.model.errors import JudgeError
from judge.model.files import unpack
from judge.model.job import Program
from judge.model.language import CompileError
from judge.model.limits import MB

_MAX_ERRORS = 5
_ERRORS = "errors.txt"
_MACHINE_FAULT = re.compile(
    "Killed|out of memory|memory exhausted|internal compiler error|Too many open files"
)


@dataclass(frozen=True)
class Compilation:
    """How a compiler ended."""

    status: int
    output: str
    dependencies: Dependencies = field(default_factory=Dependencies)


def find(*names: str) -> str | None:
    """Return the whole path of the first of the tools that is installed."""
    return next((os.path.abspath(found) for name in names if (found := shutil.which(name))), None)


def asked(tool: str, *question: str) -> str:
    """Return what the tool prints for these arguments, or an empty string if it fails.

    The answer is cached until the tool changes. A shim is asked every time, and in the current
    folder, by which a version manager chooses.
    """

    def ask() -> str:
        status, output = run_tool([tool, *question], Path.cwd())
        return "" if status else output

    def make(folder: Path) -> Dependencies:
        answer = ask()
        (folder / "answer").write_text(answer, "utf-8")
        return Dependencies() if answer else Dependencies.unknown()

    if (files := fixed_files(tool)) is None:
        return ask()
    key = [*question]
    for path in files:
        facts = path.stat()
        key += [str(path), str(path.resolve()), f"{facts.st_size} {facts.st_ctime_ns}"]
    try:
        return (cached_entry(key, make).folder / "answer").read_text("utf-8")
    except CacheWriteError:
        return ask()


def newest_cpp_standard(compiler: str) -> str:
    """Return the flag for C++23, which the sites use, or for C++20 if the compiler is too old."""
    knows_it = asked(compiler, "-std=gnu++2b", "-E", "-x", "c++", os.devnull)
    return "-std=gnu++2b" if knows_it else "-std=gnu++2a"


def cached_build(
    key: Key,
    sources: Mapping[str, bytes],
    build: Callable[[Path], Compilation],
    explain: Callable[[str], str],
    current_state: StateOf = state_of,
) -> Program:
    """Write the sources into a folder, `build` there, and return a program of the files left.

    A failure raises CompileError with the message that `explain` makes of the compiler's output.
    An error at a line of the source is cached too, unless `explain` raises JudgeError for it.
    """

    def make(folder: Path) -> Dependencies:
        unpack(sources, folder)
        outcome = build(folder)
        if not outcome.status:
            return outcome.dependencies
        _raise_if_unable_to_write(outcome)
        message = explain(outcome.output)
        if not _is_about_the_source(outcome):
            raise CompileError(message, Dependencies.unknown())
        (folder / _ERRORS).write_text(outcome.output, "utf-8")
        return outcome.dependencies

    entry = cached_entry([*key, *sources, *sources.values()], make, current_state)
    files = files_of(entry.folder)
    if _ERRORS in files:
        output = files[_ERRORS].decode()
        raise CompileError(explain(output), entry.dependencies, output)
    return Program(files=files, dependencies=entry.dependencies)


def raise_if_lacking(output: str, lacks: Mapping[str, str]) -> None:
    """Raise JudgeError if a compiler failed for want of something that a site has.

    `lacks` has a message for each pattern that tells of that. In it, `\\1` is the pattern's group.
    """
    for sign, message in lacks.items():
        if found := re.search(sign, output):
            raise JudgeError(found.expand(message))


def listed_errors(errors: list[tuple[str, str]], lines: list[str], output: str) -> str:
    """Return a message with the first errors, each with the user's own line under it.

    An error is a line's number and a text. Without any, the compiler's output is shown.
    """
    first = [(int(number), text) for number, text in [*dict.fromkeys(errors)][:_MAX_ERRORS]]
    parts = []
    for number, text in first:
        if 0 < number <= len(lines):
            line = shorten(lines[number - 1].strip(), 120)
            parts.append(f"line {number}: {shorten(text, 300)}\n    {line}")
        else:
            parts.append(shorten(text, 300))
    if not parts:
        parts.append(f"the compiler failed: {shorten(output.strip(), 600)}")
    if note := invisible_note(lines, [number for number, _ in first]):
        parts.insert(0, note)
    return "\n".join(parts)


def _is_about_the_source(failure: Compilation) -> bool:
    """Return whether the same compilation would fail again, as far as can be told."""
    names_a_line = re.search(r":\d", failure.output)
    return bool(failure.status > 0 and names_a_line and not _MACHINE_FAULT.search(failure.output))


def _raise_if_unable_to_write(outcome: Compilation) -> None:
    for number in (errno.ENOSPC, errno.EDQUOT):
        if os.strerror(number) in outcome.output:
            raise CacheWriteError(number)
    # A file past the judge's own limit is the solution's fault, but not one past a lower limit.
    _, user_limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    if user_limit != resource.RLIM_INFINITY and user_limit < MAX_FILE_MB * MB:
        is_named = re.search("File size limit exceeded|File too large", outcome.output)
        if is_named or outcome.status == -signal.SIGXFSZ:
            raise CacheWriteError(errno.EFBIG)
