"""Reads what a child left in its channels. The solution could write there, so none is trusted."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from judge.model.answers import Answers, LongAnswer, parse_answer
from judge.model.data import Value
from judge.model.job import Fault, Frame, Launch, frames_of
from judge.model.text import CHUNK, Text, TextFile

MAX_PRINTS = 8192  # This many bytes are kept, half from each end.
MAX_ALL_PRINTS = 2**20
_MAX_REPORT = 65536
_MAX_MESSAGE = 1000
_MAX_FRAMES = 40
_CANNOT_START = re.compile(
    r"error while loading shared libraries.*|version `GLIBC\S{1,40} not found"
    r"|UnsupportedClassVersionError|Error occurred during initialization of VM.*"
)
_STACK_START = re.compile(r"\n[ \t]*#0 ")

_DUMPED_DEPTH = 100  # faulthandler writes only this many frames, the innermost.
_DUMPED_FRAME = re.compile(r'File "<solution>", line (\d+) in (.*)')


@dataclass(frozen=True, slots=True)
class Report:
    """What a process told of its own run. `Run` describes the fields that it has too."""

    fault: Fault | None = None
    error: str = ""
    frames: tuple[Frame, ...] = ()
    variables: tuple[tuple[str, str], ...] = ()
    is_overflow: bool = False
    overhead_s: float = 0.0  # The CPU time that it spent on reading inputs and writing answers.
    notes: tuple[str, ...] = ()


_NO_REPORT = Report()


def read_answers(descriptor: int, size: int) -> tuple[Value, ...]:
    """Return the answers, which are a line of JSON each."""
    lines = os.pread(descriptor, size, 0).split(b"\n")[:-1]  # The last is empty, or was cut short.
    if size <= CHUNK:
        return tuple(map(parse_answer, lines))
    return Answers(LongAnswer(line) if len(line) > CHUNK else parse_answer(line) for line in lines)


def read_output(descriptor: int, size: int) -> Text:
    """Return what a program printed. A long text goes to a temporary file."""
    if size <= CHUNK:
        return os.pread(descriptor, size, 0).decode(errors="surrogateescape")
    return TextFile.temporary(os.pread(descriptor, CHUNK, at) for at in range(0, size, CHUNK))


def read_prints(descriptor: int, keeps_all: bool = False) -> str:
    """Return the prints, or both ends of them if they are long."""
    size, most = os.fstat(descriptor).st_size, MAX_ALL_PRINTS if keeps_all else MAX_PRINTS
    if size <= most:
        return os.pread(descriptor, size, 0).decode(errors="replace")
    half = most // 2
    start, end = os.pread(descriptor, half, 0), os.pread(descriptor, half, size - half)
    return (start + b"\n...\n" + end).decode(errors="replace")


def read_report(descriptor: int) -> Report:
    """Return what the runner's JSON records say, or else the stack that faulthandler dumped."""
    text = os.pread(descriptor, _MAX_REPORT, 0).decode(errors="replace")
    if not text:
        return _NO_REPORT
    dumped = [(int(line), function) for line, function in _DUMPED_FRAME.findall(text)]
    report = Report(frames=frames_of(dumped, is_cut=text.count("\n  File ") >= _DUMPED_DEPTH))
    with suppress(ValueError, LookupError, TypeError, ArithmeticError, RecursionError):
        for record in _records(text):
            if "overhead_s" in record:
                overhead_s = max(0.0, float(record["overhead_s"]))
                notes = tuple(map(str, record.get("notes", ())))
                report = replace(report, overhead_s=overhead_s, notes=notes)
            if "fault" in record and not report.fault:
                fault, error = Fault(record["fault"]), str(record["error"])
                frames = tuple(
                    Frame(int(line or 0), str(function), int(repeats))
                    for line, function, repeats in record["frames"]
                )
                variables = tuple((str(n), str(text)) for n, text in record.get("variables", ()))
                report = replace(report, fault=fault, error=error, frames=frames)
                report = replace(report, variables=variables)
    return report


def read_samples(descriptor: int) -> str:
    """Return all that a sampler wrote among the reports. The limit on output bounds it."""
    return os.pread(descriptor, os.fstat(descriptor).st_size, 0).decode(errors="replace")


def read_crash(descriptor: int, launch: Launch) -> Report:
    """Return what the last prints of a program that ended badly tell of the cause."""
    start = max(os.fstat(descriptor).st_size - CHUNK, 0)
    text = os.pread(descriptor, CHUNK, start).decode(errors="replace")
    if cause := _CANNOT_START.search(text):
        message = f"the program cannot start here; install its toolchain: {cause[0]}"
        return Report(Fault.JUDGE, message)
    if launch.memory_sign and re.search(launch.memory_sign, text):
        return Report(Fault.MEMORY, "an allocation failed")
    if not launch.error_sign or not (said := re.search(launch.error_sign, text, re.MULTILINE)):
        return Report()
    # A C++ exception is printed as `'name'`, and on the next line `what(): message`.
    words = said[said.lastindex or 0].replace("'\n", ":").split()
    error = " ".join(words).replace(" what():", "")
    if error.count("'") % 2:
        error = error.removesuffix("'")
    frames = _printed_frames(text[said.start() :], launch.frame_sign)
    if launch.line_sign and (line := re.search(launch.line_sign, text)):
        frames = (Frame(int(line[1]), ""),)
    failure = Report(Fault.EXCEPTION, error[:_MAX_MESSAGE], frames[-_MAX_FRAMES:])
    if launch.finding_sign and re.match(launch.finding_sign, text[said.start() :]):
        is_overflow = bool(launch.overflow_sign and re.search(launch.overflow_sign, error))
        return replace(failure, fault=Fault.FINDING, is_overflow=is_overflow)
    return failure


def _records(text: str) -> Iterator[dict[str, Any]]:
    """Yield the JSON objects with which the text begins."""
    while (text := text.lstrip()).startswith("{"):
        record, end = json.JSONDecoder().raw_decode(text)
        yield record
        text = text[end:]


def _printed_frames(text: str, pattern: str) -> tuple[Frame, ...]:
    """Read the first stack, which is where it failed. Later ones tell where memory came from."""
    stacks = _STACK_START.split(text, maxsplit=2)[1:]
    if not stacks or not pattern:
        return ()
    calls = re.finditer(pattern, "#0 " + stacks[0])
    return frames_of([(int(call["line"]), call["function"].strip()) for call in calls])
