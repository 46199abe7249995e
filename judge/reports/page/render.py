"""Fills the page's template. Every value is escaped, so a user's text stays text."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path

import jinja2

from judge.model.profile import Line
from judge.model.result import Result, by_problem
from judge.reports import comparison, figures
from judge.reports.console import escape_controls
from judge.reports.coverage import gap_lines
from judge.reports.explanation import explained_facts
from judge.reports.failures import evidence
from judge.reports.terminal import distinct_names, memory_limit, outcome

_MAX_WHOLE_LINES = 400  # A longer file shows only the lines around the costly ones.
_CONTEXT_LINES = 5


@dataclass(frozen=True)
class _SourceLine:
    text: str
    cost: Line
    time_shade: float
    memory_shade: float
    follows_gap: bool


def render(results: list[Result], command: str) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        finalize=lambda value: escape_controls(value) if type(value) is str else value,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"seconds": figures.seconds, "megabytes": figures.megabytes}
    environment.filters["fields"] = asdict
    environment.policies["json.dumps_kwargs"] = {}  # Variables stay in their order.
    has_trace = any(result.explanation and result.explanation.trace for result in results)
    script = Path(__file__).with_name("trace.js").read_text("utf-8") if has_trace else ""
    return environment.get_template("page.html").render(
        command=command,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        explained_facts=explained_facts,
        summary=[outcome(results).plain, *gap_lines(results)],
        groups=by_problem(results),
        comparison=comparison,
        names=lambda group: distinct_names([result.solution for result in group]),
        evidence=evidence,
        memory_limit=memory_limit,
        growth_facts=figures.growth_facts,
        source=_source,
        charts=_charts,
    )


def _source(result: Result) -> Iterator[_SourceLine]:
    """Yield the lines to show, each shaded by its share of the costliest line's time and memory."""
    assert result.profile
    costs = {line.number: line for line in result.profile.by_line.lines}
    max_time = max((line.time_share for line in costs.values()), default=0) or 1
    max_memory = max([1, *(line.memory_mb for line in costs.values())])
    near = {
        number + step for number in costs for step in range(-_CONTEXT_LINES, _CONTEXT_LINES + 1)
    }
    lines, last = result.solution.lines, 0
    for number, text in enumerate(lines, 1):
        if len(lines) <= _MAX_WHOLE_LINES or number in near:
            cost = costs.get(number, Line(number, "", 0, 0))
            shades = cost.time_share / max_time, cost.memory_mb / max_memory
            yield _SourceLine(text, cost, *shades, number != last + 1)
            last = number


def _charts(result: Result) -> Iterator[tuple[str, str]]:
    """Yield the title and the image of each chart."""
    from judge.reports.page import charts  # Importing matplotlib takes most of a second.

    assert result.profile and result.limits
    growth, timeline = result.profile.growth, result.profile.by_line.timeline
    if growth.points:
        yield "Time by size", charts.time_growth(growth, result.limits)
        yield "Memory by size", charts.memory_growth(growth, result.limits)
    if len(timeline) > 1:
        yield "Memory over time", charts.memory_over_time(timeline, result.limits)
