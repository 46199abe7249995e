"""Answers inputs that were built from constraints, and leaves out those that seem illegal.

Statements hide preconditions in their prose, and the reference may be a brute force. So an input
on which it crashes or takes too long is skipped, and so is one on which two references differ.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from enum import Enum, auto

from judge.grading.classify import OVER_LIMIT
from judge.judging.reference import FAULTS, Dispute, Reference, ReferenceFailed
from judge.model.data import volume
from judge.model.display import count, shorten
from judge.model.errors import JudgeError
from judge.model.problem import Case
from judge.model.result import Attempt
from judge.model.verdict import Verdict

COMMON_CRASHES = 0.2  # On a larger share of the inputs, they are a sign of a missing rule.
HARMLESS_MAGNITUDE = 30  # Numbers up to this are never the reason why a reference is slow.

_COMMON_DISPUTES = 0.1
_MAX_SHOWN = 300  # So many characters of an input are shown.
_SMALL_INPUT_S = 0.3  # This is on top of twice what the reference needs for an example.
# One call gives up on the rest of its inputs after so many timeouts, or so much CPU time.
_MAX_TIMEOUTS = 8
_MAX_CPU_S = 10.0
# A small number may ask for a long answer. After so many values, only short answers are kept.
_MAX_ANSWERS_VOLUME = 1_000_000
_SHORT_ANSWER = 1000


class _Outcome(Enum):
    ANSWERED = auto()
    TOO_SLOW = auto()
    CRASHED = auto()
    ANSWER_ILLEGAL = auto()
    DISPUTED = auto()


class InputFilter:
    def __init__(self, reference: Reference) -> None:
        self._reference = reference
        self._outcomes = Counter[_Outcome]()
        self._smallest_dispute: Dispute | None = None
        self.first_crash: ReferenceFailed | None = None
        # These two describe the last call to `answer`.
        self.too_slow: list[Case] = []
        self.gave_up = False

    @property
    def skipped(self) -> int:
        return self._outcomes.total() - self._outcomes[_Outcome.ANSWERED]

    def answer(
        self, cases: Sequence[Case], are_small: bool = True, wanted: int | None = None
    ) -> list[Case]:
        """Return the cases that seem legal with their answers, or only the first `wanted`."""
        reference, trial = self._reference, self._reference.trial
        examples = reference.example_attempts
        if examples and all(each.verdict in (Verdict.RE, Verdict.TLE) for each in examples):
            raise ReferenceFailed(reference.name, examples[0])
        if are_small:
            example_s = min((each.run.cpu_s for each in examples), default=1)
            trial = trial.with_time_limit(_SMALL_INPUT_S + 2 * example_s)
        answered: list[Case] = []
        self.too_slow, spent_s, room = [], 0.0, _MAX_ANSWERS_VOLUME
        with closing(trial.attempts(cases)) as attempts:
            for attempt in attempts:
                outcome = self._outcome_of(attempt)
                self._outcomes[outcome] += 1
                if outcome is _Outcome.ANSWERED:
                    size = volume(attempt.run.answers[-1])
                    if not are_small or size <= max(room, _SHORT_ANSWER):
                        answered.append(reference.answered(attempt))
                        room -= size
                spent_s += attempt.run.cpu_s
                self.gave_up = len(self.too_slow) == _MAX_TIMEOUTS or spent_s > _MAX_CPU_S
                if len(answered) == wanted or self.gave_up:
                    break
        return self._undisputed(answered)

    def _undisputed(self, answered: list[Case]) -> list[Case]:
        disputes = self._reference.disputes(answered)
        self._outcomes[_Outcome.DISPUTED] += len(disputes)
        self._outcomes[_Outcome.ANSWERED] -= len(disputes)
        self._smallest_dispute = min(
            filter(None, [self._smallest_dispute, *disputes.values()]),
            key=lambda dispute: len(repr(dispute.attempt.case.input)),
            default=None,
        )
        return [case for index, case in enumerate(answered) if index not in disputes]

    @property
    def disputed_inputs(self) -> str:
        """Name the inputs on which the references differ, if there are any.

        A solution that shares the mistake of either reference passes, so the user has to look.
        """
        if (dispute := self._smallest_dispute) is None:
            return ""
        inputs, attempt = count(self._outcomes[_Outcome.DISPUTED], "input"), dispute.attempt
        shown = shorten(self._reference.trial.spec.task.show_input(attempt.case.input), _MAX_SHOWN)
        return (
            f"{inputs} on which the references differ. If `{shown}` is legal, one of them is "
            f"wrong, so try it with --input. Against {self._reference.name}, {dispute.name} gets "
            f"{attempt.verdict} on it: {attempt.message}"
        )

    @property
    def sign_of_a_missing_rule(self) -> str:
        """Say that the references crash or differ on many inputs, if they do."""
        total = self._outcomes.total()
        crashes, disputes = self._outcomes[_Outcome.CRASHED], self._outcomes[_Outcome.DISPUTED]
        if disputes > _COMMON_DISPUTES * total:
            return (
                f"the references differ on {disputes} of {total} inputs, so a rule may be missing"
            )
        is_expected = self._reference.answer_checks.promises_an_answer
        if crashes > COMMON_CRASHES * total and not is_expected:
            return f"the reference fails on {crashes} of {total} inputs, so a rule may be missing"
        return ""

    def _outcome_of(self, attempt: Attempt) -> _Outcome:
        reference = self._reference
        if attempt.verdict in (Verdict.JE, Verdict.CE):
            raise JudgeError(attempt.message)
        if attempt.verdict in OVER_LIMIT:
            self.too_slow.append(attempt.case)
            return _Outcome.TOO_SLOW
        if attempt.verdict is not Verdict.AC:
            reference.require_none_on_examples(*FAULTS)
            if attempt.verdict is Verdict.WA and reference.answer_checks.promises_an_answer:
                return _Outcome.ANSWER_ILLEGAL  # It has returned nothing.
            self.first_crash = self.first_crash or ReferenceFailed(reference.name, attempt)
            return _Outcome.CRASHED
        if not reference.answer_checks.hold(reference.answered(attempt)):
            return _Outcome.ANSWER_ILLEGAL
        return _Outcome.ANSWERED

    def notes(self, min_share: float) -> list[str]:
        """Say what the first reference made it skip, if that is over this share of the inputs."""
        notes, few = [], min_share * self._outcomes.total()
        crashes, timeouts = self._outcomes[_Outcome.CRASHED], self._outcomes[_Outcome.TOO_SLOW]
        if crashes > few:
            notes.append(
                f"{count(crashes, 'generated input')} left out as illegal, since the reference "
                f"fails on them; a constraint may be missing. The first: {self.first_crash}"
            )
        if self.gave_up or timeouts >= _MAX_TIMEOUTS or timeouts > few:
            name = self._reference.name
            notes.append(f"the reference {name} is too slow for some inputs, so they were left out")
        return notes
