"""What judging a solution found."""

from dataclasses import dataclass

from judge.model.job import Run
from judge.model.limits import Limits
from judge.model.problem import Case, Problem
from judge.model.solution import Solution
from judge.model.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Attempt:
    """One solution on one case, with all the evidence."""

    case: Case
    run: Run
    verdict: Verdict
    message: str = ""
    after: Case | None = None  # the earlier call in the same process, if state leaked


@dataclass(frozen=True, slots=True)
class CaseResult:
    """What is kept of every attempt on a stored case."""

    name: str
    verdict: Verdict
    cpu_s: float
    wall_s: float
    memory_mb: float
    message: str


@dataclass(frozen=True, slots=True)
class Result:
    solution: Solution
    problem: Problem | None  # None if it could not be told
    language: str | None
    verdict: Verdict
    message: str = ""
    limits: Limits | None = None
    cases: tuple[CaseResult, ...] = ()
    generated: int = 0
    failures: tuple[Attempt, ...] = ()  # the first one decided the verdict

    @property
    def as_expected(self) -> bool:
        return self.verdict in self.solution.expected
