"""Settles a prediction that is over the limit, so that it never stands beside an AC."""

from dataclasses import replace

from judge.explaining.explain import Contender, explain
from judge.inputs.shapes import Size
from judge.model.profile import Growth
from judge.model.result import Result
from judge.model.verdict import Verdict
from judge.profiling.growth import MeasuredGrowth
from judge.search.run_schedule import SHRINKING_S
from judge.search.search import Search
from judge.search.sources.request import Candidate


def settle_prediction(
    result: Result, measured: MeasuredGrowth, contender: Contender
) -> tuple[Result, Growth]:
    """Run the largest size. Either the result is no longer AC, or the prediction is dropped."""
    growth, size = measured.growth, measured.growth.largest
    is_over_limit = (growth.predicted_s or 0) > contender.trial.limits.cpu_s
    if result.verdict is not Verdict.AC or not is_over_limit or measured.build is None:
        return result, growth
    search = Search(contender, SHRINKING_S)
    if (input := measured.build(size)) is not None:
        origin, name = contender.trial.spec.generated_origin, f"generated input of size {size:,}"
        search.run_large([Candidate(input, origin, Size.FULL, name)])
    large, failure = search.large, search.findings.best
    notes = (*result.notes, *large.notes)
    result = replace(result, large=result.large + len(large.results), notes=notes)
    if large.results and not failure:
        return result, replace(growth, is_disproved=True)
    result = replace(result, coverage=None)
    if failure:
        return explain(contender, result, failure), growth
    message = f"it is predicted to time out at size {size:,}, where no legal input could be tried"
    return replace(result, verdict=Verdict.TLE, message=message, certain=False), growth
