"""Reads cases that are pasted text, with no YAML around them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.formats.yaml_file import MAX_FILE_MB
from judge.model.display import count
from judge.model.errors import InputError, located
from judge.model.files import read_text_file
from judge.model.nodes import Scalar
from judge.model.problem import Case, Problem

LEETGO_FILE = "testcases.txt"

# A failed submission starts with its verdict, and any other labelled case with its input.
_VERDICT = r"Wrong Answer|\w+ Limit Exceeded|Runtime Error|解答错误|超出\w+限制|执行出错"
_INPUT = r"(?:Last Executed )?Input|(?:最后执行的)?输入"
_LABEL = re.compile(rf"(?i)\s*(?:(?P<verdict>{_VERDICT})|{_INPUT})\s*(?:[:\uff1a]|$)")
_NO_VALUE = re.compile(r"(?i)\s*(?:$|#|//|(?:Example|示例) ?\d*[:\uff1a]?\s*$|target_case:)")


def read_inputs(texts: Sequence[str], problem: Problem) -> list[Case]:
    """Return a case for each text that was given with `--input`."""
    cases = []
    for number, text in enumerate(texts, 1):
        name = f"input {number}" if len(texts) > 1 else "input"
        try:
            cases.append(Case(name, *problem.task.read_case(Scalar(0, text), None), is_given=True))
        except InputError as error:
            raise InputError(f"--input: {error.message}") from None
    return cases


def read_pasted_cases(path: Path, problem: Problem) -> list[Case]:
    """Read labelled cases, as leetgo writes them, or else one value from each line."""
    numbered = enumerate(read_text_file(path, MAX_FILE_MB).splitlines(), 1)
    lines = [(number, line) for number, line in numbered if not _NO_VALUE.match(line)]
    with located(path):
        is_labelled = any(_LABEL.match(line) for _, line in lines)
        texts = list(_labelled(lines) if is_labelled else _one_value_a_line(lines, problem))
        if not texts:
            raise InputError("has no cases; write each argument on a line of its own", line=1)
        return [
            Case(f"{path.name} #{index}", *problem.task.read_case(text, None), path, text.line)
            for index, text in enumerate(texts, 1)
        ]


def _labelled(lines: list[tuple[int, str]]) -> Iterator[Scalar]:
    groups: list[list[tuple[int, str]]] = []
    awaits_input = False
    for number, line in lines:
        if label := _LABEL.match(line):
            if label["verdict"] or not awaits_input:
                groups.append([])
            awaits_input = bool(label["verdict"])
        if groups:  # A title may stand before the first case.
            groups[-1].append((number, line))
    return map(_joined, groups)


def _one_value_a_line(lines: list[tuple[int, str]], problem: Problem) -> Iterator[Scalar]:
    entry, *methods = problem.task.signatures
    size = 2 if methods else len(entry.parameters)  # A class has its calls and their arguments.
    if size == 0 or all(len(re.findall(r"\w\s*=", line)) >= size for _, line in lines):
        size = 1  # Each line names all the arguments of one case.
    if len(lines) % size:
        fault = f"has {count(len(lines), 'value')}, but each case of {problem.id} needs {size}"
        raise InputError(f"{fault}; write each argument on a line of its own", line=lines[-1][0])
    return (_joined(lines[start : start + size]) for start in range(0, len(lines), size))


def _joined(lines: list[tuple[int, str]]) -> Scalar:
    return Scalar(lines[0][0], "\n".join(line for _, line in lines))
