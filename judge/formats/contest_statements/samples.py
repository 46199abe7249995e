"""Finds where the text of a sample begins and ends."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from judge.formats.contest_statements.markup import FENCE

_FENCED = re.compile(rf"(?s)\s*{FENCE}[^\n]*\n(.*?){FENCE}")
_WORDS = (
    r"(?i)\b(?:the|is|are|of|in|for|we|you|this|there|if|it|to|and|with|has|have|be|since|when"
    r"|note|let|can|here|only|by|as|all|no)\b.* \S|^[a-z]+,? $|[=\u00d7\u200b]|, "
)
_CONTROLS = re.compile(r"(?i)\A(?:\s*^ *(?:copy|copy ?download|content_copy) *$)+", re.MULTILINE)


@dataclass(frozen=True)
class Sample:
    input: str
    output: str | None  # If this is None, the output is still at the end of the input.


def sample_text(section: str, may_be_explained: bool = False) -> str:
    """Return the sample that a section begins with. Only fences show for sure where it ends."""
    section = _CONTROLS.sub("", section.replace("\N{NO-BREAK SPACE}", " "))
    if fenced := _FENCED.match(section):
        return _tidy(fenced[1].split("\n"))
    lines = textwrap.dedent(section).strip("\n").split("\n")
    if may_be_explained and not re.search(_WORDS, lines[0]):
        end = next((n for n, line in enumerate(lines) if re.search(_WORDS, line)), len(lines))
        lines = lines[:end]
    return _tidy(lines)


def _tidy(lines: list[str]) -> str:
    text = "\n".join(line.rstrip() for line in lines).strip("\n")
    return text + "\n" if text else ""


def ways_to_split(sample: Sample) -> Iterator[Sample]:
    """Yield the sample, or each way to cut a table into an input and an output."""
    if sample.output is not None:
        yield sample
        return
    lines = sample.input.splitlines()
    if re.search(r"\S(?:\t| {3})\s*\S", sample.input):  # The two stand side by side.
        cells = [[*re.split(r"\t+| {3,}", line, maxsplit=1), ""] for line in lines]
        yield Sample(_tidy([row[0] for row in cells]), _tidy([row[1] for row in cells]))
        return
    for cut in range(1, len(lines)):
        if lines[cut]:
            yield Sample(_tidy(lines[:cut]), _tidy(lines[cut:]))
