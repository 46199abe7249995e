"""Reads a problem as Competitive Companion sends it, which is also how cph stores one."""

import json
import math
from dataclasses import dataclass, replace
from pathlib import Path

from judge.model.data import Value
from judge.model.errors import InputError, located
from judge.model.files import read_file
from judge.model.limits import Limits, parse_megabytes, parse_seconds
from judge.model.problem import Case, Problem

MAX_MB = 16
MAX_SAMPLES = 1000
DIALOGUES = "dialogues"  # The samples of an interactive problem go here, since they are no cases.


@dataclass(frozen=True)
class Sample:
    input: str
    answer: str | None


@dataclass(frozen=True)
class SentProblem:
    title: str
    group: str  # This names the site and the contest.
    url: str
    limits: Limits
    samples: tuple[Sample, ...]
    is_interactive: bool
    uses_files: bool  # The site has its solutions read or write files with given names.


def is_cph_file(path: Path) -> bool:
    return path.suffix.casefold() == ".prob"


def was_sent_as_interactive(problem: Problem) -> bool:
    return (problem.path.parent / DIALOGUES).is_dir()


def read_cph_file(path: Path) -> SentProblem:
    with located(path):
        return parse_sent_problem(read_file(path, MAX_MB))


def read_cph_cases(path: Path, problem: Problem) -> list[Case]:
    sent = read_cph_file(path)
    if not sent.samples:
        raise InputError("has no tests; add one in cph", path)
    with located(path):
        inputs = [problem.task.read_input_file(each.input, problem.id) for each in sent.samples]
    return [
        Case(f"test {number}", input, sample.answer, path)
        for number, (input, sample) in enumerate(zip(inputs, sent.samples, strict=True), 1)
    ]


def parse_sent_problem(content: bytes) -> SentProblem:
    try:
        fields = json.loads(content)
    except json.JSONDecodeError as error:
        raise InputError(f"is not JSON ({error.msg}); correct it", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise InputError("is not JSON in UTF-8; correct it") from None
    if not isinstance(fields, dict) or not isinstance(fields.get("tests"), list):
        raise InputError("is not a problem; it needs a list 'tests'")
    if len(fields["tests"]) > MAX_SAMPLES:
        raise InputError(f"has over {MAX_SAMPLES:,} tests; remove some")
    streams = [fields.get(key) for key in ("input", "output")]
    return SentProblem(
        title=_line(fields, "name"),
        group=_line(fields, "group"),
        url=_line(fields, "url"),
        limits=_limits(fields),
        samples=tuple(_sample(test, number) for number, test in enumerate(fields["tests"], 1)),
        is_interactive=fields.get("interactive") is True,
        uses_files=any(isinstance(s, dict) and s.get("type") in ("file", "regex") for s in streams),
    )


def _line(fields: dict[str, Value], key: str) -> str:
    text = fields.get(key) or ""
    if not isinstance(text, str):
        raise InputError(f"has a '{key}' that is not text; correct it")
    return "".join(filter(str.isprintable, " ".join(text.split())))[:500]


def _sample(test: Value, number: int) -> Sample:
    input, answer = (test.get("input"), test.get("output")) if isinstance(test, dict) else (0, 0)
    if not isinstance(input, str) or not isinstance(answer, str | None):
        raise InputError(f"lacks the text 'input' or 'output' in test {number}; correct it")
    # An answer that the user has not typed in yet is stored as an empty one.
    return Sample(_as_file(input), _as_file(answer) if answer else None)


def _as_file(text: str) -> str:
    text = text.encode(errors="replace").decode().replace("\r\n", "\n")
    return text if text.endswith("\n") or not text else text + "\n"


def _limits(fields: dict[str, Value]) -> Limits:
    """A page that states no limit gives null or 0, and then the default holds."""
    limits = Limits()
    if milliseconds := _amount(fields, "timeLimit"):
        limits = replace(limits, cpu_s=parse_seconds(f"{milliseconds / 1000:f}"))
    if megabytes := _amount(fields, "memoryLimit"):
        limits = replace(limits, memory_mb=parse_megabytes(f"{megabytes:f}"))
    return limits


def _amount(fields: dict[str, Value], key: str) -> float:
    try:
        amount = float(fields.get(key) or 0)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"has a '{key}' that is no number; correct it") from None
    return amount if math.isfinite(amount) and amount > 0 else 0
