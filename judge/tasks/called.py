"""What the tasks share whose solution is called with arguments, as on LeetCode."""

import json
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace

from judge.grading.compare import ValueChecker
from judge.model.case import Case
from judge.model.constraints import Constraint
from judge.model.data import Input, Value
from judge.model.display import show_around_difference
from judge.model.errors import InputError, JudgeError
from judge.model.job import Probe, Program
from judge.model.language import Language
from judge.model.nodes import Scalar
from judge.model.problem import Problem
from judge.model.signature import Interface
from judge.model.solution import Solution
from judge.model.task import Checkers, Task
from judge.model.text import Offsets, Text, read_text
from judge.model.value_type import ValueType

SHOWN_WIDTH = 160


class CalledTask(Task):
    can_share_process = True

    @property
    @abstractmethod
    def parameters(self) -> dict[str, ValueType]:
        """The keys of an input, with their types."""

    @property
    @abstractmethod
    def interface(self) -> Interface:
        """The function or the class that a solution defines."""

    @property
    def _decoder(self) -> Callable[[Text, Value], Value] | None:
        """What makes the answer of an input and of what the runner wrote, unless that is it."""
        return None

    @abstractmethod
    def input_mismatch(self, input: Input) -> str | None:
        """Say how an input with the right keys departs from its types, if it does."""

    @abstractmethod
    def difference(
        self, problem: Problem, input: Input, expected: Value, actual: Value
    ) -> str | None:
        """Say how two unequal answers differ, or return None if the problem allows for that."""

    def prepare(self, language: Language, solution: Solution, probe: Probe | None) -> Program:
        program = language.prepare_calls(solution, self.interface, probe)
        return replace(program, decode=self._decoder if not probe or probe.keeps_answers else None)

    def starter(self, language: Language) -> str:
        return language.starter(self.interface)

    def encode(self, input: Input) -> Text:
        return json.dumps([*input.values()])

    def read_printed(self, text: Text) -> Input:
        return self.read_case(Scalar(0, read_text(text).strip()), None)[0]

    def read_input_file(self, text: Text, problem_id: str) -> Input:
        remedy = "write its cases in YAML, or leave --problem out"
        raise InputError(f"{problem_id} calls a function, and reads no input file; {remedy}")

    @property
    def default_checker(self) -> ValueChecker:
        return ValueChecker(self.difference)

    def check(self, checkers: Checkers, case: Case, answer: Value) -> object:
        assert checkers.judge_check  # The default checker has it, unless a problem's own does.
        return checkers.judge_check(input=case.input, expected=case.expected, actual=answer)

    def from_public(self, input: object, source: str) -> Input:
        parameters = self.parameters
        if not isinstance(input, dict) or input.keys() != parameters.keys():
            raise JudgeError(f"{source} must give a dict with the keys {', '.join(parameters)}")
        if mismatch := self.input_mismatch(input):
            raise JudgeError(f"{source} gave a wrong type: {mismatch}")
        return {name: input[name] for name in parameters}

    def parse_constraints(self, lines: list[str]) -> list[Constraint]:
        if not lines:
            return []
        from judge.wordings.parsing import parse_constraints  # It reads English, which is slow.

        return parse_constraints(lines, self)

    def show_difference(
        self, expected: Value, actual: Value, at: Offsets | None
    ) -> tuple[str, str]:
        shown = self.show_answer(expected), self.show_answer(actual)
        if shown[0] == shown[1] and expected != actual:
            return show_around_difference(expected, actual)
        return shown

    def show_input(self, input: Input) -> str:
        arguments = [
            f"{name} = {value_type.show(input[name], SHOWN_WIDTH)}"
            for name, value_type in self.parameters.items()
        ]
        fits_one_line = sum(map(len, arguments)) <= SHOWN_WIDTH
        return (", " if fits_one_line else ",\n").join(arguments)
