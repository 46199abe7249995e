"""The report for people: each failure with its evidence, then a table of verdicts."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from judge.model.display import count, shorten
from judge.model.result import Result, by_problem
from judge.model.solution import Solution
from judge.model.verdict import Verdict
from judge.reports.console import new_table, plain, print_table
from judge.reports.coverage import acceptance, gap_lines
from judge.reports.failures import print_explanation, verdict_text
from judge.reports.outputs import print_outputs


def print_report(console: Console, results: list[Result], again: Callable[[Result], str]) -> None:
    """Print the report. `again` returns the command that repeats a result."""
    for result in results:
        print_outputs(console, result)
        if result.verdict is not Verdict.AC or result.notes:
            print_explanation(console, result, again(result))
            console.print()
    if results:
        print_table(console, _table(results))
        console.print()
    console.print(summary(results), soft_wrap=True)


def _table(results: list[Result]) -> Table:
    table = new_table("solution", "verdict", "time", "memory", "slowest case")
    for problem_id, group in by_problem(results).items():
        table.add_row(plain(problem_id, "bold"))
        names = distinct_names([result.solution for result in group])
        for result, name in zip(group, names, strict=True):
            verdict = verdict_text(result) + _remark(result)
            table.add_row(plain(f"  {name}"), verdict, *_usage(result))
    return table


def distinct_names(solutions: list[Solution]) -> list[str]:
    """Return each file's name, with as many of its folders as are needed to make it unique."""
    paths = [solution.path.parts for solution in solutions]
    endings = Counter(parts[start:] for parts in paths for start in range(len(parts)))
    shortest = [
        next((parts[-n:] for n in range(1, len(parts)) if endings[parts[-n:]] == 1), parts)
        for parts in paths
    ]
    return [str(Path(*parts)) for parts in shortest]


def _remark(result: Result) -> Text:
    """Return the text that follows the verdict in the table."""
    mark = " *" if _is_near_limit(result) else ""
    if result.solution.expected == (Verdict.AC,):
        return Text(mark, "yellow")
    if result.as_expected:
        return Text(f" as expected{mark}", "dim")
    return Text(f" expected {'/'.join(result.solution.expected)}")


def _usage(result: Result) -> list[Text]:
    """Return the cells for time, memory and the slowest case.

    They cover the stored cases, the large inputs, and the small input that failed, if one did.
    """
    measured = [(case.cpu_s, case.memory_mb, case.name) for case in result.measured_cases]
    measured += [(f.run.cpu_s, f.run.memory_mb, f.case.name) for f in result.failures]
    if not measured or not result.limits:
        return []
    cpu_s, _, slowest = max(measured)
    memory_mb = max(memory for _, memory, _ in measured)
    limits = result.limits
    allowed_mb = limits.memory_mb + result.spare_mb
    return [
        Text(f"{cpu_s:.2f} / {limits.cpu_s:g} s", _colour(cpu_s / limits.cpu_s)),
        Text(f"{memory_mb:.0f} / {memory_limit(result)} MB", _colour(memory_mb / allowed_mb)),
        plain(shorten(slowest)),
    ]


def memory_limit(result: Result) -> str:
    """Return the limit in MB, with the runtime's allowance if the memory that is shown needs it."""
    assert result.limits
    limit_mb = result.limits.memory_mb
    if result.spare_mb and any(case.memory_mb > limit_mb for case in result.measured_cases):
        return f"{limit_mb:g}+{result.spare_mb:g}"
    return f"{limit_mb:g}"


def _colour(share_of_limit: float) -> str:
    if share_of_limit > 1:
        return "red"
    return "yellow" if share_of_limit > 0.5 else ""


def _is_near_limit(result: Result) -> bool:
    """Return whether the solution passed, but used over half of a limit."""
    limits = result.limits
    if result.verdict is not Verdict.AC or limits is None:
        return False
    return any(
        case.cpu_s > limits.cpu_s / 2 or case.memory_mb > limits.memory_mb / 2
        for case in result.measured_cases
    )


def summary(results: list[Result]) -> Text:
    """Return the report's last lines: what a `*` means, the outcome, and what was not checked."""
    text = Text()
    if any(map(_is_near_limit, results)):
        text.append("* used over half of a limit, so it may fail on a slower judge\n", "yellow")
    text += outcome(results)
    for line in gap_lines(results):
        text += plain(f"\n{line}", "yellow")
    return text


def outcome(results: list[Result]) -> Text:
    """Return the line that says on what one solution was accepted, or else the totals."""
    if len(results) == 1:
        (result,) = results
        if result.verdict is Verdict.AC and result.as_expected and result.coverage:
            return plain(acceptance(result, result.coverage), "green")
    return totals(results, sum(len(result.cases) for result in results))


def totals(results: list[Result], stored: int) -> Text:
    """Return the line that counts the results. `stored` is the number of stored cases run."""
    unexpected = [result for result in results if not result.as_expected]
    generated = sum(result.generated + result.large for result in results)
    tally = f"{len(unexpected):,} not as expected" if unexpected else "every verdict as expected"
    text = Text()
    text.append(f"{count(len(results), 'solution')}: {tally}", "red" if unexpected else "green")
    text.append(f" ({count(stored, 'stored case')} and {count(generated, 'generated input')} run)")
    return text
