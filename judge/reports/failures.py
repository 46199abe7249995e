"""Explains one result: the cause first, and the next step last."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from rich.text import Text

from judge.model.display import count, first_and_last, shorten
from judge.model.errors import case_location
from judge.model.job import Frame
from judge.model.result import Attempt, CaseResult, Result
from judge.model.solution import Solution
from judge.model.text import CHUNK, excerpt
from judge.model.verdict import Verdict
from judge.reports.console import plain, report_console, say

if TYPE_CHECKING:
    from judge.model.interaction import Dialogue

_LABEL_WIDTH = 10
_MAX_APPEARANCES = 2  # A function that is on the stack more often is shown on one line.


def label(result: Result) -> str:
    """Return the solution's name and its problem's id."""
    return f"{result.solution.name}  {result.problem.id if result.problem else ''}".rstrip()


def verdict_text(result: Result) -> Text:
    """Return the verdict in colour. A failure that was expected is yellow."""
    if not result.as_expected:
        colour = "red"
    elif result.verdict is Verdict.AC:
        colour = "green"
    else:
        colour = "yellow"
    return Text().append(result.verdict_label, f"bold {colour}")


def print_explanation(result: Result, again: str) -> None:
    """Print the explanation. `again` is the command that repeats the result."""
    say(*explanation(result, again, report_console().width))


def explanation(result: Result, again: str, width: int) -> Iterator[Text]:
    """Yield the lines that explain the result, wrapped to the width."""
    if not result.failures:
        yield verdict_text(result) + plain(f"  {label(result)}")
        if result.slowest and result.problem:
            shown = result.problem.task.show_input(result.slowest.case.input)
            yield from field("input", shown, width)
        if result.message:
            yield from field("", result.message, width)
    for failure in result.failures:
        yield _heading(failure, result)
        for name, text in evidence(failure, result):
            yield from field(name, text, width)
        if result.explanation and failure is result.failures[0]:
            yield from _explained(result, width)
    explained = {failure.case.name.partition(", shrunk")[0] for failure in result.failures}
    others = [c for c in result.cases if c.verdict is not Verdict.AC and c.name not in explained]
    for case in others:
        if case.verdict is not Verdict.JE:
            yield plain(f"{case.verdict}  {label(result)}  {case.name}: {case.message}")
    if undecided := [case for case in others if case.verdict is Verdict.JE]:
        yield from field("note", _describe_undecided(undecided), width)
    for note in result.notes:
        yield from field("note", note, width)
    if result.supplement and (result.failures or not result.coverage):
        yield from field("with", f"the supplement {result.supplement}", width)
    if again and (result.failures or result.generated):
        yield plain(f"    again: {again}", "dim")


def _explained(result: Result, width: int) -> Iterator[Text]:
    from judge.reports.explanation import explained_facts  # A run starts sooner without it.

    for name, text in explained_facts(result):
        for line in field(name, text, width):
            if name == "fix":
                line.highlight_regex(r"(?<=^ {14})-.*", "red")
                line.highlight_regex(r"(?<=^ {14})\+.*", "green")
            yield line


def _describe_undecided(cases: list[CaseResult]) -> str:
    """These cases did not decide the verdict, so the reason for the first is enough."""
    first, *others = cases
    more = f" or {count(len(others), 'other case')}" if others else ""
    reason = first.message.partition("\n")[0]
    return f"there is no verdict on '{first.name}'{more}: {reason}"


def _heading(failure: Attempt, result: Result) -> Text:
    """Return the line that opens a failure. An unexpected one says where its case is stored."""
    case = failure.case
    is_expected = failure.verdict in result.solution.expected
    verdict = result.verdict_label if failure is result.failures[0] else failure.verdict
    heading = Text().append(verdict, "bold yellow" if is_expected else "bold red")
    heading += plain(f"  {label(result)}  {case.name}")
    is_in_cache = bool(result.problem and result.problem.is_in_cache(case.path))
    if case.path and not is_expected and not is_in_cache:
        heading += plain(f" ({case_location(case.path, case.line)})", "dim")
    return heading


def evidence(failure: Attempt, result: Result) -> Iterator[tuple[str, str]]:
    """Yield the label and the text of each fact about a failure. The message has no label."""
    run = failure.run
    assert result.problem
    task = result.problem.task
    if failure.after:
        yield "after", task.show_input(failure.after.input)
    yield "input", task.show_input(failure.case.input)
    expected = failure.case.expected
    has_answer = len(run.answers) == run.calls
    if run.interaction and run.interaction.dialogue:
        yield "dialogue", _describe_dialogue(run.interaction.dialogue)
    elif run.interaction and run.interaction.is_unrepeatable:
        yield "dialogue", "(not known, since it did not fail like this when it ran again)"
    if run.interaction and not run.interaction.ruling.output:
        pass  # The interactor has decided alone, so there are no answers to compare.
    elif failure.verdict is Verdict.WA and expected is not None and has_answer:
        shown = task.show_difference(expected, run.answers[-1], failure.difference_at)
        yield from zip(("expected", "got"), shown, strict=True)
    else:
        if expected is not None:
            yield "expected", task.show_answer(expected)
        if has_answer:
            yield "got", task.show_answer(run.answers[-1])
    if failure.case.is_given and task.prints_answers and has_answer:
        output = excerpt(run.answers[-1], CHUNK).rstrip("\n")
        if output.count("\n") > task.show_answer(run.answers[-1]).count("\n"):
            yield "in full", output
    actual = run.answers[-1] if has_answer else None
    for title, drawing in task.drawings(failure.case.input, expected, actual):
        yield (title, drawing) if len(title) < _LABEL_WIDTH else ("drawn", f"{title}\n{drawing}")
    if prints := run.prints.splitlines():
        yield "printed", "\n".join(prints) if failure.case.is_given else first_and_last(prints)
    if run.frames:
        lines = [_describe_frames(each, result.solution) for each in _folded(run.frames)]
        was_stopped = run.stop or failure.verdict is Verdict.TLE
        yield "stopped" if was_stopped else "traceback", first_and_last(lines)
    if run.variables:
        yield "where", "\n".join(f"{name} = {text}" for name, text in run.variables)
    yield "", failure.message
    yield from (("cause", cause) for cause in failure.causes)


def _describe_dialogue(dialogue: "Dialogue") -> str:
    lines = [f"... ({count(dialogue.earlier, 'earlier line')})"] if dialogue.earlier else []
    for line in dialogue.lines:
        speaker = "solution" if line.is_from_solution else "interactor"
        lines.append(f"{speaker + ':':12}{shorten(line.text, 160)}")
    return "\n".join(lines) or "(nothing was said)"


def _folded(frames: tuple[Frame, ...]) -> list[list[Frame]]:
    """Group the calls that each function of a recursion makes. The innermost frame stays alone."""
    *callers, innermost = frames
    # A comprehension has a frame of its own, which only repeats the line of its function.
    callers[1:] = [
        frame
        for outer, frame in pairwise(callers)
        if frame.line != outer.line or not frame.function.startswith("<")
    ]
    appearances = Counter(frame.function for frame in callers)
    groups: dict[str | int, list[Frame]] = {}
    for index, frame in enumerate(callers):
        is_recursive = appearances[frame.function] > _MAX_APPEARANCES
        groups.setdefault(frame.function if is_recursive else index, []).append(frame)
    return [*groups.values(), [innermost]]


def _describe_frames(frames: list[Frame], solution: Solution) -> str:
    """Describe frames of one function, with the source of their line if they share one."""
    lines = sorted({frame.line for frame in frames})
    text = f"{'lines' if lines[1:] else 'line'} {', '.join(map(str, lines))}"
    text += f" in {frames[0].function}".removesuffix(" in ")
    if (repeats := sum(frame.repeats for frame in frames)) > 1:
        # A runner may have left out some of the many frames of a recursion.
        or_more = "+" if len(frames) > 1 or frames[0].is_cut else ""
        text += f" ({repeats:,}{or_more} times)"
    if not lines[1:] and (source := solution.line(lines[0])):
        text += f": {source}"
    return text


def print_fields(fields: Iterable[tuple[str, str]]) -> None:
    """Print each name with its text."""
    for name, text in fields:
        say(*field(name, text, report_console().width))


def field(name: str, text: str, width: int, label_width: int = _LABEL_WIDTH) -> Iterator[Text]:
    """Yield the text as indented lines, with its name before the first. Unnamed text is bold."""
    prefix = f"    {name:{label_width}}" if name else "    "
    text_width = max(width - len(prefix), 20)
    for line in text.split("\n"):
        for piece in _wrap(line, text_width):
            yield Text().append(prefix, "dim") + plain(piece.rstrip(), "" if name else "bold")
            prefix = " " * len(prefix)


def _wrap(line: str, width: int) -> list[str]:
    """Break the line after commas or spaces, so that a copied input can still be pasted."""
    whole_rest = rf".{{1,{width}}}$"
    up_to_separator = rf".{{1,{width - 1}}}[, ]"
    full_width = rf".{{{width}}}"
    return re.findall(f"{whole_rest}|{up_to_separator}|{full_width}", line) or [""]
