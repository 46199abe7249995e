"""Chooses the small inputs of a run from the constraints, and has the reference answer them."""

from collections.abc import Iterable
from dataclasses import dataclass

from judge.judging.example_edits import example_edits
from judge.judging.example_like_inputs import example_like_inputs
from judge.judging.input_filter import COMMON_CRASHES, HARMLESS_MAGNITUDE, InputFilter
from judge.judging.rare_inputs import rare_inputs
from judge.judging.reference import FAULTS, Reference
from judge.judging.small_inputs import draw_small_inputs, numbered_cases
from judge.judging.spec import ProblemSpec
from judge.model.data import Input, Value, magnitude
from judge.model.problem import Case

_EXAMPLE_LIKE_SHARE = 0.3  # If a line is not understood, so many inputs are like the examples.
_RARE_SHARE = 0.4  # Up to this share of the inputs is chosen by what the reference does.
_EDITED_SHARE = 0.15  # Up to this share is made of edits of the examples.
_EDITS_PER_INPUT = 4  # This is for an input that may hold several tests.
_MIN_TO_STEER = 100  # Whoever asks for fewer small inputs wants a quick run.
_REDRAW_FACTOR = 8  # So many times as many inputs are drawn when some are skipped.


@dataclass(frozen=True)
class SmallCases:
    spec: ProblemSpec
    reference: Reference | None
    wanted: int
    seed: int

    def as_data(self) -> Value:
        """Return the inputs, their answers and what was learned, in a form that can be cached."""
        reference, inputs = self.reference, self._inputs()
        cases, notes, sign, disputed = numbered_cases(inputs), [], "", ""
        if reference:
            input_filter = InputFilter(reference)
            cases = self._answered(cases, input_filter)
            notes, sign = input_filter.notes(COMMON_CRASHES), input_filter.sign_of_a_missing_rule
            disputed = input_filter.disputed_inputs
        if not cases:
            notes.append("no legal input could be generated; write judge_inputs in problem.py")
        return {
            "inputs": [case.input for case in cases],
            "answers": [case.expected for case in cases],
            "notes": notes,
            "sign": sign,
            "disputed": disputed,
            "reference_fails": bool(reference and reference.failure_on_examples(*FAULTS)),
        }

    def _inputs(self) -> list[Input]:
        """Return drawn inputs, some of which have made room for more promising ones."""
        spec, wanted = self.spec, self.wanted
        inputs = draw_small_inputs(spec, wanted, self.seed)
        if spec.has_open_lines:
            alike = example_like_inputs(spec, int(_EXAMPLE_LIKE_SHARE * wanted), self.seed)
            inputs = self._with(alike, inputs, at=0)
        if self.reference and len(inputs) >= max(wanted, _MIN_TO_STEER):
            rare = rare_inputs(self.reference.trial, inputs, self.seed)
            inputs = self._with(rare, inputs, at=int((1 - _RARE_SHARE) * wanted))
        edits = self._edits()
        return self._with(edits, inputs, at=wanted - len(edits))

    def _with(self, more: Iterable[Input], inputs: list[Input], at: int) -> list[Input]:
        """Insert more inputs at this position. Repeats, and the last if too many, are dropped."""
        distinct = {repr(input): input for input in [*inputs[:at], *more, *inputs[at:]]}
        return list(distinct.values())[: self.wanted]

    def _edits(self) -> list[Input]:
        spec, how_many = self.spec, int(_EDITED_SHARE * self.wanted)
        tests_each = min(spec.packer.max_tests, _EDITS_PER_INPUT)
        tests = example_edits(spec, how_many * tests_each, self.seed)
        return list(map(spec.task.join, spec.packer.groups(tests, tests_each)))[:how_many]

    def _answered(self, drawn: list[Case], input_filter: InputFilter) -> list[Case]:
        """Return the legal cases. Large numbers come last, as a brute force may not get to them."""
        drawn = sorted(drawn, key=lambda case: max(magnitude(case.input), HARMLESS_MAGNITUDE))
        cases = input_filter.answer(drawn)
        if input_filter.skipped and not input_filter.too_slow and not input_filter.gave_up:
            seen = {repr(case.input) for case in drawn}
            redrawn = draw_small_inputs(self.spec, _REDRAW_FACTOR * self.wanted, self.seed)
            more = [case for case in numbered_cases(redrawn) if repr(case.input) not in seen]
            cases += input_filter.answer(more, wanted=self.wanted - len(cases))
        return cases
