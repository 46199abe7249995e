"""Consults the references on many inputs, keeps those that count, and tells what it left out."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from time import thread_time

from judge.model.case import Case, Origin
from judge.model.data import Value, volume
from judge.model.display import count, shorten
from judge.model.errors import JudgeError
from judge.model.verdict import Verdict
from judge.references.policy import Answered, Conduct, Illegal, Unanswered
from judge.references.reference import FAULTS, Budget, Reference, ReferenceFailed

COMMON_CRASHES = 0.2  # On a larger share of the inputs, they are a sign of a missing rule.
HARMLESS_MAGNITUDE = 30  # Numbers up to this are never the reason why a reference is slow.

_COMMON_DISPUTES = 0.1
_MAX_SHOWN_CHARACTERS = 300
_SMALL_INPUT_S = 0.3  # This is on top of twice what the reference needs for an example.
_AGREEMENT_S = 2.0  # A program's other references are asked for this long, if they agree.
# A small number may ask for a long answer. Past this many values, only short answers are kept.
_MAX_ANSWERS_VOLUME = 1_000_000
_SHORT_ANSWER = 1000


@dataclass
class Screened:
    cases: list[Case] = field(default_factory=list)  # These count, and have their answers.
    too_slow: list[Case] = field(default_factory=list)
    cpu_s: float = 0.0  # The first reference and the checks of its answers took this long.
    gave_up: bool = False
    error: JudgeError | None = None  # The reference is at fault on the input after `cases`.

    def as_data(self) -> dict[str, Value]:
        """Return what a round of inputs keeps of it in the cache."""
        return {
            "inputs": [case.input for case in self.cases],
            "answers": [case.expected for case in self.cases],
            "too_slow": [case.input for case in self.too_slow],
            "cpu_s": self.cpu_s,
        }


class Screening:
    def __init__(
        self, reference: Reference, max_cpu_s: float = 10.0, max_timeouts: int = 8
    ) -> None:
        """One call gives up on the rest of its inputs from constraints at either maximum."""
        self.reference, self._max_cpu_s, self._max_timeouts = reference, max_cpu_s, max_timeouts
        self._tally = Counter[Conduct]()
        self._smallest_dispute: Unanswered | Illegal | None = None
        self._has_given_up = False
        self.first_crash: ReferenceFailed | None = None

    @property
    def skipped(self) -> int:
        return self._tally.total() - self._tally[Conduct.ANSWERS]

    def answer(
        self,
        cases: Sequence[Case],
        are_small: bool = True,
        wanted: int | None = None,
        is_kept: bool = False,
    ) -> Screened:
        """Screen cases of one origin, or only enough of them for `wanted` to count."""
        screened = Screened()
        budget = Budget(trusts_origin=True, is_kept=is_kept, seeks_second_answer=True)
        try:
            if cases and cases[0].origin is Origin.CONSTRAINTS:
                self._answer_built(cases, budget, are_small, wanted, screened)
            else:
                for opinion in self.reference.consult_all(cases, budget):
                    screened.cases.append(opinion.case)
        except JudgeError as error:
            screened.error = error
        answered, screened.cases = screened.cases, []
        agreement_s = math.inf if self.reference.spec.task.signatures else _AGREEMENT_S
        second_opinion = Budget(trusts_origin=True, asks_others=True, agreement_s=agreement_s)
        for opinion in self.reference.consult_all(answered, second_opinion):
            if isinstance(opinion, Answered):
                self._tally[Conduct.ANSWERS] += 1
                screened.cases.append(opinion.case)
            else:
                self._leave_out(opinion, screened)
        return screened

    def _answer_built(
        self,
        cases: Sequence[Case],
        budget: Budget,
        are_small: bool,
        wanted: int | None,
        screened: Screened,
    ) -> None:
        reference, examples = self.reference, self.reference.example_attempts
        if all(each.verdict in (Verdict.RE, Verdict.TLE) for each in examples):
            reference.require_none_on_examples(Verdict.RE, Verdict.TLE)
        if are_small:
            example_s = min((each.run.cpu_s for each in examples), default=1)
            budget = replace(budget, cpu_s=_SMALL_INPUT_S + 2 * example_s)
        room, reference_s, began_s = _MAX_ANSWERS_VOLUME, 0.0, thread_time()
        with closing(reference.consult_all(cases, budget)) as opinions:
            for opinion in opinions:
                reference_s += opinion.cpu_s
                screened.cpu_s = reference_s + thread_time() - began_s
                if isinstance(opinion, Answered):
                    size = volume(opinion.case.expected)
                    if not are_small or size <= max(room, _SHORT_ANSWER):
                        screened.cases.append(opinion.case)
                        room -= size
                    else:
                        self._tally[Conduct.ANSWERS] += 1
                else:
                    self._leave_out(opinion, screened)
                is_often_slow = len(screened.too_slow) == self._max_timeouts
                screened.gave_up = is_often_slow or screened.cpu_s > self._max_cpu_s
                self._has_given_up |= screened.gave_up
                if len(screened.cases) == wanted or screened.gave_up:
                    break

    def _leave_out(self, opinion: Unanswered | Illegal, screened: Screened) -> None:
        reference, case, conduct = self.reference, opinion.case, opinion.conduct
        self._tally[conduct] += 1
        if conduct in (Conduct.TOO_SLOW, Conduct.TOO_LONG):
            screened.too_slow.append(case)
        if conduct in (Conduct.CRASHES, Conduct.FINDS_NO_ANSWER):
            reference.require_none_on_examples(*FAULTS)
        if conduct is Conduct.CRASHES and not self.first_crash:
            self.first_crash = ReferenceFailed(
                reference.name, case, opinion.verdict, opinion.reason
            )
        if conduct is Conduct.IS_DISPUTED:
            disputes = [self._smallest_dispute or opinion, opinion]
            self._smallest_dispute = min(disputes, key=lambda each: len(repr(each.case.input)))

    @property
    def disputed_inputs(self) -> str:
        """Name the inputs on which the references differ, if there are any.

        A solution that shares the mistake of either reference passes, so the user has to look.
        """
        if (dispute := self._smallest_dispute) is None:
            return ""
        inputs = count(self._tally[Conduct.IS_DISPUTED], "input")
        shown = shorten(
            self.reference.spec.task.show_input(dispute.case.input), _MAX_SHOWN_CHARACTERS
        )
        return (
            f"{inputs} on which the references differ. If `{shown}` is legal, one of them is "
            f"wrong, so try it with --input. Against {self.reference.name}, {dispute.reason}"
        )

    @property
    def sign_of_a_missing_rule(self) -> str:
        """Say that the references crash or differ on many inputs, if they do."""
        total = self._tally.total()
        crashes, disputes = self._tally[Conduct.CRASHES], self._tally[Conduct.IS_DISPUTED]
        if disputes > _COMMON_DISPUTES * total:
            return (
                f"the references differ on {disputes} of {total} inputs, so a rule may be missing"
            )
        is_expected = self.reference.answer_checks.promises_an_answer
        if crashes > COMMON_CRASHES * total and not is_expected:
            return f"the reference fails on {crashes} of {total} inputs, so a rule may be missing"
        return ""

    def notes(self, min_share: float) -> list[str]:
        """Say what the first reference made it skip, if that is over this share of the inputs."""
        notes, few = [], min_share * self._tally.total()
        timeouts = self._tally[Conduct.TOO_SLOW] + self._tally[Conduct.TOO_LONG]
        if (crashes := self._tally[Conduct.CRASHES]) > few:
            notes.append(
                f"{count(crashes, 'generated input')} left out as illegal, since the reference "
                f"fails on them; a constraint may be missing. The first: {self.first_crash}"
            )
        if self._has_given_up or timeouts >= self._max_timeouts or timeouts > few:
            name = self.reference.name
            notes.append(f"the reference {name} is too slow for some inputs, so they were left out")
        return notes
