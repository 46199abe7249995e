"""A live line on standard error that says what is being judged. A pipe gets none."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Group, RenderableType
from rich.text import Text

from judge.model.result import Result
from judge.model.steps import steps
from judge.reports.console import console_on, plain
from judge.reports.failures import label, verdict_text
from judge.workspace.targets import Target

_MAX_ROWS = 10


class Progress:
    def __init__(self, total: int) -> None:
        self._total, self.done = total, 0
        self._rows: list[Text] = []
        self.step = "reading cases"

    def finish(self, result: Result) -> None:
        self.done += 1
        self._rows = [*self._rows, verdict_text(result) + plain(f"  {label(result)}")][-_MAX_ROWS:]

    def update(self, target: Target, step: str) -> None:
        self.show(target.solution.name, step)

    def show(self, name: str, step: str) -> None:
        self.step = f"{name}  {step}"

    @contextmanager
    def shown(self) -> Iterator[None]:
        """Show the progress for as long as the block runs, if standard error is a terminal."""
        if not sys.stderr.isatty():
            yield
            return
        from rich.live import Live
        from rich.spinner import Spinner

        spinner = Spinner("dots")

        def render() -> RenderableType:
            position = f"[{min(self.done + 1, self._total)}/{self._total}] "
            spinner.text = Text(position, "dim") + plain(self.step)
            return Group(*self._rows, spinner)

        console = console_on(sys.stderr)
        live = Live(console=console, get_renderable=render, transient=True, redirect_stdout=False)
        handler = _Steps(self)
        steps.addHandler(handler)
        try:
            with live:
                yield
        finally:
            steps.removeHandler(handler)


class _Steps(logging.Handler):
    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress

    def emit(self, record: logging.LogRecord) -> None:
        self._progress.step = record.getMessage()
