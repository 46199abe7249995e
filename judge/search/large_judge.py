"""Judges a run on a large input, with the reference's answer as far as it can give one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, takewhile
from operator import attrgetter

from judge.explaining.explain import Contender
from judge.grading.classify import OVER_LIMIT, classify
from judge.inputs.shapes import Size
from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.data import volume
from judge.model.doubt import Doubt, DoubtKind
from judge.model.job import Run
from judge.model.limits import Limits
from judge.model.result import Attempt, CaseResult
from judge.model.text import Text
from judge.model.verdict import Verdict
from judge.references.fairness import Cost, fair_limits
from judge.references.policy import Answered, Conduct, Illegal, Unanswered
from judge.references.reference import ANSWER_S, Budget, Reference
from judge.search.risks import Risks
from judge.search.sources.request import Candidate, Request

_TOO_MUCH = (Verdict.TLE, Verdict.MLE)
_MAX_TIMEOUTS = 2  # After these, the reference is not asked for the answers to full-size inputs.
_MAX_CPU_S, _MIN_INPUTS = 6.0, 8  # A run tries no more large inputs once it is past both.
_SLOW_ANSWER_S = 0.5  # After this, a reference in a quicker language takes over, if there is one.
_START_S = 0.2  # The start of a runtime such as the JVM is in no run's time.
_MAX_SHORT_VOLUME, _SHORT_S = 1500, 0.3
_MAX_EXCUSE_S = 10.0  # To show that an input is hard for it too, it has this long, or 1.5 limits.
# At a tenth of the size, a quadratic cost is a hundredth, and a linear one a tenth.
_SHARE_OF_LIMIT, _SHARE_OF_USUAL = 1 / 200, 1 / 4


class LargeJudge:
    def __init__(self, contender: Contender) -> None:
        self._reference, self._show_step = contender.reference, contender.show_step
        self.risks = Risks(contender.trial)
        self.cpu_s = 0.0  # The solution and the reference have taken this long together.
        self._costs: list[Cost] = []
        self._timeouts = 0
        self._ahead: dict[int, Answered] = {}  # Each is under the identity of its input.
        self.results: list[CaseResult] = []  # There is one for each input that counted.
        self.answered = 0
        self._full_size: list[CaseResult] = []
        self.left_out: list[str] = []  # Each says why an input seemed illegal.
        self.notes: list[str] = []

    @property
    def has_full_size(self) -> bool:
        return bool(self._full_size)

    @property
    def is_out_of_time(self) -> bool:
        return self.cpu_s > _MAX_CPU_S and len(self.results) >= _MIN_INPUTS

    def stands_out(self, reduced: Run, limits: Limits) -> bool:
        """Return whether a run on a tenth of the full size suggests a limit broken at full size."""

        def does(amount: Callable[[Run | CaseResult], float], limit: float) -> bool:
            idle = min(map(amount, self.results), default=0)
            usual = min(map(amount, self._full_size), default=idle) - idle
            return amount(reduced) - idle > max(_SHARE_OF_LIMIT * limit, _SHARE_OF_USUAL * usual)

        return does(attrgetter("cpu_s"), limits.cpu_s) or does(
            attrgetter("memory_mb"), limits.memory_mb
        )

    def answered_ahead(self, candidates: Iterator[Candidate]) -> Iterator[Candidate]:
        """Yield them. A reference that starts slowly answers the short ones for one start."""
        short, rest = list[Candidate](), list[Candidate]()
        for each in candidates if self._reference and self._reference.starts_slowly else ():
            (short if volume(each.input) <= _MAX_SHORT_VOLUME else rest).append(each)
            if rest:
                break
        if self._reference and short:
            cases, budget = [each.as_case() for each in short], Budget(_SHORT_S, is_kept=True)
            opinions = self._reference.consult_all(cases, budget)
            self._ahead = {id(e.case.input): e for e in opinions if isinstance(e, Answered)}
        yield from chain(short, rest, candidates)

    def expect_no_answers(self) -> None:
        """Take it as known that the reference is too slow for full-size inputs."""
        self._timeouts = _MAX_TIMEOUTS

    def judge_and_count(
        self, trial: Trial, candidate: Candidate, run: Run, encoded: Sequence[Text]
    ) -> Attempt | None:
        is_full_size = candidate.size is Size.FULL
        self.cpu_s += run.cpu_s
        wants_answer = self._timeouts < _MAX_TIMEOUTS or not is_full_size
        if self._reference and self._reference.starts_slowly:
            self.cpu_s += _START_S
            wants_answer &= not candidate.at_full_size  # A stand-in is there to be timed.
        if attempt := self.judge(trial, candidate.as_case(), run, encoded, wants_answer):
            self.results.append(CaseResult.of(attempt))
            if is_full_size:
                self._full_size.append(self.results[-1])
            self.answered += attempt.case.expected is not None
        return attempt

    def judge(
        self,
        trial: Trial,
        case: Case,
        run: Run,
        encoded: Sequence[Text] = (),
        wants_answer: bool = True,
    ) -> Attempt | None:
        """Judge one run by what the reference does. Return None if the input seems illegal."""
        reference, opinion = self._reference, None
        ending, _ = classify(run, trial.limits)
        if reference:
            opinion = self._consult(reference, case, encoded, ending, wants_answer)
        if reference is None or opinion is None:
            attempt = trial.judge(case, run)
            left_out = _excuse_for(attempt, trial)
        elif isinstance(opinion, Answered):
            attempt, left_out = self._with_answer(trial, opinion, run, reference)
        elif opinion.conduct in (Conduct.CRASHES, Conduct.TOO_LONG):
            left_out = f"the reference {reference.name} gets {opinion.verdict}: {opinion.reason}"
            if ending in _TOO_MUCH:  # The size alone may break a brute force.
                return replace(trial.judge(case, run), doubt=Doubt(DoubtKind.INPUT, left_out))
        elif opinion.conduct is Conduct.FINDS_NO_ANSWER:
            left_out = "the reference finds no answer"
        else:
            left_out = opinion.reason
        if left_out is None:
            return attempt
        self.left_out.append(left_out)
        return None

    def _consult(
        self,
        reference: Reference,
        case: Case,
        encoded: Sequence[Text],
        ending: Verdict,
        wants_answer: bool,
    ) -> Answered | Illegal | None:
        """Return None if the input is too much for the reference.

        It is given longer if the solution's own run had its `ending` at a limit.
        """
        if ending not in _TOO_MUCH and (ahead := self._ahead.pop(id(case.input), None)):
            return ahead
        if wants_answer:
            opinion = reference.consult(case, Budget(ANSWER_S, is_kept=True), encoded)
            self.cpu_s += opinion.cpu_s
            if opinion.cpu_s > _SLOW_ANSWER_S and reference.quickest is not reference:
                self._reference, self._costs = reference.quickest, []
                self._timeouts -= isinstance(opinion, Unanswered)
            if not isinstance(opinion, Unanswered):
                return opinion
            self._timeouts += 1
        if ending not in _TOO_MUCH:
            return None
        self._show_step(f"{ending} found, trying {reference.name} on the same input")
        limit_s = reference.problem_limits.cpu_s
        patient_s = max(1.5 * limit_s, min(5 * limit_s, _MAX_EXCUSE_S))
        opinion = reference.consult(case, Budget(patient_s, is_kept=True), encoded)
        if not isinstance(opinion, Unanswered):
            return opinion
        self.notes.append(f"the reference {reference.name} gets {opinion.verdict} on it too")
        return None

    def _with_answer(
        self, trial: Trial, answered: Answered, run: Run, reference: Reference
    ) -> tuple[Attempt, str | None]:
        """Return the attempt, and the reason to leave it out if there is one."""
        cost = Cost(volume(answered.case.input), answered.cpu_s, answered.memory_mb)
        attempt = trial.judge(answered.case, run)
        if attempt.verdict in _TOO_MUCH:
            attempt = self._under_fair_limits(trial, attempt, cost, reference)
        self._costs.append(cost)
        if attempt.verdict is Verdict.AC:
            self.risks.compare(attempt, reference, cost.cpu_s)
            return attempt, None
        reference.require_sound(attempt)
        opinion = reference.confirm(attempt)
        if isinstance(opinion, Unanswered):  # The solution's own answer may be right too.
            return trial.judge(replace(answered.case, expected=None), run), None
        return attempt, "the references differ" if isinstance(opinion, Illegal) else None

    def _under_fair_limits(
        self, trial: Trial, failure: Attempt, cost: Cost, reference: Reference
    ) -> Attempt:
        """Run the input again, if the reference shows that a limit is too tight for it."""
        idle = [Cost(0, each.run.cpu_s, each.run.memory_mb) for each in reference.example_attempts]
        if not any(each.is_far_below(cost) for each in self._costs):
            self._costs += _costs_of_middle_inputs(trial, reference)
        limits = fair_limits(trial.limits, cost, idle + self._costs, reference.problem_limits)
        if failure.verdict is Verdict.TLE and limits.cpu_s == trial.limits.cpu_s:
            return failure
        if failure.verdict is Verdict.MLE and limits.memory_mb == trial.limits.memory_mb:
            return failure
        attempt = trial.under(limits).attempt(failure.case)
        if attempt.verdict in OVER_LIMIT:
            return failure
        self.notes.append(
            f"it is over the limit on '{failure.case.name}', which is not held against it, since "
            f"{reference.name} needs about as much: {cost.cpu_s:.2f} s and {cost.memory_mb:.0f} MB"
        )
        return attempt


def _costs_of_middle_inputs(trial: Trial, reference: Reference) -> Iterator[Cost]:
    """They show how the reference grows. A hunt may get to a full-size input before any of them."""
    from judge.search.sources.registry import Sources  # It imports all the builders.

    planned = Sources(Request(trial.spec)).large_inputs_of_a_run(seed=0)
    for each in takewhile(lambda each: each.size is not Size.FULL, planned):
        opinion = reference.consult(each.as_case(), Budget(ANSWER_S, is_kept=True))
        if isinstance(opinion, Answered):
            yield Cost(volume(each.input), opinion.cpu_s, opinion.memory_mb)


def _excuse_for(attempt: Attempt, trial: Trial) -> str | None:
    """Say why a failure that no reference can explain may be due to the input."""
    is_answer = not trial.spec.task.prints_answers and not attempt.run.prints
    if attempt.verdict is Verdict.OLE and is_answer:
        return "the answer is over the output limit"  # No site has such a test.
    if trial.is_excused(attempt):
        return f"the solution fails as if '{trial.spec.promise_in_doubt(attempt)}' did not hold"
    return None
