"""What judging a solution found."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from judge.model.case import Case
from judge.model.data import Input, Value
from judge.model.dependencies import Dependencies
from judge.model.doubt import Doubt, DoubtKind
from judge.model.job import Run
from judge.model.limits import Limits
from judge.model.problem import Problem
from judge.model.solution import Solution
from judge.model.text import Offsets
from judge.model.verdict import Verdict

if TYPE_CHECKING:
    from judge.model.explanation import Explanation
    from judge.model.profile import Profile


@dataclass(frozen=True, slots=True)
class Attempt:
    """One solution on one case, with all the evidence."""

    case: Case
    run: Run
    verdict: Verdict
    message: str = ""
    after: Case | None = None  # If state leaked, this is the earlier call in the same process.
    difference_at: Offsets | None = None  # This is where a printed answer first goes wrong.
    doubt: Doubt | None = None  # Its run showed that the failure may not be the solution's fault.
    causes: tuple[str, ...] = ()  # These are what its answer plainly shows, such as an overflow.

    @property
    def is_undecided(self) -> bool:
        """Whether its answer differs from the expected one, and may be right too."""
        return self.doubt is not None and self.doubt.kind is DoubtKind.ANSWER


@dataclass(frozen=True, slots=True)
class CaseResult:
    """What is kept of every attempt on a stored case."""

    name: str
    verdict: Verdict
    cpu_s: float
    wall_s: float
    memory_mb: float
    message: str
    machine: str = ""
    output: Value = None  # This is the answer, for a case whose output is shown.

    @classmethod
    def of(cls, attempt: Attempt) -> "CaseResult":
        name, run = attempt.case.name, attempt.run
        usage = run.cpu_s, run.wall_s, run.memory_mb
        return cls(name, attempt.verdict, *usage, attempt.message, run.machine)


@dataclass(frozen=True, slots=True)
class Counterexample:
    """The input that decided a failure. For a program, the fields are text."""

    input: Input | str
    expected: Value
    actual: Value  # This is None if there was no answer.
    after: Input | None  # If state leaked, this is the earlier input.


@dataclass(frozen=True, slots=True)
class Slowest:
    """The input on which a solution took longest, and still passed."""

    case: Case
    input: Input | str  # For a program, this is text.
    cpu_s: float
    memory_mb: float


@dataclass(frozen=True, slots=True)
class Coverage:
    """What a run tried beyond the counts in its result, and what it left unchecked."""

    stored_are_examples: bool = False
    large_cases: tuple[CaseResult, ...] = ()
    large_answered: int = 0  # The reference answered this many of the large inputs.
    gaps: tuple[str, ...] = ()  # Each names something that was not checked.


@dataclass(frozen=True, slots=True)
class Result:
    solution: Solution
    problem: Problem | None  # This is None if the problem could not be told.
    language: str | None
    verdict: Verdict
    message: str = ""
    limits: Limits | None = None
    cases: tuple[CaseResult, ...] = ()
    generated: int = 0
    failures: tuple[Attempt, ...] = ()  # The first one decided the verdict.
    shown: tuple[Attempt, ...] = ()  # The report shows what these gave, although they passed.
    seed: int = 0
    slowest: Slowest | None = None  # A hunt for slow inputs that found no failure has this.
    notes: tuple[str, ...] = ()
    profile: "Profile | None" = None
    explanation: "Explanation | None" = None
    spare_mb: float = 0.0  # Its runtime was allowed this much on top of the memory limit.
    machines: tuple[str, ...] = ()  # These are the workers of a cluster that measured it.
    certain: bool = True  # This is false if the input that decided may be illegal.
    large: int = 0  # This counts the mid-size and full-size inputs that ran.
    reference: str | None = None  # This is the name of what answered the generated inputs.
    supplement: str | None = None  # This names the one that was added to the problem.
    coverage: Coverage | None = None  # A run that got as far as its cases has this.
    # These are the other files that were compiled with it, or with the reference.
    dependencies: Dependencies = field(default_factory=Dependencies, compare=False, repr=False)

    @property
    def as_expected(self) -> bool:
        return self.verdict in self.solution.expected

    @property
    def verdict_label(self) -> str:
        """The verdict as people are shown it, with a question mark if it is not certain."""
        return f"{self.verdict}" if self.certain else f"{self.verdict}?"

    @property
    def measured_cases(self) -> tuple[CaseResult, ...]:
        """The stored cases and the large inputs, each of which had a process to itself."""
        return self.cases + (self.coverage.large_cases if self.coverage else ())

    @property
    def counterexample(self) -> Counterexample | None:
        if not self.failures or not self.problem or self.verdict in (Verdict.JE, Verdict.CE):
            return None
        failure, task = self.failures[0], self.problem.task
        run = failure.run
        return Counterexample(
            task.public_input(failure.case.input),
            task.public_answer(failure.case.expected),
            task.public_answer(run.answers[-1]) if len(run.answers) == run.calls else None,
            task.public_input(failure.after.input) if failure.after else None,
        )


def by_problem(results: list[Result]) -> dict[str, list[Result]]:
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(result.problem.id if result.problem else "(unknown)", []).append(result)
    return groups
