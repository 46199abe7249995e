"""Consults the trusted solutions on whether an input counts, and on its answer."""

import math
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from judge.judging.batches import first_suspect
from judge.judging.harness import Harness
from judge.judging.series import attempts_in_series
from judge.judging.spec import ProblemSpec
from judge.model.case import Case, Origin
from judge.model.display import show
from judge.model.errors import JudgeError, logger
from judge.model.job import Job, Run
from judge.model.language import Language
from judge.model.limits import Limits
from judge.model.result import Attempt
from judge.model.solution import Solution
from judge.model.text import Text
from judge.model.verdict import Verdict
from judge.references.policy import Answered, Conduct, Opinion, conduct_of, opinion_for
from judge.references.trusted_program import Response, TrustedProgram

if TYPE_CHECKING:
    from judge.references.answer_checks import AnswerChecks

FAULTS = (Verdict.WA, Verdict.RE)  # A brute force may well be too slow, but not have these.
ANSWER_S = 2.0  # A reference has this long for a large input, since it may be a brute force.

_TIME_FACTOR = 5
_SECOND_OPINION_S = 2.0
_MAX_TIMEOUTS_OF_ANOTHER = 3


@dataclass(frozen=True)
class Budget:
    """What one consultation may spend."""

    cpu_s: float | None = None  # This is for each input. Without it, the reference's limit holds.
    # Without this, every input is treated as one from the constraints. A person who vouches for
    # an input does not vouch for what it shrinks to, or that a brute force copes with its size.
    trusts_origin: bool = False
    is_kept: bool = False  # A later run gets the same responses from the cache.
    seeks_second_answer: bool = False
    asks_others: bool = False
    # Another reference that has agreed for this long is asked no more. A failure on one of the
    # remaining inputs must then be confirmed.
    agreement_s: float = math.inf

    def origin_of(self, case: Case) -> Origin:
        return case.origin if self.trusts_origin else Origin.CONSTRAINTS


class ReferenceFailed(JudgeError):
    def __init__(self, name: str, case: Case, verdict: Verdict, message: str) -> None:
        arguments = ", ".join(f"{key} = {show(value)}" for key, value in case.input.items())
        super().__init__(
            f"the reference {name} gets {verdict} on '{case.name}' ({arguments}): {message}"
        )


class Reference:
    def __init__(
        self,
        harness: Harness,
        spec: ProblemSpec,
        *solutions: Solution,
        time_factor: int = _TIME_FACTOR,
    ) -> None:
        """The first solution answers, and the others must agree with it."""
        self.spec, self.solution, self.name = spec, solutions[0], solutions[0].name
        self.pool = harness.pool
        self._program = TrustedProgram(harness, spec, self.solution, time_factor)
        self._unproven = [Reference(harness, spec, each) for each in solutions[1:]]
        # This is set once the references are seen to crash or to differ on many inputs.
        self.sign_of_a_missing_rule = ""

    def consult(self, case: Case, budget: Budget, encoded: Sequence[Text] = ()) -> Opinion:
        """Say whether the input counts, or raise ReferenceFailed if the reference is at fault.

        A case that has its answer already is only checked.
        """
        (opinion,) = self.consult_all([case], budget, encoded)
        return opinion

    def consult_all(
        self, cases: Sequence[Case], budget: Budget, encoded: Sequence[Text] = ()
    ) -> Generator[Opinion, None, None]:
        """Yield what `consult` says of each case. Closing the generator cancels the rest."""
        opinions = self._first_opinions(cases, budget, encoded)
        yield from self._with_second_opinions(opinions, budget) if budget.asks_others else opinions

    def confirm(self, failure: Attempt) -> Opinion:
        """Consult them thoroughly on an answered input, before a solution is blamed for it."""
        is_wrong = failure.verdict is Verdict.WA  # Only then would a second answer matter.
        return self.consult(failure.case, Budget(seeks_second_answer=is_wrong, asks_others=True))

    def _first_opinions(
        self, cases: Sequence[Case], budget: Budget, encoded: Sequence[Text]
    ) -> Generator[Opinion, None, None]:
        unanswered = [case for case in cases if case.expected is None]
        if budget.is_kept and unanswered:
            origin = budget.origin_of(unanswered[0])
            faults = [each for each in Verdict if not opinion_for(conduct_of(each), origin)]
            responses = self._program.kept_responses(unanswered, budget.cpu_s, encoded, faults)
        else:
            responses = self._program.responses(unanswered, budget.cpu_s, encoded)
        with closing(responses):
            for case in cases:
                if case.expected is not None:
                    yield self._checked(Answered(case), budget)
                elif (response := next(responses)).verdict is Verdict.AC:
                    answered = replace(case, expected=response.answer, has_reference_answer=True)
                    yield self._checked(
                        Answered(answered, response.cpu_s, response.memory_mb), budget
                    )
                else:
                    yield self._on_failure(case, response, budget)

    def _on_failure(self, case: Case, response: Response, budget: Budget) -> Opinion:
        conduct = conduct_of(response.verdict, self.answer_checks.promises_an_answer)
        opinion = self._opinion(case, conduct, budget, response.verdict, response.message)
        return replace(opinion, cpu_s=response.cpu_s)

    def _checked(self, answered: Answered, budget: Budget) -> Opinion:
        """Check the answer against what the constraints promise, where that could matter."""
        case, conduct = answered.case, Conduct.BREAKS_A_PROMISE
        if opinion_for(conduct, budget.origin_of(case)) is Answered:
            return answered
        if self.answer_checks.keep_their_promises(case):
            if not (budget.seeks_second_answer and self.answer_checks.has_a_second_answer(case)):
                return answered
            conduct = Conduct.HAS_A_SECOND_ANSWER
        reason = "the reference's answer is not as the constraints promise"
        return self._opinion(case, conduct, budget, Verdict.AC, reason)

    def _with_second_opinions(self, first: Iterable[Opinion], budget: Budget) -> list[Opinion]:
        opinions, conduct = list(first), Conduct.IS_DISPUTED
        disputable = {
            index: each.case
            for index, each in enumerate(opinions)
            if isinstance(each, Answered)
            and opinion_for(conduct, budget.origin_of(each.case)) is not Answered
        }
        for other in self._others if disputable else ():
            trial, timeouts = other._program.within(_SECOND_OPINION_S), 0
            left_s = budget.agreement_s
            with closing(attempts_in_series(trial, list(disputable.values()))) as attempts:
                for index, attempt in zip(disputable, attempts, strict=True):
                    verdict, case = attempt.verdict, attempt.case
                    if verdict in FAULTS and isinstance(opinions[index], Answered):
                        reason = f"{other.name} gets {verdict} on it: {attempt.message}"
                        opinions[index] = self._opinion(case, conduct, budget, verdict, reason)
                    timeouts += verdict is Verdict.TLE
                    left_s = math.inf if verdict in FAULTS else left_s - attempt.run.wall_s
                    if timeouts == _MAX_TIMEOUTS_OF_ANOTHER or left_s < 0:
                        break
        return opinions

    def _opinion(
        self, case: Case, conduct: Conduct, budget: Budget, verdict: Verdict, reason: str
    ) -> Opinion:
        kind = opinion_for(conduct, budget.origin_of(case))
        if kind is None:
            raise ReferenceFailed(self.name, case, verdict, reason)
        if issubclass(kind, Answered):
            return Answered(case)
        return kind(case, conduct, verdict, reason)

    @cached_property
    def _others(self) -> list["Reference"]:
        """The other references that compile and pass the examples."""
        usable = []
        for other in self._unproven:
            try:
                other.require_none_on_examples(*FAULTS, Verdict.CE, Verdict.JE)
            except JudgeError as error:
                logger.warning(f"{error}; it is not used")
            else:
                usable.append(other)
        return usable

    @cached_property
    def quickest(self) -> "Reference":
        """The same references, led by the one whose language is likely to be quickest."""
        first, *rest = sorted(
            [self, *self._others], key=lambda each: each.language.imported_limits.cpu_s
        )
        if first is self:
            return self
        solutions = [each.solution for each in (first, *rest)]
        return Reference(self._program.harness, self.spec, *solutions)

    # A search that must be quick runs the reference beside the solution, on many inputs in one
    # process. Such answers show only where to look: a failure still has to be consulted on.

    def job_within(self, cases: Sequence[Case], cpu_s: float | None = None) -> Job:
        return self._program.within(cpu_s).job(cases)

    def answers_in(
        self, run: Run, cases: Sequence[Case], cpu_s: float | None = None
    ) -> list[Case] | Verdict:
        """Return the cases with the answers from the run of such a job, or how that failed."""
        if failure := first_suspect(self._program.within(cpu_s), cases, run):
            return failure.verdict
        return [replace(case, expected=a) for case, a in zip(cases, run.answers, strict=True)]

    def branch_counter(self, cpu_s: float) -> Callable[[Sequence[Case]], Job] | None:
        """Return what makes jobs that count its branches, if its language can."""
        return self._program.trial.branch_counter(cpu_s)

    # What is known of the reference itself.

    @cached_property
    def answer_checks(self) -> "AnswerChecks":
        from judge.references.answer_checks import AnswerChecks  # It imports the rules.

        return AnswerChecks(self._program.trial)

    @property
    def language(self) -> Language:
        return self._program.trial.language

    @property
    def starts_slowly(self) -> bool:
        return self._program.trial.program.has_startup

    @property
    def problem_limits(self) -> Limits:
        """The limits that the problem sets for its language."""
        return self.language.limits_in(self.spec.problem)

    @property
    def cache_key(self) -> list[str | bytes]:
        """All that decides what the references say of an input."""
        return [part for each in (self, *self._others) for part in each._program.cache_key]

    def attempts(self, written: Sequence[Case]) -> Generator[Attempt, None, None]:
        """Judge the reference itself, on cases whose answers are written."""
        return self._program.trial.attempts(written)

    @property
    def example_attempts(self) -> list[Attempt]:
        return self._program.example_attempts

    def failure_on_examples(self, *verdicts: Verdict) -> ReferenceFailed | None:
        """Return its first attempt on an example that gets one of these verdicts, as an error."""
        for attempt in self.example_attempts:
            if attempt.verdict in verdicts:
                return ReferenceFailed(self.name, attempt.case, attempt.verdict, attempt.message)
        return None

    def require_none_on_examples(self, *verdicts: Verdict) -> None:
        if failure := self.failure_on_examples(*verdicts):
            raise failure

    def require_sound(self, failure: Attempt) -> None:
        """Raise ReferenceFailed for a WA if the reference gets a written answer wrong itself."""
        if failure.verdict is Verdict.WA:
            self.require_none_on_examples(Verdict.WA)
