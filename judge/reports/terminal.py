"""The report for people: each failure with its evidence, then a table of verdicts."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from judge.model.errors import place
from judge.model.problem import Case
from judge.model.result import Attempt, Result
from judge.model.solution import Solution
from judge.model.values import count, shorten, show
from judge.model.verdict import Verdict
from judge.reports.console import plain

_VALUE_WIDTH = 160
_MOST_LINES = 12  # of prints, and of a traceback
_LABEL_WIDTH = 10


def print_report(console: Console, results: list[Result], again: Callable[[Result], str]) -> None:
    """`again` gives the command that repeats a result."""
    for result in results:
        if result.verdict is not Verdict.AC:
            for line in _explanation(result, again(result)):
                console.print(line, soft_wrap=True)
            console.print()
    if results:
        print_table(console, _table(results))
        console.print()
    console.print(_summary(results), soft_wrap=True)


def print_table(console: Console, table: Table) -> None:
    for line in console.render_lines(table, pad=False):
        text = Text.assemble(*[(segment.text, segment.style or "") for segment in line])
        text.rstrip()
        console.print(text, soft_wrap=True)


def new_table(*columns: str) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for column in columns:
        table.add_column(column, overflow="fold")
    return table


def label(result: Result) -> str:
    return f"{result.solution.name}  {result.problem.id if result.problem else ''}".rstrip()


def verdict_text(result: Result) -> Text:
    colour = "red" if not result.as_expected else "green" if result.verdict == "AC" else "yellow"
    return Text().append(result.verdict, f"bold {colour}")


def _explanation(result: Result, again: str) -> Iterator[Text]:
    if not result.failures:
        yield verdict_text(result) + plain(f"  {label(result)}")
        yield from _field("", result.message, "bold")
    for failure in result.failures:
        is_expected = failure.verdict in result.solution.expected
        title = Text().append(failure.verdict, "bold yellow" if is_expected else "bold red")
        case = failure.case
        origin = f" ({place(case.path, case.line)})" if case.path and not is_expected else ""
        yield title + plain(f"  {label(result)}  {case.name}") + plain(origin, "dim")
        yield from _evidence(failure, result.solution)
    failed = [case for case in result.cases if case.verdict is not Verdict.AC]
    for later in failed[sum(failure.case.path is not None for failure in result.failures) :]:
        yield plain(f"{later.verdict}  {label(result)}  {later.name}: {later.message}")
    if result.failures:
        yield plain(f"    again: {again}", "dim")


def _evidence(failure: Attempt, solution: Solution) -> Iterator[Text]:
    run = failure.run
    if failure.after:
        yield from _field("after", _arguments(failure.after))
    yield from _field("input", _arguments(failure.case))
    yield from _field("expected", show(failure.case.expected, _VALUE_WIDTH))
    if len(run.answers) == run.calls:
        yield from _field("got", show(run.answers[-1], _VALUE_WIDTH))
    if run.prints:
        yield from _field("printed", _ends(run.prints.splitlines()))
    if run.frames:
        lines = [
            f"line {frame.line} in {frame.function}"
            + (f" ({frame.repeats:,} times)" if frame.repeats > 1 else "")
            + "".join(f": {line.strip()}" for line in solution.lines[frame.line - 1 : frame.line])
            for frame in run.frames
        ]
        yield from _field("stopped" if run.stop else "traceback", _ends(lines))
    yield from _field("", failure.message, "bold")


def _arguments(case: Case) -> str:
    parts = [f"{name} = {show(value, _VALUE_WIDTH)}" for name, value in case.input.items()]
    return (", " if sum(map(len, parts)) <= _VALUE_WIDTH else ",\n").join(parts)


def _ends(lines: list[str]) -> str:
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES // 2], "...", *lines[-_MOST_LINES // 2 :]]
    return "\n".join(shorten(line, _VALUE_WIDTH) for line in lines)


def _field(name: str, text: str, style: str = "") -> Iterator[Text]:
    for line in text.split("\n"):
        lead = f"    {name:{_LABEL_WIDTH}}" if name else "    "
        yield Text().append(lead, "dim") + plain(line, style)
        name = name and " "


def _table(results: list[Result]) -> Table:
    table = new_table("solution", "verdict", "time", "memory", "slowest case")
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(result.problem.id if result.problem else "(unknown)", []).append(result)
    for problem_id, group in groups.items():
        table.add_row(plain(problem_id, "bold"))
        for result, name in zip(group, _names([r.solution for r in group]), strict=True):
            verdict = verdict_text(result) + _remark(result)
            table.add_row(plain(f"  {name}"), verdict, *_usage(result))
    return table


def _names(solutions: list[Solution]) -> list[str]:
    """Each file's name, after as many of its folders as tell it from its namesakes."""
    paths = [solution.path.parts for solution in solutions]
    endings = Counter(parts[start:] for parts in paths for start in range(len(parts)))
    shortest = [
        next((parts[-n:] for n in range(1, len(parts)) if endings[parts[-n:]] == 1), parts)
        for parts in paths
    ]
    return [str(Path(*parts)) for parts in shortest]


def _remark(result: Result) -> Text:
    if result.solution.expected == (Verdict.AC,):
        return Text(" *", "yellow") if _is_tight(result) else Text()
    if result.as_expected:
        return Text(" as expected" + " *" * _is_tight(result), "dim")
    return Text(f" expected {'/'.join(result.solution.expected)}")


def _usage(result: Result) -> list[Text]:
    """Of the stored cases, and of the generated input that failed, if one did."""
    measured = [(case.cpu_s, case.memory_mb, case.name) for case in result.cases]
    measured += [(f.run.cpu_s, f.run.memory_mb, f.case.name) for f in result.failures]
    if not measured or not result.limits:
        return []
    cpu_s, _, slowest = max(measured)
    memory_mb = max(memory for _, memory, _ in measured)
    limits = result.limits
    return [
        Text(f"{cpu_s:.2f} / {limits.cpu_s:g} s", _heat(cpu_s / limits.cpu_s)),
        Text(f"{memory_mb:.0f} / {limits.memory_mb:g} MB", _heat(memory_mb / limits.memory_mb)),
        plain(shorten(slowest)),
    ]


def _heat(share: float) -> str:
    return "red" if share > 1 else "yellow" if share > 0.5 else ""


def _is_tight(result: Result) -> bool:
    limits = result.limits
    return (
        result.verdict is Verdict.AC
        and limits is not None
        and any(
            c.cpu_s > limits.cpu_s / 2 or c.memory_mb > limits.memory_mb / 2 for c in result.cases
        )
    )


def _summary(results: list[Result]) -> Text:
    surprises = sum(not result.as_expected for result in results)
    stored = sum(len(result.cases) for result in results)
    generated = sum(result.generated for result in results)
    text = Text()
    if any(map(_is_tight, results)):
        text.append("* used over half of a limit, so it may fail on a slower judge\n", "yellow")
    outcome = f"{surprises:,} not as expected" if surprises else "every verdict as expected"
    text.append(f"{count(len(results), 'solution')}: {outcome}", "red" if surprises else "green")
    text.append(f" ({count(stored, 'stored case')} and {count(generated, 'generated input')} run)")
    return text
