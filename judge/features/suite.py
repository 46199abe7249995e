"""All the inputs on which a problem's solutions are judged, with their answers."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from judge.discovery.host import Host
from judge.features.generation import generate
from judge.features.reference import Reference, find_reference
from judge.features.rules import Rules
from judge.model.errors import InputError, JudgeError, place
from judge.model.problem import Case, Problem, RecipeCase


@dataclass(frozen=True)
class Stage:
    cases: list[Case]
    answered: set[int]  # the positions of those that the reference answered
    error: JudgeError | None = None  # what keeps the stage from going on after its cases


class Suite:
    """Bad input is refused at once; the rest is built when the first solution gets that far."""

    def __init__(
        self,
        host: Host,
        problem: Problem,
        stored: list[Case | RecipeCase],
        generated: int,
        seed: int,
    ) -> None:
        self._count, self._seed = generated, seed
        self.rules = Rules(host, problem)
        trusted = find_reference(host, problem)
        self.reference = Reference(host, self.rules, trusted) if trusted else None
        self._written = [case for case in stored if isinstance(case, Case)]
        self._recipes = [case for case in stored if isinstance(case, RecipeCase)]
        self.size = len(stored)

        for case in stored:
            if case.expected is None and self.reference is None:
                remedy = "add 'expected', or name a 'reference' in problem.yaml"
                raise InputError(f"the case has no answer; {remedy}", case.path, case.line)
        if not stored and not self.generated.cases and not self.generated.error:
            remedy = "add a YAML file of cases beside it, or give --cases"
            raise InputError(f"there is nothing to judge on; {remedy}", problem.path)
        for case in self._written:
            self._warn_if_illegal(case)

    def stored(self) -> Iterator[Stage]:
        yield self.written
        yield self.recipes

    def recipe_of(self, case: Case) -> RecipeCase | None:
        origin = case.name, case.path, case.line
        return next((r for r in self._recipes if (r.name, r.path, r.line) == origin), None)

    @cached_property
    def written(self) -> Stage:
        return self._stage(lambda: self._written)

    @cached_property
    def recipes(self) -> Stage:
        return self._stage(lambda: [self._build(case) for case in self._recipes])

    @cached_property
    def generated(self) -> Stage:
        def draw() -> list[Case]:
            inputs = generate(self.rules, self._count if self.reference else 0, self._seed)
            return [Case(f"generated input {n}", input) for n, input in enumerate(inputs, 1)]

        return self._stage(draw)

    def _stage(self, make: Callable[[], list[Case]]) -> Stage:
        try:
            cases = make()
        except JudgeError as error:
            return Stage([], set(), error)
        unanswered = {index for index, case in enumerate(cases) if case.expected is None}
        if not unanswered or not self.reference:
            return Stage(cases, unanswered)
        answered, failure = self.reference.answer(cases)
        return Stage(answered, unanswered, failure)

    def _build(self, recipe: RecipeCase) -> Case:
        # A stored answer fits one input only, so then the seed must not change it.
        case = self.rules.build(recipe, self._seed if recipe.expected is None else 0)
        self._warn_if_illegal(case)
        return case

    def _warn_if_illegal(self, case: Case) -> None:
        if breach := self.rules.breach(case.input):
            where = f"{place(case.path, case.line)}: " if case.path else ""
            logging.getLogger("judge").warning(
                f"{where}'{case.name}' breaks the constraint {breach}; it runs all the same"
            )
