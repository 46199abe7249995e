"""Chooses the inputs on which edits are tried: some that fail, and some that pass."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from time import monotonic

from judge.inputs.mutation import nudge
from judge.judging.series import attempts_in_series
from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.data import Input, volume
from judge.model.result import Attempt
from judge.model.verdict import Verdict
from judge.references.reference import Reference
from judge.references.screening import Screening

SMALL_VOLUME = 300

_NEIGHBOURS, _ANSWERING_S = 100, 1.0
_ENOUGH_FAILURES, _FAILURES_S = 60, 1.0
_MAX_FAILING, _MAX_PASSING = 10, 24
_FAILING_S, _PASSING_S = 0.04, 0.2  # An edit's runs on each kind may take about this long.


@dataclass(frozen=True)
class Sample:
    failing: list[Attempt]  # The failure that is explained comes first.
    passing: list[Attempt]
    others: list[Case]  # Only an edit that passes the rest is tried on these.


def sample_of(
    trial: Trial, reference: Reference | None, failure: Attempt, known: list[Case], seconds: float
) -> Sample:
    """`known` are further cases. The solution runs on as many of them as it can in time."""
    spec, deadline = trial.spec, monotonic() + seconds
    stored = [case for case in known if not case.is_generated]
    generated = [case for case in known if case.is_generated]
    near = list(_neighbours(trial, reference, failure))
    mixed = [case for pair in zip_longest(near, generated) for case in pair if case]
    if spec.has_open_lines:  # A failure on an input that is more in doubt may have another cause.
        legality = spec.doubts.legality(failure.case.input)
        mixed = [case for case in mixed if spec.doubts.legality(case.input) <= legality]
    cases = [
        case
        for case in (*stored, *mixed)
        if case.input != failure.case.input and volume(case.input) <= 10 * SMALL_VOLUME
        if case.expected is not None or not spec.task.needs_answers
    ]
    failing, passing = list[Attempt](), list[Attempt]()
    with closing(attempts_in_series(trial, cases)) as attempts:
        for attempt in attempts:
            if attempt.verdict is Verdict.AC:
                passing.append(attempt)
            elif attempt.verdict in (Verdict.WA, Verdict.RE, failure.verdict) and not attempt.doubt:
                failing.append(attempt)
            if _are_enough(failing) or monotonic() > deadline:
                break
    others = [each.case for each in (*failing, *passing)]
    each_s = min((each.run.cpu_s for each in passing), default=failure.run.cpu_s) or 1e-9
    failing.sort(key=lambda each: each.verdict is not failure.verdict)
    return Sample(
        [failure, *_varied(failing)][: max(min(int(_FAILING_S / each_s), _MAX_FAILING), 3)],
        [*_varied(passing)][: max(min(int(_PASSING_S / each_s), _MAX_PASSING), 6)],
        others,
    )


def _are_enough(failing: list[Attempt]) -> bool:
    """Each failure is confirmed in a process of its own, which may be slow to start or to end."""
    is_costly = sum(each.run.wall_s for each in failing) > _FAILURES_S
    return len(failing) >= (_MAX_FAILING // 2 if is_costly else _ENOUGH_FAILURES)


def _neighbours(trial: Trial, reference: Reference | None, failure: Attempt) -> Iterable[Case]:
    """Return inputs that are a few changes away from the failing one, with their answers."""
    spec, rng = trial.spec, Random(0)
    if not reference or not spec.builds_from_constraints:
        return []
    tests = spec.task.split(failure.case.input)[:1]
    if not tests or volume(tests[0]) > SMALL_VOLUME:
        return []
    inputs = {repr(tests[0]): tests[0]}
    for _ in range(2 * _NEIGHBOURS):
        input: Input = nudge(rng, spec.domain, rng.choice(list(inputs.values())))
        if len(inputs) <= _NEIGHBOURS and not spec.violation(input):
            inputs[repr(input)] = input
    return (
        Screening(reference, _ANSWERING_S, 1).answer(spec.numbered_cases([*inputs.values()])).cases
    )


def _varied(attempts: list[Attempt]) -> Iterator[Attempt]:
    """Yield one for each expected answer in turn, so that no constant answer passes for right."""
    groups: dict[str, list[Attempt]] = {}
    for attempt in attempts:
        groups.setdefault(repr(attempt.case.expected), []).append(attempt)
    for row in zip_longest(*groups.values()):
        yield from filter(None, row)
