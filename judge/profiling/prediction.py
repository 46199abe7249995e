"""Settles a prediction that is over the limit, so that it never stands beside an AC."""

from dataclasses import replace

from judge.judging.large_inputs import LargeCase
from judge.judging.large_stage import LargeStage
from judge.judging.questions import with_failure
from judge.judging.reference import Reference
from judge.judging.trial import Trial
from judge.model.options import ShowStep
from judge.model.problem import Case
from judge.model.profile import Growth
from judge.model.result import Result
from judge.model.verdict import Verdict
from judge.profiling.growth import MeasuredGrowth


def settle_prediction(
    result: Result,
    measured: MeasuredGrowth,
    trial: Trial,
    reference: Reference | None,
    show_step: ShowStep,
) -> tuple[Result, Growth]:
    """Run the largest size. Either the result is no longer AC, or the prediction is dropped."""
    growth, size = measured.growth, measured.growth.largest
    is_over_limit = (growth.predicted_s or 0) > trial.limits.cpu_s
    if result.verdict is not Verdict.AC or not is_over_limit or measured.build is None:
        return result, growth
    stage = LargeStage(trial, reference, show_step)
    failure = None
    if (input := measured.build(size)) is not None:
        case = Case(f"generated input of size {size:,}", input)
        failure = stage.run([LargeCase(case, is_full_size=True)])
    large, notes = result.large + len(stage.results), (*result.notes, *stage.notes)
    result = replace(result, large=large, notes=notes)
    if stage.results and not failure:
        return result, replace(growth, is_disproved=True)
    result = replace(result, coverage=None)
    if failure:
        result = replace(result, failures=(failure,))
        return with_failure(result, failure, trial.spec, reference), growth
    message = f"it is predicted to time out at size {size:,}, where no legal input could be tried"
    return replace(result, verdict=Verdict.TLE, message=message, certain=False), growth
