"""Follows a solution step by step on the input that it fails."""

from contextlib import suppress

from judge.explaining.sample import SMALL_VOLUME
from judge.judging.trial import Trial
from judge.model.data import Value, volume
from judge.model.explanation import Step, Trace
from judge.model.job import Probe
from judge.model.result import Attempt

_CPU_S = 1.5


def trace_of(trial: Trial, failure: Attempt) -> Trace | None:
    """Return None if the language has no tracer, or the input is too large to follow."""
    if Probe.TRACE not in trial.language.probes or volume(failure.case.input) > SMALL_VOLUME:
        return None
    batch = [failure.after, failure.case] if failure.after else [failure.case]
    (run,) = trial.with_probe(Probe.TRACE).with_time_limit(_CPU_S).runs([batch])
    steps = []
    for record in run.answers:
        with suppress(TypeError, ValueError, LookupError, AttributeError):
            steps.append(_step_of(record))
    has_ended = bool(steps) and steps[-1].depth == 0 and steps[-1].kind in ("return", "raise")
    return Trace(tuple(steps), is_cut=not has_ended) if steps else None


def _step_of(record: Value) -> Step:
    """The solution could write among the records, so each part is checked."""
    kind, line, depth, function, changes, result, printed = record
    changes = {str(name): each | {"text": str(each["text"])} for name, each in changes.items()}
    result = result and result | {"text": str(result["text"])}
    return Step(str(kind), int(line), int(depth), str(function), changes, result, str(printed))
