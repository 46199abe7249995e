"""Splits a contest's statement into its sections and its samples."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import dropwhile

from judge.formats.contest_statements.copied import with_joined_formulas, with_scripts_restored
from judge.formats.contest_statements.formulas import plain_text
from judge.formats.contest_statements.limits import StatedLimits, stated_limits
from judge.formats.contest_statements.markup import FENCE, without_markup
from judge.formats.contest_statements.samples import Sample, sample_text

_MAX_LINE = 5000  # Past this length, a line of prose is cut.
_MAX_SECTION = 20_000


class _Part(Enum):
    LEGEND = auto()
    CONSTRAINTS = auto()
    INPUT = auto()
    OUTPUT = auto()
    INTERACTION = auto()
    EXAMPLES = auto()
    SAMPLE_INPUT = auto()
    SAMPLE_OUTPUT = auto()
    SAMPLE_TABLE = auto()  # An input and its output follow, with nothing between them.
    OTHER = auto()


_SAMPLE = r"(?:sample|example)"
_NUMBER = r"(?: ?#?\d+)?"
_HEADINGS = {
    _Part.LEGEND: r"(?:problem )?(?:statement|description)|problem|task|story|legend",
    _Part.CONSTRAINTS: r"(?:input )?(?:constraints?|limits)",
    _Part.INPUT: r"inputs?(?: format| specification| data| and output)?|input ?/ ?output",
    _Part.OUTPUT: r"out?puts?(?: format| specification| data)?",
    _Part.INTERACTION: r"interaction(?: protocol)?",
    _Part.EXAMPLES: rf"(?:examples?|samples?|sample tests?){_NUMBER}",
    _Part.SAMPLE_TABLE: rf"{_SAMPLE} input{_NUMBER} {_SAMPLE} output{_NUMBER}",
    _Part.SAMPLE_INPUT: rf"{_SAMPLE} input{_NUMBER}|input (?:{_SAMPLE} ?)?#?\d+",
    _Part.SAMPLE_OUTPUT: rf"{_SAMPLE} output{_NUMBER}|output (?:{_SAMPLE} ?)?#?\d+",
    _Part.OTHER: r"notes?|scoring|(?:partial )?scores?|subtasks?|hints?|explanation.{0,30}|hacks?",
}
_AS_SAMPLE = {_Part.INPUT: _Part.SAMPLE_INPUT, _Part.OUTPUT: _Part.SAMPLE_OUTPUT}
_STREAMS = re.compile(r"(?im)^(?:in|out)put:?\s{0,3}(?:standard (?:in|out)put|std(?:in|out))$")
_FUNCTION_EXAMPLE = re.compile(r'\s*(?:```\w*\s*)?(?:\[|"|\w+ ?=)')


@dataclass(frozen=True)
class ContestStatement:
    """Each text has plain formulas, and a line for each paragraph."""

    title: str
    legend: str  # This is all that comes before the section on the input.
    constraints: str
    input: str
    output: str
    samples: list[Sample]
    is_interactive: bool
    power_readings: list[str]  # Copying flattened these, as in `105 as 10^5`.

    @cached_property
    def limits(self) -> StatedLimits:
        return stated_limits(self.legend)


def read_contest_statement(source: str) -> ContestStatement | None:
    """Return None if the statement is not one of a program that reads standard input."""
    sections = _sections(_STREAMS.sub("", without_markup(source)))
    if not _is_of_a_program(sections):
        return None
    parts = (_Part.LEGEND, _Part.CONSTRAINTS, _Part.INPUT, _Part.OUTPUT)
    texts = [_prose("\n".join(text for part, text in sections if part is each)) for each in parts]
    legend, constraints, input, output = texts
    if len(input) > 40:  # Some archives repeat the later sections at the end of the first.
        legend = legend.partition(input[:200])[0]
    title = _title(legend)
    (constraints, input, legend, output), readings = with_scripts_restored(
        [constraints, input, legend, output]
    )
    is_interactive = any(part is _Part.INTERACTION for part, _ in sections) or bool(
        re.search(
            r"(?i)\b(?:is an?|is) interactive\b|\binteractive (?:problem|task)", legend + input
        )
    )
    samples = _samples(sections)
    return ContestStatement(
        title, legend, constraints, input, output, samples, is_interactive, readings
    )


def _sections(text: str) -> list[tuple[_Part, str]]:
    sections: list[tuple[_Part, list[str]]] = [(_Part.LEGEND, [])]
    is_fenced, seen, labels = False, set(), set()
    for line in text.split("\n"):
        part = None
        if line.strip().startswith(FENCE) and line.count(FENCE) == 1:
            is_fenced = not is_fenced
            part = _AS_SAMPLE.get(_heading(line.strip(" `0123456789|,")) or _Part.OTHER)
            if part and (label := re.search(r"[a-z]+\d+", line)):
                if label[0] in labels:  # A second `output1` is a drawing in the explanation.
                    part = _Part.OTHER
                labels.add(label[0])
            if part:
                sections.append((part, []))
        elif not is_fenced and (part := _heading(line)):
            if part is _Part.CONSTRAINTS:  # An example above the constraints is part of the story.
                seen.discard(_Part.EXAMPLES)
            if part in seen or _Part.EXAMPLES in seen:
                part = _AS_SAMPLE.get(part, part)
            seen.add(part)
            sections.append((part, []))
            continue
        sections[-1][1].append(line)
    return [(part, "\n".join(lines)) for part, lines in sections]


def _heading(line: str) -> _Part | None:
    if len(line) > 80:
        return None
    words = " ".join(re.sub(r"(?i)copy$", "", line.strip()).split()).strip("#*_-=: ").lower()
    return next((part for part, form in _HEADINGS.items() if re.fullmatch(form, words)), None)


def _is_of_a_program(sections: list[tuple[_Part, str]]) -> bool:
    """A function's examples also have the heading "Input", but give arguments in brackets."""
    for part, text in sections:
        if part is _Part.INPUT:
            return not _FUNCTION_EXAMPLE.match(text)
        if part in (_Part.INTERACTION, _Part.SAMPLE_TABLE):
            return True
        if part is _Part.SAMPLE_INPUT:
            return not _FUNCTION_EXAMPLE.match(text)
    return False


def _prose(text: str) -> str:
    text = with_joined_formulas(text[:_MAX_SECTION])
    lines = (
        re.sub(rf"^\s*(?:>[> ]*(?!=)|{FENCE}\w*|#+ )", "", line[:_MAX_LINE])
        for line in text.split("\n")
    )
    text = re.sub(r"\n\n+", "\n", plain_text("\n".join(lines))).strip()
    # A line that ends in mid-sentence was wrapped.
    return re.sub(r"(?<=[^\n]{45}[^.:;\n])\n(?![-*\u2022] |[A-Z][a-z]* )", " ", text)


def _title(legend: str) -> str:
    first = legend.partition("\n")[0]
    is_title = len(first) <= 80 and not re.search(r"(?i)[.:]$|^score|limit", first)
    return first if is_title and first != legend else ""


def _samples(sections: list[tuple[_Part, str]]) -> list[Sample]:
    inputs = [sample_text(text) for part, text in sections if part is _Part.SAMPLE_INPUT]
    from_first_input = dropwhile(lambda section: section[0] is not _Part.SAMPLE_INPUT, sections)
    outputs = [
        sample_text(text, may_be_explained=True)
        for part, text in from_first_input
        if part is _Part.SAMPLE_OUTPUT
    ]
    if len(inputs) != len(outputs):
        inputs, outputs = list(filter(str.strip, inputs)), list(filter(str.strip, outputs))
    tables = [
        Sample(sample_text(text), None) for part, text in sections if part is _Part.SAMPLE_TABLE
    ]
    return [*map(Sample, inputs, outputs), *tables]
