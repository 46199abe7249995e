"""Applies `--tolerance` to a problem, and warns of each setting that can have no effect on it."""

from collections.abc import Iterator
from dataclasses import replace

from judge.judging.spec import ProblemSpec
from judge.model.errors import location, logger
from judge.model.options import Options
from judge.model.problem import Compare, Problem

_UNORDERED = (Compare.ANY_ORDER, Compare.ANY_ORDER_DEEP, Compare.ANY_ORDER_INSIDE)


def with_tolerance(problem: Problem, tolerance: float | None) -> Problem:
    """Return the problem with the user's tolerance in the place of its own."""
    if tolerance is None or problem.compare in _UNORDERED:
        return problem
    return replace(problem, compare=Compare.FLOAT, tolerance=tolerance)


def warn_of_unused_settings(spec: ProblemSpec, options: Options) -> None:
    """`spec` is that of the problem as its files have it."""
    problem = spec.problem
    for fault in (*problem.unused_keys, *_unused_keys(spec)):
        logger.warning(f"{location(problem.path)}: {fault}")
    if options.tolerance and (reason := _why_no_tolerance(spec)):
        logger.warning(f"--tolerance is not used for {problem.id}, since {reason}")


def _unused_keys(spec: ProblemSpec) -> Iterator[str]:
    problem, signatures = spec.problem, spec.task.signatures
    if problem.compare is Compare.FLOAT and (reason := _why_no_tolerance(spec)):
        yield f"'compare: float' is not used, since {reason}"
    if problem.compare in _UNORDERED:
        if spec.has_own_checker:
            yield f"'compare: {problem.compare}' is not used, since problem.py has a checker"
        elif signatures and not any(each.returns.item for each in signatures):
            yield f"'compare: {problem.compare}' is not used, since no answer is a list"


def _why_no_tolerance(spec: ProblemSpec) -> str | None:
    signatures = spec.task.signatures
    if spec.has_own_checker:
        return "problem.py has a checker"
    if spec.problem.compare in _UNORDERED:
        return f"its answers are compared as '{spec.problem.compare}'"
    if signatures and not any(each.returns.innermost.is_float for each in signatures):
        return "no answer has the type float"
    return None
