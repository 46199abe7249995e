"""A live line on standard error that says what is being judged. A pipe gets none."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Group, RenderableType
from rich.text import Text

from judge.discovery.targets import Target
from judge.model.result import Result
from judge.reports.console import console_on, plain
from judge.reports.failures import label, verdict_text

_MOST_ROWS = 10


class Progress:
    def __init__(self, total: int, results: list[Result]) -> None:
        """`results` is the list that grows as solutions finish."""
        self._total, self._results = total, results
        self.step = "reading cases"

    def update(self, target: Target, step: str) -> None:
        self.show(target.solution.name, step)

    def show(self, name: str, step: str) -> None:
        self.step = f"{name}  {step}"

    @contextmanager
    def shown(self) -> Iterator[None]:
        if not sys.stderr.isatty():
            yield
            return
        from rich.live import Live
        from rich.spinner import Spinner

        spinner = Spinner("dots")

        def render() -> RenderableType:
            done = self._results
            position = f"[{min(len(done) + 1, self._total)}/{self._total}] "
            spinner.text = Text(position, "dim") + plain(self.step)
            rows = [
                verdict_text(result) + plain(f"  {label(result)}") for result in done[-_MOST_ROWS:]
            ]
            return Group(*rows, spinner)

        console = console_on(sys.stderr)
        with Live(console=console, get_renderable=render, transient=True, redirect_stdout=False):
            yield
