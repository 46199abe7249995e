"""A function that is called once. An input is its arguments, and the answer is its result."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from judge.grading.compare import value_difference
from judge.inputs.reduction import reduce
from judge.model.data import Input, Value
from judge.model.language import Language
from judge.model.nodes import Node, Scalar
from judge.model.problem import Problem
from judge.model.signature import Interface, Signature
from judge.model.task import TrivialExample, Variable
from judge.model.value_type import ValueType
from judge.tasks.called import SHOWN_WIDTH, CalledTask
from judge.tasks.written_arguments import WrittenArguments, find_answer, find_arguments
from judge.values.numbers import INT

FAULT = "fault"  # An object with this key stands for an answer that is malformed, and says how.


@dataclass(frozen=True)
class FunctionTask(CalledTask):
    signature: Signature

    def __str__(self) -> str:
        return str(self.signature)

    @property
    def signatures(self) -> list[Signature]:
        return [self.signature]

    @property
    def entry_name(self) -> str:
        return f"{self.signature.name}({', '.join(self.signature.passed)})"

    @property
    def parameters(self) -> dict[str, ValueType]:
        return self.signature.parameters

    @property
    def interface(self) -> Interface:
        return self.signature

    def trivial_example(self, language: Language) -> TrivialExample:
        return echo_example(language)

    def read_case(self, input: Node, expected: Node | None) -> tuple[Input, Value]:
        written, returns = find_arguments(input, self.parameters, str(self)), self.signature.returns
        arguments = self._read_arguments(written)
        if expected is not None:
            # If arguments that are written as YAML hold quotes, so may the answer.
            is_literal = not isinstance(input, Scalar) and '"' in repr(arguments)
            return arguments, returns.read(find_answer(expected, is_literal), "expected")
        return arguments, returns.read(written.output, "Output") if written.output else None

    def _read_arguments(self, written: WrittenArguments) -> Input:
        types = self.parameters.items()
        return {name: value_type.read(written.by_name[name], name) for name, value_type in types}

    def read_answer(self, expected: Node) -> Value:
        return self.signature.returns.read(find_answer(expected), "expected")

    def input_mismatch(self, input: Input) -> str | None:
        return self.signature.argument_mismatch(input)

    def answer_mismatch(self, input: Input, answer: Value) -> str | None:
        mismatch = self.signature.returns.type_mismatch(answer)
        return f"the answer{mismatch}" if mismatch else None

    def answer_fault(self, input: Input, answer: Value) -> str | None:
        return str(answer[FAULT]) if isinstance(answer, dict) and FAULT in answer else None

    def difference(
        self, problem: Problem, input: Input, expected: Value, actual: Value
    ) -> str | None:
        returns = self.signature.returns
        expected, actual = returns.canonical(expected), returns.canonical(actual)
        return value_difference(problem, returns, expected, actual) if expected != actual else None

    def show_answer(self, answer: Value) -> str:
        if isinstance(answer, dict) and FAULT in answer:
            return "nothing that can be written as an answer"
        return self.signature.returns.show(answer, SHOWN_WIDTH)

    def drawings(self, input: Input, expected: Value, actual: Value) -> list[tuple[str, str]]:
        drawn = {name: kind.drawing(input[name], name) for name, kind in self.parameters.items()}
        returns, like = self.signature.returns, f"{self.signature.name} {' '.join(drawn)}"
        is_nested = returns.item is not None and returns.item.is_list
        for title, answer in [("expected", expected), ("got", actual)]:
            if answer is not None and not returns.type_mismatch(answer):
                drawn[title] = returns.drawing(answer, like if is_nested else "")
        return [(title, text) for title, text in drawn.items() if text]

    @cached_property
    def variables(self) -> dict[str, Variable]:
        return {name: Variable(value_type) for name, value_type in self.parameters.items()}

    def reduce(
        self, input: Input, keeps: Callable[[Input], bool], repair: Callable[[Input], Input]
    ) -> Input:
        return reduce(input, self.parameters, keeps, repair)


def echo_example(language: Language) -> TrivialExample:
    """Return a function that gives back its argument, which proves a language's runner."""
    task = FunctionTask(Signature("echo", {"n": INT}, INT))
    return TrivialExample(language.trivial_function, task, {"n": 1}, 1)
