"""What one problem says about inputs and answers, through its constraints and its plugins."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from itertools import zip_longest
from random import Random
from typing import TYPE_CHECKING

from pluggy import HookRelay

from judge.grading.several_answers import NearMiss, Undecided
from judge.hooks import VALIDATOR_HOOKS
from judge.judging.amending import amended, implements, plugin_violation
from judge.judging.kept import Kept
from judge.model.case import Case, Origin
from judge.model.data import Input, Value
from judge.model.dependencies import Dependencies
from judge.model.display import shorten
from judge.model.errors import JudgeError, describe_exception
from judge.model.problem import Compare, Problem, RecipeCase
from judge.model.result import Attempt
from judge.model.task import Checkers
from judge.model.verdict import Verdict
from judge.workspace.catalog import Catalog

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

    from judge.inputs.domain import Domain
    from judge.inputs.packing import Packer
    from judge.judging.checker_program import CheckerProgram
    from judge.judging.doubts import Doubts
    from judge.judging.promises import Promises

_MAX_MESSAGE = 2000


class ProblemSpec:
    def __init__(self, catalog: Catalog, problem: Problem, kept: Kept | None = None) -> None:
        self.plugins = catalog.plugins_of(problem)
        problem = amended(problem, self.plugins)
        self.problem, self.task = problem, problem.task
        self.kept = kept or Kept()
        self.hooks = self.plugins.hooks
        self._catalog, self._checkers = catalog, _checkers_of(problem, self.hooks)
        self._has_unchecked_answers = False
        # These were compiled with the solutions that give its answers or its time limit.
        self.dependencies = Dependencies()

    @cached_property
    def examples(self) -> list[Case]:
        """The problem's own written cases, whatever cases the user chose."""
        return [case for case in self._catalog.cases(self.problem) if isinstance(case, Case)]

    @property
    def samples(self) -> list[Case]:
        """The examples that are worth learning from. A program's may be large files."""
        return [c for c in self.examples if self.task.is_worth_learning_from(c.input)]

    @cached_property
    def example_tests(self) -> list[Input]:
        """Each test of the examples, as an input by itself."""
        return [test for case in self.samples for test in self.task.split(case.input)]

    @cached_property
    def domain(self) -> "Domain":
        from judge.inputs.domain import Domain  # A run on stored cases starts sooner without it.

        return Domain(self.problem, self.example_tests)

    @cached_property
    def packer(self) -> "Packer":
        from judge.inputs.packing import Packer

        return Packer(self.domain, [case.input for case in self.samples])

    @property
    def has_strategy(self) -> bool:
        """Whether a plugin may have a hypothesis strategy for its inputs."""
        return bool(self.hooks.judge_inputs.get_hookimpls())

    def own_strategy(self) -> "SearchStrategy[object] | None":
        strategy: SearchStrategy[object] | None = self.hooks.judge_inputs(problem=self.problem)
        return strategy

    @property
    def has_own_checker(self) -> bool:
        """Whether a `problem.py` or a program has taken the default checker's place."""
        return self.checker is not None or self.plugins.has_own_checker

    @cached_property
    def checker(self) -> "CheckerProgram | None":
        """The program that decides on outputs. Reading this raises InputError if it is broken."""
        if self.problem.checker is None or not self.task.prints_answers:
            return None
        from judge.judging.checker_program import CheckerProgram

        return CheckerProgram(self.problem.checker)

    @cached_property
    def generated_origin(self) -> Origin:
        """Without a format, only a person's code can make an input."""
        is_trusted = self.has_strategy or not self.task.can_build
        return Origin.TRUSTED_CODE if is_trusted else Origin.CONSTRAINTS

    def numbered_cases(
        self, inputs: Iterable[Input], answers: Iterable[Value] = (), first: int = 1
    ) -> list[Case]:
        return [
            Case(f"generated input {number}", input, answer, origin=self.generated_origin)
            for number, (input, answer) in enumerate(zip_longest(inputs, answers), first)
        ]

    @cached_property
    def doubts(self) -> "Doubts":
        from judge.judging.doubts import Doubts  # A run on stored cases starts sooner without it.

        return Doubts(self.problem, self.example_tests, self.domain, self.generated_origin)

    def doubts_for(self, failure: Attempt) -> "Doubts":
        """Return the doubts that apply to this failure. A reference's answer settles some."""
        is_unvouched = failure.case.expected is None and failure.verdict is Verdict.RE
        return self.doubts.of_a_crash if is_unvouched else self.doubts

    @property
    def has_open_lines(self) -> bool:
        """Whether the statement says something of the input that no rule checks."""
        problem = self.problem
        return bool(problem.caveats) or not all(each.is_understood for each in problem.constraints)

    @property
    def builds_from_constraints(self) -> bool:
        """Whether inputs are built from the constraints.

        Where some are missing, such inputs may be illegal. So a problem with a strategy of its
        own does without them.
        """
        if not self.task.can_build or self.domain.contradiction:
            return False
        is_understood = all(each.is_understood for each in self.problem.constraints)
        return not self.has_strategy or (is_understood and not self.domain.guessed)

    @property
    def says_what_is_legal(self) -> bool:
        """Whether inputs can be generated with no reference to tell the illegal ones."""
        return self.has_strategy or any(each.rules for each in self.problem.constraints)

    def promise_in_doubt(self, attempt: Attempt) -> str | None:
        """Return the promise about the answer whose violation would explain this failure, if any.

        Only a reference can tell whether a generated input keeps such a promise.
        """
        from judge.constraints.rules.answers import AnswerExists, AnswerUnique, AnswerWithin

        if attempt.case.expected is not None or attempt.case.origin is not Origin.CONSTRAINTS:
            return None
        if attempt.verdict not in (Verdict.RE, Verdict.WA):
            return None
        kinds = (AnswerWithin,) if attempt.run.is_overflow else (AnswerExists, AnswerUnique)
        for constraint in self.problem.constraints:
            if any(isinstance(rule, kinds) for rule in constraint.rules):
                return constraint.text
        return None

    def violation(self, input: Input) -> str | None:
        """Return the first constraint that the input breaks, or None if it is legal."""
        return self.problem.violation(input) or self.plugin_violation(input)

    def is_legal(self, input: Input) -> bool:
        return self.violation(input) is None

    @cached_property
    def needs_a_walk(self) -> bool:
        """Whether some rule can only be checked, so that few built inputs may meet it."""
        return self.has_validator or any(not rule.guides_building for rule in self.domain.rules)

    @property
    def has_validator(self) -> bool:
        return implements(self.hooks, VALIDATOR_HOOKS)

    def plugin_violation(self, input: Input) -> str | None:
        """Return the rule of a plugin that the input breaks. It must meet the constraints."""
        return plugin_violation(self.problem, self.hooks, input)

    def plugin_large_input(self, rng: Random, share: float) -> Input | None:
        """Return a plugin's input with this share of the largest size, if a plugin has one."""
        input = self.hooks.judge_large_input(problem=self.problem, rng=rng, size=share)
        return None if input is None else self.task.from_public(input, "judge_large_input")

    def check(self, case: Case, answer: Value) -> str | None:
        """Say what is wrong with the answer. With no expected one, only a checker can tell."""
        if fault := self.task.answer_fault(case.input, answer):
            return fault
        if mismatch := self.task.answer_mismatch(case.input, answer):
            return f"wrong type: {mismatch}"
        if self.checker:
            return self.checker.fault(self.task.encode(case.input), answer, case.expected)
        if case.expected is None:
            return self._fault_with_no_answer(case, answer)
        decision = self.task.check(self._checkers, case, answer)
        if isinstance(decision, bool):
            return None if decision else "the checker rejects the answer"
        if not decision or not isinstance(decision, str):
            raise JudgeError(f"judge_check must return True, False or a message, not {decision!r}")
        may_be_inexact = case.is_generated or case.has_reference_answer
        if may_be_inexact and self._is_within_twice_the_tolerance(case, answer):
            raise NearMiss(decision)
        return shorten(decision, _MAX_MESSAGE)

    def _fault_with_no_answer(self, case: Case, answer: Value) -> str | None:
        if not self._checkers.judge_check_test:
            return None
        decision = self.task.check_each_test(self._checkers, case, answer)
        self._has_unchecked_answers |= decision is None
        return shorten(decision, _MAX_MESSAGE) if isinstance(decision, str) else None

    @property
    def has_checked_with_no_answers(self) -> bool:
        """Whether a checker has decided on each output that had no answer to compare with."""
        by_test = self._checkers.judge_check_test and not self._has_unchecked_answers
        return bool(self.checker or by_test)

    def check_with_promises(self, case: Case, answer: Value) -> str | None:
        """Check it, and where no answer decides, hold it to what the statement promises."""
        if not self.problem.output.promises or self.has_own_checker:
            return self.check(case, answer)
        self._promises.learn_from(case)
        try:
            fault = self.check(case, answer)
        except Undecided:
            if fault := self._promises.fault(case, answer):
                return fault
            raise
        return fault or (self._promises.fault(case, answer) if case.expected is None else None)

    @cached_property
    def _promises(self) -> "Promises":
        from judge.judging.promises import Promises  # Most problems have none.

        return Promises(self.problem)

    def _is_within_twice_the_tolerance(self, case: Case, answer: Value) -> bool:
        if self.problem.compare is not Compare.FLOAT or self.has_own_checker:
            return False
        lenient = replace(self.problem, tolerance=2 * self.problem.tolerance)
        return self.task.check(_checkers_of(lenient, self.hooks), case, answer) is True

    def reduce(self, input: Input, keeps: Callable[[Input], bool]) -> Input:
        """Make the input smaller for as long as `keeps` holds."""
        from judge.inputs.repair import MAX_LARGE_REPAIRS, repaired

        repair = partial(repaired, domain=self.domain, rng=Random(0), max_repairs=MAX_LARGE_REPAIRS)
        return self.task.reduce(input, keeps, repair)

    def build(self, recipe: RecipeCase, seed: int) -> Case:
        """Return the case that the recipe builds from the seed."""
        source = f"the recipe of '{recipe.name}'"
        try:
            built = recipe.recipe(Random(f"{seed} {recipe.name}"), **recipe.options)
        except Exception as error:
            raise JudgeError(f"{source} failed: {describe_exception(error)}") from error
        input = self.task.from_public(built, source)
        return Case(recipe.name, input, recipe.expected, recipe.path, recipe.line)


def _checkers_of(problem: Problem, hooks: HookRelay) -> Checkers:
    by_value = partial(hooks.judge_check, problem=problem)
    by_output = partial(hooks.judge_output, problem=problem)
    by_test = partial(hooks.judge_check_test, problem=problem)
    return Checkers(
        by_value if hooks.judge_check.get_hookimpls() else None,
        by_output,
        by_test if hooks.judge_check_test.get_hookimpls() else None,
    )
