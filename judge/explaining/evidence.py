"""What has been learned about the lines of a solution that fails."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from math import sqrt

from judge.explaining.code import Code, line_of
from judge.explaining.edits import Edit
from judge.model.result import Attempt, Result
from judge.model.solution import Solution
from judge.model.verdict import Verdict


class Standing(IntEnum):
    """How far an edit got."""

    TRIED = 0
    PASSES_THE_SAMPLE = 1
    REFUTED = 2  # It passes all the small inputs that were known, and fails a whole run.
    PASSES_ALL = 3
    FIX = 4


@dataclass
class Outcome:
    edit: Edit
    mended: tuple[bool, ...]  # For the failing inputs, up to one that ended the run.
    kept: tuple[bool, ...] = ()  # The same for the passing inputs, if it mended any.
    standing: Standing = Standing.TRIED
    refuted_by: Verdict = Verdict.WA


@dataclass
class Evidence:
    solution: Solution
    failure: Attempt
    code: Code | None = None  # It has this once edits are tried.
    failing_count: int = 1  # Edits are tried on this many failing inputs.
    failing: list[set[int]] = field(default_factory=list)  # The lines that each input runs.
    passing: list[set[int]] = field(default_factory=list)
    time_shares: dict[int, float] = field(default_factory=dict)
    planned: int = 0  # There are this many edits to try.
    outcomes: list[Outcome] = field(default_factory=list)
    mending: dict[int, list[Outcome]] = field(default_factory=dict)  # Those that mend, by line.
    whole_run: Result | None = None  # This is that of the fix.

    def add(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)
        if any(outcome.mended):
            self.mending.setdefault(outcome.edit.line, []).append(outcome)

    @property
    def last_line(self) -> int | None:
        """The line on which the failing run crashed or was stopped."""
        frames = self.failure.run.frames
        return frames[-1].line if frames else None

    @property
    def is_overflow(self) -> bool:
        return self.failure.run.is_overflow or "integer overflow" in self.failure.message

    def working_lines(self) -> set[int]:
        """Return the lines on which a step begins that a failing input runs."""
        return {line for line in self._steps.values() if self.shares(line)[0]}

    def best(self, standing: Standing) -> Outcome | None:
        """Return the likeliest of the edits that got exactly so far."""
        alike = (each for each in self.outcomes if each.standing is standing)
        return max(alike, key=lambda e: e.edit.weight * self.suspicion(e.edit.line), default=None)

    def line_after(self, edit: Edit) -> str:
        """Return the edit's line as the edit leaves it."""
        assert self.code
        edited = self.code.replaced([(edit.start, edit.end, edit.text)])
        return edited.split("\n")[edit.line - 1].rstrip()

    def lines_in_reach(self) -> set[int]:
        """Return the lines that failing inputs run, and those that have no step of their own."""
        numbers = range(1, len(self.solution.lines) + 1)
        return {number for number in numbers if self.shares(number)[0]}

    def suspicion(self, line: int) -> float:
        """Return up to 1, for a line that all the failing inputs run and no passing one does."""
        failing, passing = self.shares(line)
        return failing**2 / sqrt(failing * (failing + 3 * passing)) if failing else 0

    def shares(self, line: int) -> tuple[float, float]:
        """Return the shares of the failing and of the passing inputs that run the line."""
        step = self._steps.get(line)
        failing, passing = (
            sum(step in lines for lines in runs) / len(runs) if runs and step else 1
            for runs in (self.failing, self.passing)
        )
        return failing, passing

    @cached_property
    def _steps(self) -> dict[int, int]:
        """For each line of a step, or of a function, the line whose mark stands for it."""
        code, steps = self.code, dict[int, int]()
        if code is None:
            return steps
        for step in code.steps:
            steps |= dict.fromkeys(range(line_of(step), step.end_point[0] + 2), line_of(step))
        for step in code.steps:
            function, line = code.function_of(step), line_of(step) - 1
            while function and line >= line_of(function) and line not in steps:
                steps[line], line = line_of(step), line - 1
        return steps
