"""Shows what a solution gave on cases that it did not fail, as `--input` asks."""

from rich.console import Console
from rich.text import Text

from judge.model.result import Result
from judge.reports.console import plain
from judge.reports.failures import evidence, label, print_fields


def print_outputs(console: Console, result: Result) -> None:
    for attempt in result.shown:
        is_checked = attempt.case.expected is not None
        heading = Text("AC", "bold green") if is_checked else Text("ran", "bold")
        console.print(heading + plain(f"  {label(result)}  {attempt.case.name}"), soft_wrap=True)
        facts = [(name, text) for name, text in evidence(attempt, result) if name]
        facts.append(("used", f"{attempt.run.cpu_s:.2f} s and {attempt.run.memory_mb:.0f} MB"))
        print_fields(console, facts)
        console.print()
