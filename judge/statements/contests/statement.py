"""Splits a contest's statement into its sections and its samples."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import dropwhile

from judge.formats.web_page import site_of, without_footer, without_header
from judge.model.named_files import NamedFiles
from judge.model.site import Site
from judge.statements.contests.limits import StatedLimits, stated_limits
from judge.statements.contests.samples import PrintedSample, sample_text, without_explanation
from judge.statements.markup.copied import with_joined_formulas
from judge.statements.markup.flattened import with_scripts_restored
from judge.statements.markup.powers import Powers, has_marked_formulas
from judge.statements.markup.tags import FENCE, without_markup
from judge.statements.markup.tex import plain_text


class _Heading(Enum):
    LEGEND = auto()
    CONSTRAINTS = auto()
    INPUT = auto()
    OUTPUT = auto()
    INTERACTION = auto()
    EXAMPLES = auto()
    SAMPLE_INPUT = auto()
    SAMPLE_OUTPUT = auto()
    SAMPLE_TABLE = auto()  # An input and its output follow, with nothing between them.
    NOTE = auto()
    OTHER = auto()


_SAMPLE = r"(?:sample|example)"
_NUMBER = r"(?: ?#?\d+)?"
_HEADINGS = {
    _Heading.LEGEND: r"(?:problem )?(?:statement|description)|problem|task|story|legend",
    _Heading.CONSTRAINTS: r"(?:input )?(?:constraints?|limits)",
    _Heading.INPUT: r"inputs?(?: format| specification| data| and output)?|input ?/ ?output",
    _Heading.OUTPUT: r"out?puts?(?: format| specification| data)?",
    _Heading.INTERACTION: r"interaction(?: protocol)?",
    _Heading.EXAMPLES: rf"(?:examples?|samples?|sample tests?){_NUMBER}",
    _Heading.SAMPLE_TABLE: rf"{_SAMPLE} input{_NUMBER} {_SAMPLE} output{_NUMBER}",
    _Heading.SAMPLE_INPUT: rf"{_SAMPLE} input{_NUMBER}|input (?:{_SAMPLE} ?)?#?\d+",
    _Heading.SAMPLE_OUTPUT: rf"{_SAMPLE} output{_NUMBER}|output (?:{_SAMPLE} ?)?#?\d+",
    _Heading.NOTE: r"notes?",
    _Heading.OTHER: r"scoring|(?:partial )?scores?|subtasks?|hints?|explanation.{0,30}|hacks?",
}
_AS_SAMPLE = {_Heading.INPUT: _Heading.SAMPLE_INPUT, _Heading.OUTPUT: _Heading.SAMPLE_OUTPUT}
_STREAM = re.compile(
    r"(?im)^(input|output)(?: file)?:?\s{0,9}"
    r"(?:standard (?:in|out)put|std(?:in|out)|([\w-]{1,40}\.(?:txt|in|out|dat|ans)))[ \t]*$"
)
_INTERACTIVE = re.compile(r"(?i)\bis (?:an? )?interactive\b|\binteractive (?:problem|task)")
_FUNCTION_EXAMPLE = re.compile(r'\s*(?:```\w{0,20}\s*)?(?:\[|"|\w+ ?=)')


@dataclass(frozen=True)
class ContestStatement:
    """Each text has plain formulas, and a line for each paragraph."""

    title: str
    legend: str  # This is all that comes before the section on the input.
    constraints: str
    input: str
    output: str
    samples: list[PrintedSample]
    is_interactive: bool
    powers: Powers
    limits: StatedLimits
    files: NamedFiles
    site: Site | None


def read_contest_statement(source: str) -> ContestStatement | None:
    """Return None if the statement is not one of a program that reads standard input."""
    text, files = _without_streams(without_markup(source))
    sections = _sections(text)
    if not _is_of_a_program(sections):
        return None
    (_, opening), *later = sections
    title, story = without_header(opening)
    limits = stated_limits("\n".join([story, *(text for _, text in later)]))
    sections = _without_footer([(_Heading.LEGEND, story), *later], is_page=story != opening)
    parts = (_Heading.LEGEND, _Heading.CONSTRAINTS, _Heading.INPUT, _Heading.OUTPUT)
    texts = ["\n".join(text for part, text in sections if part is each) for each in parts]
    legend, constraints, input, output = map(_prose, with_joined_formulas(texts))
    if len(input) > 40:  # Some archives repeat the later sections at the end of the first.
        legend = legend.partition(input[:200])[0]
    (constraints, input, legend, output), powers = with_scripts_restored(
        [constraints, input, legend, output], has_marked_formulas(source)
    )
    has_protocol = any(part is _Heading.INTERACTION for part, _ in sections)
    is_interactive = has_protocol or bool(_INTERACTIVE.search(legend + input))
    samples = _samples(sections, text)
    return ContestStatement(
        title,
        legend,
        constraints,
        input,
        output,
        samples,
        is_interactive,
        powers,
        limits,
        files,
        site_of(text),
    )


def _without_streams(text: str) -> tuple[str, NamedFiles]:
    """Take out the lines that name the input's and the output's file, which look like headings."""
    names: dict[str, str] = {}

    def take(match: re.Match[str]) -> str:
        if match[1].lower() in names:  # A later one is a sample.
            return match[0]
        names[match[1].lower()] = match[2] or ""
        return ""

    head = re.split(r"(?im)^\W{0,9}(?:example|sample)", text, maxsplit=1)[0]
    return _STREAM.sub(take, head) + text[len(head) :], NamedFiles(**names)


def _without_footer(
    sections: list[tuple[_Heading, str]], is_page: bool
) -> list[tuple[_Heading, str]]:
    """Cut the footer off the last sample, and leave out any section that seems to follow it."""
    for number, (part, text) in enumerate(sections):
        if part in (_Heading.SAMPLE_OUTPUT, _Heading.SAMPLE_TABLE) and FENCE not in text:
            is_last = is_page and all(each is not part for each, _ in sections[number + 1 :])
            before = "\n".join(each for _, each in sections[:number])
            cut = without_footer(text, before, is_last and part is _Heading.SAMPLE_OUTPUT)
            if cut != text:
                return [*sections[:number], (part, cut)]
    return sections


def _sections(text: str) -> list[tuple[_Heading, str]]:
    sections: list[tuple[_Heading, list[str]]] = [(_Heading.LEGEND, [])]
    is_fenced, seen, labels = False, set(), set()
    for line in text.split("\n"):
        part = None
        if line.strip().startswith(FENCE) and line.count(FENCE) == 1:
            is_fenced = not is_fenced
            part = _AS_SAMPLE.get(_heading(line.strip(" `0123456789|,")) or _Heading.OTHER)
            if part and (label := re.search(r"[a-z]{1,20}\d+", line)):
                if label[0] in labels:  # A second `output1` is a drawing in the explanation.
                    part = _Heading.OTHER
                labels.add(label[0])
            if part:
                sections.append((part, []))
        elif not is_fenced and (part := _heading(line)):
            # An example above the constraints is part of the story.
            if part is _Heading.CONSTRAINTS:
                seen.discard(_Heading.EXAMPLES)
            if part in seen or _Heading.EXAMPLES in seen:
                part = _AS_SAMPLE.get(part, part)
            seen.add(part)
            sections.append((part, []))
            continue
        sections[-1][1].append(line)
    return [(part, "\n".join(lines)) for part, lines in sections]


def _heading(line: str) -> _Heading | None:
    if len(line) > 80:
        return None
    words = " ".join(re.sub(r"(?i)copy$", "", line.strip()).split()).strip("#*_-=: ").lower()
    return next((part for part, form in _HEADINGS.items() if re.fullmatch(form, words)), None)


def _is_of_a_program(sections: list[tuple[_Heading, str]]) -> bool:
    """A function's examples also have the heading "Input", but give arguments in brackets."""
    for part, text in sections:
        if part in (_Heading.INPUT, _Heading.SAMPLE_INPUT):
            return not _FUNCTION_EXAMPLE.match(text)
        if part in (_Heading.INTERACTION, _Heading.SAMPLE_TABLE):
            return True
    return False


def _prose(text: str) -> str:
    lines = (re.sub(rf"^\s*(?:>[> ]*(?!=)|{FENCE}\w*|#+ )", "", line) for line in text.split("\n"))
    text = re.sub(r"\n\n+", "\n", plain_text("\n".join(lines))).strip()
    # A line that ends in mid-sentence was wrapped.
    return re.sub(r"(?<=[^\n]{45}[^.:;\n])\n(?![-*\u2022] |[A-Z][a-z]* )", " ", text)


def _samples(sections: list[tuple[_Heading, str]], whole: str) -> list[PrintedSample]:
    parts = [part for part, _ in sections]
    if _Heading.EXAMPLES in parts and _Heading.OUTPUT not in parts:
        # The section on the output has the wrong heading, and is no sample.
        sections = sections[parts.index(_Heading.EXAMPLES) :]
    inputs = [sample_text(text) for part, text in sections if part is _Heading.SAMPLE_INPUT]
    from_first_input = dropwhile(lambda section: section[0] is not _Heading.SAMPLE_INPUT, sections)
    # If a note follows the samples, their explanations are under that heading.
    has_notes = [part for part, _ in sections[-2:]] == [_Heading.SAMPLE_OUTPUT, _Heading.NOTE]
    outputs = [
        sample_text(text if has_notes else without_explanation(text, whole))
        for part, text in from_first_input
        if part is _Heading.SAMPLE_OUTPUT
    ]
    if len(inputs) != len(outputs):
        inputs, outputs = list(filter(str.strip, inputs)), list(filter(str.strip, outputs))
    tables = [
        PrintedSample(sample_text(text), None)
        for part, text in sections
        if part is _Heading.SAMPLE_TABLE
    ]
    return [*map(PrintedSample, inputs, outputs), *tables]
