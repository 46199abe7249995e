"""Runs many variants of a solution on the same few cases, and tells which cases each one passes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from judge.judging.series import series_job
from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.data import Value
from judge.model.job import Job, Run
from judge.model.text import Text
from judge.model.verdict import Verdict

_MARK = re.compile(r"@judge (\d+)")


class Bench:
    def __init__(self, judge: Trial, is_series: bool) -> None:
        """`judge` is the solution's own trial. With `is_series`, one process gets all the cases."""
        self._judge, self._is_series = judge, is_series
        self._decided: dict[tuple[int, str], bool] = {}  # Most edits give answers that were seen.
        self._texts: dict[int, tuple[Case, Text]] = {}

    def passes(self, trials: Sequence[Trial], cases: Sequence[Case]) -> Iterator[list[bool]]:
        """Yield a list for each trial. It ends early if a crash or a timeout ended a series."""
        groups = [list(cases)] if self._is_series and cases else [[case] for case in cases]
        jobs = (self._job(trial, group) for trial in trials for group in groups)
        with closing(self._judge.pool.execute(jobs)) as runs:
            for trial in trials:
                yield [each for group in groups for each in self._read(trial, group, next(runs))]

    def _job(self, trial: Trial, cases: list[Case]) -> Job:
        if not self._is_series:
            return trial.job(cases)
        for case in cases:
            if id(case) not in self._texts:
                self._texts[id(case)] = case, trial.spec.task.encode(case.input)
        return series_job(trial, [self._texts[id(case)][1] for case in cases])

    def _read(self, trial: Trial, cases: list[Case], run: Run) -> list[bool]:
        if not self._is_series:
            judge = replace(self._judge, limits=trial.limits)
            return [judge.judge(cases[0], run).verdict is Verdict.AC]
        passed = list(map(self._is_right, cases, run.answers))
        return passed if len(passed) == len(cases) else [*passed, False]

    def _is_right(self, case: Case, answer: Value) -> bool:
        if (key := (id(case), repr(answer))) not in self._decided:
            is_readable = isinstance(answer, str) or not self._judge.spec.task.prints_answers
            attempt = is_readable and self._judge.judge(case, Run(answers=(answer,)))
            self._decided[key] = bool(attempt and attempt.verdict is Verdict.AC)
        return self._decided[key]


def lines_run(marked: Trial, cases: Sequence[Case]) -> Iterator[Counter[int]]:
    """Yield how often each case marks each line."""
    with closing(marked.runs([case] for case in cases)) as runs:
        for run in runs:
            yield Counter(map(int, _MARK.findall(run.prints)))
