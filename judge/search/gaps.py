"""Names what a run left unchecked, so that a pass says no more than is known."""

from collections.abc import Iterator

from judge.explaining.guesses import guessed_gaps
from judge.grading.several_answers import random_methods
from judge.judging.spec import ProblemSpec
from judge.model.case import Origin
from judge.model.display import count
from judge.model.value_type import MAX_VALUES
from judge.search.large_judge import LargeJudge
from judge.search.suite import Suite

UNCHECKED_BY_CHECKER = (
    "outputs that say there is no answer, such as NO or -1, and whether any other is the best, "
    "since the checker had no reference to compare with"
)


def gaps_of(suite: Suite, small: int, large: LargeJudge) -> Iterator[str]:
    """Yield each gap as the end of a sentence that begins with "Not checked:"."""
    spec = suite.spec
    if suite.options.generated == 0:
        yield "any input but the stored ones, since generated inputs are turned off"
        return
    if suite.options.inputs:
        yield "any other input, since --input was given"
        return
    if not small and not large.results:
        yield f"any input but the stored ones, since {_why_none(suite)}"
        return
    if suite.is_for_reference:
        yield "the answers that are not stored, since it is the reference itself"
    elif suite.reference is None and spec.has_checked_with_no_answers:
        yield UNCHECKED_BY_CHECKER
    elif suite.reference is None:
        remedy = "give --against a solution that you trust, or add a library that has one"
        yield f"the answers to generated inputs, since there is no reference to give them; {remedy}"
    if suite.generated.disputed:
        yield suite.generated.disputed
    if left_out := large.left_out:
        inputs = count(len(left_out), "large input")
        yield f"{inputs} that seemed to be illegal, since {left_out[0]}"
    if large.is_out_of_time:
        yield f"any further large input, since those that ran took {large.cpu_s:.0f} s"
    if not large.has_full_size and (reason := _why_no_full_size(spec)):
        yield "an input of full size" + ("" if left_out else f", since {reason}")
    yield from gaps_in_constraints(spec)


def gaps_in_constraints(spec: ProblemSpec) -> Iterator[str]:
    """Yield the gaps that are due to what the constraints do not say, or say in unknown words."""
    if spec.has_own_checker and (methods := random_methods(spec.problem)):
        yield f"whether the results of {', '.join(methods)} are each as likely as they should be"
    if spec.generated_origin is Origin.CONSTRAINTS:
        for constraint in spec.problem.constraints:
            if not constraint.is_understood:
                yield f"the constraint '{constraint.as_read}', which is not understood"
        yield from guessed_gaps(spec)


def _why_none(suite: Suite) -> str:
    spec = suite.spec
    if not spec.task.can_build and not spec.has_strategy:
        return "the input's format is not known; try judge stress with --generator"
    if spec.domain.contradiction:
        return spec.domain.contradiction
    if not suite.generates:
        return "the problem has neither constraints nor a reference"
    return "no legal one could be generated"


def _why_no_full_size(spec: ProblemSpec) -> str | None:
    """Return None if the problem allows no larger inputs than the small ones."""
    # A run on stored cases starts sooner without this.
    from judge.inputs.large import can_be_large, can_reach_full_size

    if not spec.task.can_build or can_reach_full_size(spec.domain):
        return "no legal one could be built"
    return f"it would hold over {MAX_VALUES:,} values" if can_be_large(spec.domain) else None
