"""The line that gives the verdict on the samples, while judging goes on."""

from judge.model.display import count
from judge.model.result import Attempt
from judge.model.solution import Solution
from judge.model.verdict import Verdict
from judge.reports.console import plain, say_aside


def print_samples(solution: Solution, attempts: list[Attempt], unanswered: int) -> None:
    """Print how the attempts went. Only the last can be a failure."""
    last = attempts[-1]
    if last.verdict is not Verdict.AC:
        outcome = plain(f"gets {last.verdict} on '{last.case.name}'", "red")
    elif unanswered == len(attempts):
        outcome = plain(f"runs {count(unanswered, 'case')} with no known answer")
    else:
        outcome = plain(f"passes {count(len(attempts) - unanswered, 'case')}", "green")
    say_aside(plain(f"samples: {solution.name} ") + outcome)
