"""Finds the variables of the line on which a compiled program crashes, by having it print them."""

import re
from dataclasses import replace

from judge.explaining.code import Code, line_of
from judge.explaining.sample import SMALL_VOLUME
from judge.explaining.variants import Variants
from judge.judging.sanitizers import widened
from judge.judging.trial import Trial
from judge.model.data import volume
from judge.model.job import Probe
from judge.model.result import Attempt
from judge.model.verdict import Verdict

_MAX_VARIABLES = 8
_SHOWN = re.compile(r"@judge (\w+) = (.*)")


def with_variables(failure: Attempt, trial: Trial) -> Attempt:
    """Return the crash with the values that they had as its line began for the last time."""
    syntax, run = trial.language.syntax, failure.run
    if not (syntax and syntax.show and run.frames):
        return failure
    if failure.after or volume(failure.case.input) > SMALL_VOLUME or run.frames[0].is_cut:
        return failure
    code = Code(trial.solution, syntax)
    variables, line = code.variables, run.frames[-1].line
    steps = [step for step in code.steps if line_of(step) <= line <= step.end_point[0] + 1]
    used = {step: dict.fromkeys(code.names_in(step)) for step in steps}
    tests = {
        step: [syntax.show.format(name) for name in names if name in variables][:_MAX_VARIABLES]
        for step, names in used.items()
    }
    if Probe.CRASH in trial.language.probes:  # Without the sanitizers, it might not crash again.
        program = replace(trial.program, probe=Probe.SANITIZE if run.fault else Probe.CRASH)
        trial = replace(trial, program=program, limits=widened(trial.limits))
    showing = Variants(code, trial).with_tests(tests) if any(tests.values()) else None
    if showing is None:
        return failure
    (again,) = trial.pool.execute([replace(showing.job([failure.case]), keeps_all_prints=True)])
    if showing.judge(failure.case, again).verdict is not Verdict.RE:
        return failure
    values = dict(shown := _SHOWN.findall(again.prints))
    if len(shown) > len(values) and any(names.keys() & code.functions for names in used.values()):
        return failure  # The last values may be those of a deeper call, which has returned.
    return replace(failure, run=replace(run, variables=tuple(values.items())))
