"""Runs a solution on many small inputs for one start, since starting is most of its time.

A program begins afresh for each input all the same: Python gets new globals, Java loads its classes
again, and C is forked before its first line. A series yields only answers. Whatever else happens to
an input, such as a crash or a timeout, is found out from a process of its own.
"""

import json
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import takewhile

from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.job import Job, Run
from judge.model.result import Attempt
from judge.model.text import Text
from judge.model.verdict import Verdict

_MIN_LENGTH, _MAX_LENGTH = 8, 500
_MAX_CHARACTERS = 10_000
_SERIES_S = 1.0  # A series is cut to about this length, since the caller may want no more.
_STARTS, _SPARE_S = 5, 0.3  # An input may take as long as this many starts, and these seconds.
_MAX_SHORT_SERIES = 3  # After these in a row, each input gets a process of its own.


def attempts_in_series(
    trial: Trial, cases: Sequence[Case], known: Callable[[], Attempt | None] = lambda: None
) -> Generator[Attempt, None, None]:
    """Yield what `trial.attempts` does. The time and the memory of a pass may be estimates.

    A series begins with an input that has run alone, which is the `known` one or else the first.
    """
    done = 0
    if len(cases) > _MIN_LENGTH and (texts := texts_for_a_series(trial, cases)):
        if (first := known()) is None or not texts_for_a_series(trial, [first.case]):
            yield (first := trial.attempt(cases[0]))
            done = 1
        short, start = 0, texts_for_a_series(trial, [first.case])
        each_s = first.run.cpu_s / (10 if trial.program.has_startup else 1)  # It warms up.
        while len(cases) - done >= _MIN_LENGTH and short < _MAX_SHORT_SERIES:
            length = min(max(int(_SERIES_S / (each_s or 1e-9)), _MIN_LENGTH), _MAX_LENGTH)
            part = texts[done : done + length]
            if (runs := _runs(trial, first.run, [*start, *part])) is None:
                break
            for case, run in zip(cases[done:], runs, strict=False):
                attempt = trial.judge(case, run)
                yield attempt if attempt.verdict is Verdict.AC else trial.attempt(case)
            done += len(runs)
            if len(runs) < len(part):
                yield trial.attempt(cases[done])
                done += 1
            each_s, short = (runs[0].cpu_s, 0) if len(runs) > 1 else (each_s, short + 1)
    with closing(trial.attempts(cases[done:])) as rest:
        yield from rest


def texts_for_a_series(trial: Trial, cases: Sequence[Case]) -> list[Text]:
    """Return the inputs, or none if one of them is not for a series."""
    if not (trial.as_series or trial.spec.task.can_share_process):
        return []
    job = trial.job(cases)
    are_short = all(isinstance(text, str) and len(text) <= _MAX_CHARACTERS for text in job.inputs)
    return list(job.inputs) if are_short and not (job.interactor or job.files) else []


def _runs(trial: Trial, first: Run, texts: list[Text]) -> list[Run] | None:
    """Return a run for each text after the first, up to one that gets no answer.

    Return None if the answers in a series cannot be trusted, as when the first is not what it was
    alone: the program may read or print in a way that the series does not see.
    """
    cpu_s = min(_STARTS * first.cpu_s + _SPARE_S, trial.limits.cpu_s)
    if trial.as_series:
        run = _of_a_program(trial.as_series.with_time_limit(cpu_s), texts)
    else:
        run = _of_calls(trial.with_time_limit(cpu_s), texts)
    if run.memory_mb > trial.limits.memory_mb + run.spare_mb:
        return None
    if not first.answers or tuple(run.answers[:1]) != tuple(first.answers):
        return None
    each = replace(first, cpu_s=run.cpu_s / len(run.answers), prints="")
    return [replace(each, answers=(answer,)) for answer in run.answers[1:]]


def series_job(series: Trial, texts: Sequence[Text]) -> Job:
    """A program reads one JSON list. That is in pieces, so that each has its own time limit."""
    if not series.program.is_stdio:
        return series.job([], texts)
    pieces = [f"{',' if index else '['}{json.dumps(text)}" for index, text in enumerate(texts)]
    return series.job([], [*pieces, "]"])


def _of_a_program(series: Trial, texts: list[Text]) -> Run:
    (run,) = series.pool.execute([series_job(series, texts)])
    return replace(run, answers=tuple(takewhile(lambda each: isinstance(each, str), run.answers)))


def _of_calls(trial: Trial, texts: list[Text]) -> Run:
    """State may leak between calls, which shows if the answers differ in the reverse order."""
    (run,) = trial.pool.execute([trial.job([], texts)])
    if len(run.answers) > 1:
        (backward,) = trial.pool.execute([trial.job([], texts[: len(run.answers)][::-1])])
        if list(backward.answers)[::-1] != list(run.answers):
            return Run()
    return run
