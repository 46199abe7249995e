"""What the judge asks of a kind of problem. Each one is a file in `judge/tasks/`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from judge.model.data import Input, Value
from judge.model.output import OutputRules, Promise

if TYPE_CHECKING:
    from judge.model.case import Case
    from judge.model.constraints import Constraint
    from judge.model.interaction import StartInteractor
    from judge.model.job import Probe, Program
    from judge.model.language import Language
    from judge.model.nodes import Node
    from judge.model.signature import Interface, Signature
    from judge.model.solution import Solution
    from judge.model.text import Offsets, Text
    from judge.model.value_type import ValueType

CALLS = "calls"  # The name of the variable that lists the calls of an input, if it has any.


@dataclass(frozen=True)
class Variable:
    """A named part of an input, which constraints can speak of and the judge can build."""

    type: ValueType
    callable_methods: tuple[str, ...] = ()  # If it lists calls, these are what it may name.
    storing_method: str | None = None  # This is the one of those that is likeliest to add data.
    method: str | None = None  # If set, it is a list with one item for each call to this method.


@dataclass(frozen=True)
class TrivialExample:
    """A solution that cannot be wrong, with a case for it. If it fails, its tools are broken."""

    source: str
    task: Task
    input: Input
    answer: Value


@dataclass(frozen=True)
class Checkers:
    """The hooks that decide on an answer. They have been given the problem already."""

    judge_check: Callable[..., object] | None  # This is None if no plugin has it.
    judge_output: Callable[..., object]
    judge_check_test: Callable[..., object] | None = None


class Task(ABC):
    """Turns an input into what a solution gets, reads its answer, and shows both."""

    # The answer is the text that it prints, which a checker program can read. It is not a value.
    prints_answers = False
    # An answer may be as large as the output limit, and so is not written to the cache.
    has_huge_answers = False
    # The site runs the sanitizers too, so that a finding fails even if the answer is right.
    is_sanitized_on_site = True
    # One process can be given many inputs in turn.
    can_share_process: bool
    # Without an expected answer, a case can fail only by a crash or a limit.
    needs_answers = True

    # The solution.

    @property
    @abstractmethod
    def signatures(self) -> list[Signature]:
        """What a solution must define. The first, if there is any, is its entry point."""

    @property
    def interface(self) -> Interface | None:
        """The function or the class that a solution defines, unless it is a program."""
        return None

    @property
    @abstractmethod
    def entry_name(self) -> str:
        """How a message names the entry point."""

    @abstractmethod
    def prepare(self, language: Language, solution: Solution, probe: Probe | None) -> Program:
        """Make the solution ready to run, or raise CompileError."""

    @abstractmethod
    def starter(self, language: Language) -> str:
        """Return the source of a solution that is not written yet."""

    @abstractmethod
    def trivial_example(self, language: Language) -> TrivialExample:
        """Return an example that needs the same tools as this task's solutions."""

    @abstractmethod
    def encode(self, input: Input) -> Text:
        """Return the input as the solution's process receives it."""

    def interactor_for(self, case: Case) -> StartInteractor | None:
        """Return what gets the input and talks with the solution, if anything does."""
        return None

    # Reading inputs and answers. Each of these raises InputError for bad input.

    @abstractmethod
    def read_case(self, input: Node, expected: Node | None) -> tuple[Input, Value]:
        """Return the input and the answer, or None for that, of a case in a case file."""

    @abstractmethod
    def read_answer(self, expected: Node) -> Value:
        """Return the answer of a case whose input comes from a recipe."""

    @abstractmethod
    def read_printed(self, text: Text) -> Input:
        """Return the input that a generator printed."""

    @abstractmethod
    def read_input_file(self, text: Text, problem_id: str) -> Input:
        """Return the input that a `.in` file holds."""

    # Judging an answer.

    @property
    @abstractmethod
    def default_checker(self) -> object:
        """The plugin that compares answers if the problem has no checker of its own."""

    @abstractmethod
    def answer_mismatch(self, input: Input, answer: Value) -> str | None:
        """Say how the answer departs from its type, if it does."""

    def answer_fault(self, input: Input, answer: Value) -> str | None:
        """Say what is wrong with the answer, other than its type, whatever was expected."""
        return None

    @abstractmethod
    def check(self, checkers: Checkers, case: Case, answer: Value) -> object:
        """Return what the checkers say of an answer that has the right type."""

    def check_each_test(self, checkers: Checkers, case: Case, answer: Value) -> bool | str | None:
        """Return what a `judge_check_test` says, which needs no expected answer."""
        return None

    # Inputs and answers as plugins, the Python API and the JSON report have them.

    @abstractmethod
    def from_public(self, input: object, source: str) -> Input:
        """Return the input that a plugin made, or raise a JudgeError that names the `source`."""

    def public_input(self, input: Input) -> Value:
        return input

    def public_answer(self, answer: Value) -> Value:
        return answer

    def as_saved(self, case: Case) -> Case:
        """Return the case as it would be read back from a case file."""
        return case

    # Showing.

    @abstractmethod
    def show_input(self, input: Input) -> str:
        """Return the input for a report, shortened if it is large."""

    @abstractmethod
    def show_answer(self, answer: Value) -> str:
        """Return an answer for a report, shortened if it is large."""

    @abstractmethod
    def show_difference(
        self, expected: Value, actual: Value, at: Offsets | None
    ) -> tuple[str, str]:
        """Return two answers for a report, shortened so that their first difference shows.

        `at` is where the checker found that difference, if it told.
        """

    def drawings(self, input: Input, expected: Value, actual: Value) -> list[tuple[str, str]]:
        """Return the title and the text of each picture. An answer that is not known is None."""
        return []

    def notes_on_input(self, input: Input) -> list[str]:
        """Return what is odd about an input on which a solution failed."""
        return []

    # Building and shrinking, which work on the variables of an input.

    @property
    @abstractmethod
    def variables(self) -> dict[str, Variable]:
        """The parts of an input, by name."""

    @abstractmethod
    def parse_constraints(self, lines: list[str]) -> list[Constraint]:
        """Return a constraint for each line, and then any that the task itself implies."""

    @property
    def can_build(self) -> bool:
        """Whether inputs can be built and shrunk."""
        return True

    def is_worth_learning_from(self, example: Input) -> bool:
        """Return whether an example is small enough to be read for what it says of all inputs."""
        return True

    @property
    def input_format(self) -> str | None:
        """The format of a program's input as `problem.yaml` has it, if that is known."""
        return None

    def fields_of_tests(self, input: Input) -> list[Input]:
        """Return each test's values by the format's names, or nothing if no format fits."""
        return []

    def from_fields_of_tests(self, tests: list[Input], source: str) -> Input:
        """Undo `fields_of_tests`. Only a task with an input format is asked."""
        raise NotImplementedError

    @property
    def field_names(self) -> list[str]:
        return []

    def breaches(self, rules: OutputRules, input: Input, output: str) -> dict[Promise, str]:
        """Return each promise that a program's output breaks, with how it does so."""
        return {}

    def without_format(self) -> Task:
        """Return the task that takes any text as its input, for a format that proves wrong."""
        return self

    def input_misfit(self, input: Input) -> str | None:
        """Say why an input cannot be read into variables, if it cannot."""
        return None

    def to_variables(self, input: Input) -> Input:
        return input

    def from_variables(self, variables: Input) -> Input:
        return variables

    @abstractmethod
    def reduce(
        self, input: Input, keeps: Callable[[Input], bool], repair: Callable[[Input], Input]
    ) -> Input:
        """Return the smallest input that can be reached from this one while `keeps` holds."""

    # Several tests in one input. Each test has variables of its own.

    @property
    def has_several_tests(self) -> bool:
        return False

    def split(self, input: Input) -> list[Input]:
        """Return each test as an input by itself, or nothing if the input cannot be read."""
        return [input]

    def join(self, inputs: Sequence[Input]) -> Input:
        """Return one input with the tests of all of these."""
        (input,) = inputs
        return input
