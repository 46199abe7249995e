"""Runs a file on a problem's examples, to see whether it is meant for that problem."""

from judge.judging.harness import Harness
from judge.judging.spec import ProblemSpec
from judge.model.errors import JudgeError
from judge.model.language import CompileError
from judge.model.problem import Problem
from judge.model.solution import Solution
from judge.model.verdict import Verdict

_MAX_EXAMPLES = 5
_CPU_S = 1.0  # A file may well loop forever on the example of another problem.


def share_passed(harness: Harness, solution: Solution, problem: Problem) -> float:
    """Return the share of the examples that it passes. An answer that may be right counts half."""
    spec = ProblemSpec(harness.workspace.catalog, problem)
    examples = [case for case in spec.examples if case.expected is not None][:_MAX_EXAMPLES]
    try:
        attempts = list(harness.trial(solution, spec).with_time_limit(_CPU_S).attempts(examples))
    except (CompileError, JudgeError):
        return 0
    passed = sum(attempt.verdict is Verdict.AC for attempt in attempts)
    undecided = sum(attempt.is_undecided for attempt in attempts)
    return (passed + undecided / 2) / max(len(attempts), 1)
