"""Builds and runs the validators that a package brings, and builds a user's programs of their kind.

They are trusted as `problem.py` is, so they run under limits, but unconfined. They may have several
files and follow the format's own rules, so they are not built as solutions are.
"""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judge.formats.packages.metadata import Metadata
from judge.languages.cache import CacheWriteError, cached
from judge.languages.toolchain import asked, find, run_tool
from judge.model.display import shorten
from judge.model.errors import InputError, JudgeError, location
from judge.model.files import read_file
from judge.model.problem import Case
from judge.model.solution import MAX_SOURCE_MB
from judge.model.text import Text, TextFile, chunks_of, open_text, size_of

ACCEPTED_STATUS = 42
WRONG_STATUS = 43
_MAX_MESSAGE = 2000
_MAX_BINARY_MB = 64
_FOLDER = "{folder}"  # In a command that runs a validator, this stands for where it was built.
_INCLUDE = re.compile(rb'(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n\0]{1,200}\.h\w*)[">]')


@dataclass(frozen=True)
class _Commands:
    build: list[str]  # This is empty if there is nothing to build.
    run: list[str]


def find_validators(package: Path, metadata: Metadata) -> list[Path]:
    """Return the files or folders of the validators, or none if the default one is to be used."""
    found = sorted(package.glob("output_validators/[!.]*"))
    if (single := package / "output_validator").is_dir():
        inside = list(single.glob("[!.]*"))
        found = inside if len(inside) == 1 and inside[0].is_dir() else [single]
    if found and not metadata.asks_for_custom_validator:
        if metadata.is_legacy:
            text = "is not used, since problem.yaml lacks 'validation: custom'"
            metadata.config.warnings.add(text, found[0])
            return []
        metadata.config.warn_unused("validation", "this format uses any validator that is there")
    return found


def build_validator(program: Path, metadata: Metadata) -> list[str]:
    """Build the validator, unless it is cached, and return the command that runs it."""
    paths = sorted(program.rglob("*")) if program.is_dir() else [program]
    top = program if program.is_dir() else program.parent
    files = {
        str(path.relative_to(top)): metadata.with_constants(path.read_bytes())
        for path in paths
        if path.is_file()
    }
    if program.is_file():
        files |= _headers(files[program.name], [program.parent])
    return _build(files, f"the validator {location(program)}")


def build_own_program(path: Path, role: str) -> list[str]:
    """Return the command that runs a user's one file, whose `role` is a word such as "interactor".

    Its headers, such as `testlib.h`, may lie beside it or in any folder above. Raise InputError if
    it cannot be built.
    """
    source, whole_path = read_file(path, _MAX_BINARY_MB), path.absolute()
    if path.suffix.lower() in (".py", ".py3"):
        return [sys.executable, "-B", str(whole_path)]  # It may import the files beside it.
    if source.startswith((b"#!", b"\x7fELF")) or (not path.suffix and os.access(path, os.X_OK)):
        files = {"run": source}
    else:
        files = {path.name: source} | _headers(source, list(whole_path.parents))
    try:
        return _build(files, f"the {role} {location(path)}")
    except CacheWriteError:
        raise
    except JudgeError as error:
        raise InputError(str(error)) from None


def _headers(source: bytes, folders: list[Path]) -> dict[str, bytes]:
    """Return the headers in these folders that the source includes, and those that they include."""
    headers: dict[str, bytes] = {}
    waiting = [source]
    while waiting:
        for name in _included_names(waiting.pop()):
            found = [path for folder in folders if (path := folder / name).is_file()]
            if found and name not in headers:
                headers[name] = read_file(found[0], MAX_SOURCE_MB)
                waiting.append(headers[name])
    return headers


def _included_names(source: bytes) -> Iterator[str]:
    for name in map(os.fsdecode, _INCLUDE.findall(source)):
        if not os.path.isabs(name):
            yield os.path.normpath(name)


def _build(files: dict[str, bytes], what: str) -> list[str]:
    # The files lie so deep that a header such as `../testlib.h` is still inside the cache's entry.
    inner = "in/" * max((name.count("../") for name in files), default=0)
    commands = _commands_for(list(files), what)

    def make(entry: Path) -> None:
        folder = entry / inner
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            (folder / name).chmod(0o700)
        if commands.build:
            status, output = run_tool(commands.build, folder, is_capped=False)
            if status:
                raise JudgeError(f"{what} does not build: {shorten(output, 600)}")

    uses_compiler = commands.build and Path(commands.build[0]).is_absolute()
    version = asked(commands.build[0], "--version") if uses_compiler else ""
    folder = cached([version, *commands.build, *files, *files.values()], make)
    return [word.replace(_FOLDER, str(folder / inner)) for word in commands.run]


def _commands_for(names: list[str], what: str) -> _Commands:
    """Return how a validator with these files is built and run, by the first rule that fits."""

    def ending_in(*endings: str) -> list[str]:
        return [name for name in names if name.endswith(endings)]

    def tool(*choices: str) -> str:
        if found := find(*choices):
            return found
        raise JudgeError(f"{what} needs {choices[0]}; install it")

    run_binary = [f"{_FOLDER}/run"]
    if "build" in names:
        return _Commands(["./build"], run_binary)
    if "run" in names:
        return _Commands([], run_binary)
    if sources := ending_in(".cpp", ".cc", ".cxx", ".c++", ".C"):
        compiler = tool("g++", "clang++")
        return _Commands(
            [compiler, "-std=gnu++20", "-O2", "-w", "-I.", *sources, "-o", "run"], run_binary
        )
    if sources := ending_in(".c"):
        return _Commands([tool("cc"), "-O2", "-w", *sources, "-o", "run", "-lm"], run_binary)
    if sources := ending_in("__main__.py") or ending_in("main.py") or ending_in(".py", ".py3"):
        return _Commands([], [sys.executable, "-B", f"{_FOLDER}/{sources[0]}"])
    if len(sources := ending_in(".java")) == 1:
        main_class = Path(sources[0]).stem
        return _Commands([tool("javac"), *sources], [tool("java"), "-cp", _FOLDER, main_class])
    raise JudgeError(f"the language of {what} is not supported; use C, C++, Java or Python")


def run_validator(command: list[str], input: Text, case: Case, output: Text) -> bool | str:
    """Return True if the validator accepts the output, and else its reason."""
    input_file, answer_file = as_plain_file(input), as_plain_file(case.expected)
    output_file = output
    if isinstance(output, str):  # It gets the very bytes that were printed.
        output_file = TextFile.temporary(iter([output.encode(errors="surrogateescape")]))
    with tempfile.TemporaryDirectory() as folder, open_text(output_file) as stdin:
        paths = [str(input_file.path.absolute()), str(answer_file.path.absolute()), f"{folder}/"]
        status, printed = run_tool([*command, *paths, *case.flags], Path(folder), False, stdin)
        message = feedback_in(Path(folder)) or printed.strip()
    if status == ACCEPTED_STATUS:
        return True
    if status == WRONG_STATUS:
        return message or "the output validator rejects it"
    raise JudgeError(f"the output validator ended with status {status}: {shorten(message, 600)}")


def feedback_in(folder: Path) -> str:
    """Return the validator's message for the judges, or else the one for the team."""
    for path in (folder / "judgemessage.txt", folder / "teammessage.txt"):
        if path.is_file() and (text := path.read_text(errors="replace")[:_MAX_MESSAGE].strip()):
            return text
    return ""


def as_plain_file(text: Text) -> TextFile:
    """Return the text as a file without a BOM or CRLF, which is how a submission gets its input."""
    if isinstance(text, TextFile) and sum(map(len, chunks_of(text))) == size_of(text):
        return text
    return TextFile.temporary(chunks_of(text))
