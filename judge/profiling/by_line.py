"""Profiles one solution on one case: its time and its memory by line."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace

from judge.explaining.crash_line import with_room_for_samples
from judge.grading.classify import OVER_LIMIT, classify
from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.job import Probe, Run
from judge.model.profile import ByLine, Line
from judge.model.verdict import Verdict
from judge.profiling.samples import (
    LineSample,
    megabytes_by_line,
    samples_from_stacks,
    samples_of,
    seconds_by_line,
    timeline,
    was_sampled,
)

TRACING_S = 2.0  # memory-profiler gets this much time on top of the limit.

_WANTED_S = 0.3  # A quicker case is run again, until its samples cover this much.
_MIN_S = 0.02
_MAX_RUNS = 40
_MIN_MB = 0.1


def profile_by_line(trial: Trial, case: Case, with_memory: bool = True) -> ByLine:
    """Return each line's time and memory on the case. The trial must have the time probe."""
    timing = trial.under(with_room_for_samples(trial.limits))
    tracing = _tracing(timing) if with_memory else None
    trials = [tracing, timing] if tracing else [timing]
    *traced, first = trial.pool.execute([each.job([case]) for each in trials])
    runs = _samples(timing, [first])
    if not first.stop:
        repeats = min(int(_WANTED_S / max(sum(seconds_by_line(runs).values()), 0.001)), _MAX_RUNS)
        more = timing.runs([[case]] * min(repeats, int(2 / first.wall_s)))
        with closing(more):
            runs += _samples(timing, more)
    seconds = seconds_by_line(runs)
    memory_samples = samples_of(traced[0], timing.limits) if traced else []
    megabytes = {n: mb for n, mb in megabytes_by_line(memory_samples).items() if mb >= _MIN_MB}

    time_notes = []
    verdict, message = _outcome(first, timing)
    if verdict in OVER_LIMIT:
        time_notes.append(f"profiled up to the limit: it {message}")
    elif verdict is not Verdict.AC:
        time_notes.append(f"profiled up to where it failed: {message}")
    if (total := sum(seconds.values())) < _MIN_S:
        seconds = {}
        time_notes.append("its lines take too little CPU time on this case to be sampled")
    memory_notes = _memory_notes(traced[0], tracing, verdict) if tracing else []

    functions = {s.line: s.function for run in [memory_samples, *runs] for s in run if s.function}
    lines = [
        Line(n, functions.get(n, ""), seconds.get(n, 0) / (total or 1), megabytes.get(n, 0.0))
        for n in sorted({*seconds, *megabytes})
    ]
    lines.sort(key=lambda line: (-line.time_share, -line.memory_mb))
    return ByLine(
        case.name,
        tuple(lines),
        timeline(runs[0]),
        hit_limit=verdict in OVER_LIMIT,
        has_memory=tracing is not None,
        time_notes=tuple(time_notes),
        memory_notes=tuple(f"memory is partial: {note}" for note in memory_notes),
    )


def _tracing(timing: Trial) -> Trial | None:
    """Return the trial that follows memory, if there is one. Samples would blame the slow line."""
    if Probe.MEMORY not in timing.language.probes:
        return None
    program = replace(timing.program, probe=Probe.MEMORY, setting=TRACING_S)
    return replace(timing, program=program).with_time_limit(timing.limits.cpu_s + TRACING_S)


def _samples(trial: Trial, runs: Iterable[Run]) -> list[list[LineSample]]:
    if not trial.program.has_sampler:
        return [samples_of(run, trial.limits) for run in runs]
    without_answers = [replace(run, answers=()) for run in runs]  # They may be large.
    stacks = trial.language.stack_samples(trial.program, without_answers)
    return list(map(samples_from_stacks, stacks))


def _memory_notes(traced: Run, tracing: Trial, timed_verdict: Verdict) -> list[str]:
    notes = []
    if was_sampled(traced):
        notes.append(f"followed line by line for {TRACING_S:g} s, and sampled after that")
    verdict, message = _outcome(traced, tracing)
    if verdict not in (timed_verdict, Verdict.AC):
        notes.append(f"under the profiler the run ended early ({message})")
    return notes


def _outcome(run: Run, trial: Trial) -> tuple[Verdict, str]:
    """Return how a probed run ended. Python's probes write null once the call has returned."""
    if not trial.program.has_sampler:
        run = replace(run, answers=(None,) if None in run.answers else ())
    return classify(run, trial.limits)
