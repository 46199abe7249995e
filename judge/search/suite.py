"""All the inputs on which a problem's solutions are judged, with their answers."""

import copy
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from judge.formats.companion import was_sent_as_interactive
from judge.hooks import VALIDATOR_HOOKS
from judge.judging.harness import Harness
from judge.judging.input_cache import built_once
from judge.model.case import Case, Origin
from judge.model.data import Input, Value
from judge.model.dependencies import Dependencies
from judge.model.display import count
from judge.model.errors import InputError, JudgeError, location, logger
from judge.model.problem import Problem, RecipeCase
from judge.model.solution import Solution
from judge.references.reference import FAULTS, Reference
from judge.references.screening import Screening

if TYPE_CHECKING:
    from judge.search.further_inputs import FurtherInputs

_FIRST_INPUTS = 200
_ANSWERING_S, _PATIENT_ANSWERING_S = 5.0, 10.0  # It is patient if a number of inputs was asked for.
_HOOKS = [*VALIDATOR_HOOKS, "judge_sources"]


@dataclass(frozen=True)
class Stage:
    """One group of cases: the written ones, those from recipes, or the generated ones."""

    cases: list[Case]
    by_reference: set[int] = field(default_factory=set)  # The reference answered these positions.
    error: JudgeError | None = None  # This keeps judging from going on after these cases.
    disputed: str = ""  # This names the inputs that are left out since the references differ.
    too_slow: list[Input] = field(default_factory=list)  # The reference had no time for these.
    cpu_s: float = 0.0  # The reference needed this much for a round of generated inputs.
    is_last: bool = True  # No round of generated inputs follows it.


class Suite:
    """Bad input is refused at once. Each stage is built when the first solution gets that far."""

    def __init__(self, harness: Harness, problem: Problem) -> None:
        self.spec = harness.spec(problem)
        stored = harness.stored_cases(problem)
        self._harness = harness
        trusted = self._trusted = harness.references(problem)
        self.reference = Reference(harness, self.spec, *trusted) if trusted else None
        self.is_for_reference = False  # It is the suite on which the reference itself is judged.
        self.stored_count = len(stored)
        self.notes: list[str] = []  # These are about the generated inputs.
        self.options = harness.options
        self._written = [case for case in stored if isinstance(case, Case)]
        self._recipes = [case for case in stored if isinstance(case, RecipeCase)]
        self._stages: dict[Callable[[], Stage], Stage] = {}
        self._further: list[Stage] = []
        self._builder: FurtherInputs | None = None
        self._lock = threading.RLock()  # Solutions that are judged at once build each stage once.
        self._without_a_reference: dict[tuple[Solution, ...], Suite] = {}

        if not stored and not self.generated.cases and not self.generated.error:
            remedy = "add a YAML file of cases beside it, or give --cases"
            if was_sent_as_interactive(problem):
                remedy = "it is interactive, so give --interactor FILE, with --input or --cases"
            raise InputError(f"there is nothing to judge on; {remedy}", problem.path)
        for case in self._written:
            self._warn_if_illegal(case)

    def for_solution(self, solution: Solution) -> "Suite":
        """Return the suite to judge it on, in which it is no reference of its own."""
        others = [each for each in self._trusted if not each.is_copy_of(solution)]
        if len(others) == len(self._trusted):
            return self
        with self._lock:
            key = tuple(others)
            if key not in self._without_a_reference:
                twin = self._without_a_reference[key] = copy.copy(self)
                twin.reference = Reference(self._harness, self.spec, *others) if others else None
                twin.is_for_reference = not others
                twin.notes, twin._stages, twin._further, twin._builder = [], {}, [], None
            return self._without_a_reference[key]

    @property
    def holds_only_examples(self) -> bool:
        """Whether the stored cases are the problem's own written ones, as in a statement."""
        is_chosen = self.options.cases or self.options.inputs
        return self.spec.task.can_build and not self._recipes and not is_chosen

    @property
    def _contradiction(self) -> object:
        """A program with no format starts sooner if its domain is not looked at."""
        return self.spec.task.can_build and self.spec.domain.contradiction

    @property
    def generates(self) -> bool:
        """Whether any inputs are generated."""
        if self.options.generated == 0 or self.options.inputs or self._contradiction:
            return False
        return self.reference is not None or self.spec.says_what_is_legal

    @property
    def written(self) -> Stage:
        return self._once(self._written_stage)

    @property
    def recipes(self) -> Stage:
        return self._once(self._recipe_stage)

    @property
    def generated(self) -> Stage:
        return self._once(self._generated_stage)

    def further_stages(self) -> Iterator[Stage]:
        """Yield the rounds of generated inputs that follow the first, while any are left."""
        stage, number = self.generated, 0
        while not stage.is_last:
            with self._lock:
                if number == len(self._further):
                    self._further.append(self._further_stage(number))
            yield (stage := self._further[number])
            number += 1

    def stored_stages(self) -> Iterator[Stage]:
        yield self.written
        yield self.recipes

    def stored_cases(self) -> Iterator[Case]:
        return (case for stage in self.stored_stages() for case in stage.cases)

    def shows_output_of(self, case: Case) -> bool:
        """Return whether the report gives the output on this stored case, whatever its verdict."""
        if not self.spec.task.needs_answers:
            return False
        return bool(self.options.inputs) or (case.expected is None and not self.is_for_reference)

    def unanswered_note(self) -> str | None:
        """Say which stored cases have no answer to compare with, if any have none."""
        stored: list[Case | RecipeCase] = [*self._written, *self._recipes]
        unanswered = [case for case in stored if case.expected is None]
        if not unanswered or not self.spec.task.needs_answers:
            return None
        if self.reference or self.is_for_reference:
            return None
        first = unanswered[0]
        remedy = f"add {first.name}.out or {first.name}.ans"
        if isinstance(first, Case) and first.is_given:
            remedy = "add it after 'Output:', or give --against a solution that you trust"
        elif first.line:
            remedy = "add 'expected', or name a 'reference' in problem.yaml"
        which = f"'{first.name}'"
        if len(unanswered) > 1:
            which += f" and {count(len(unanswered) - 1, 'other case')}"
        return f"the answer to {which} was not checked, since none is known; {remedy}"

    def recipe_of(self, case: Case) -> RecipeCase | None:
        """Return the recipe that built the case, if one did."""
        origin = case.name, case.path, case.line
        return next((r for r in self._recipes if (r.name, r.path, r.line) == origin), None)

    def _once(self, build: Callable[[], Stage]) -> Stage:
        with self._lock:
            if build not in self._stages:
                try:
                    self._stages[build] = build()
                except JudgeError as error:
                    self._stages[build] = Stage([], error=error)
            return self._stages[build]

    def _written_stage(self) -> Stage:
        stage = self._answered([case for case in self._written if not case.is_given])
        if stage.error:
            return stage
        given = [self._with_answer(case) for case in self._written if case.is_given]
        return replace(stage, cases=[*stage.cases, *given])

    def _with_answer(self, given: Case) -> Case:
        """An input of `--input` runs even if the reference cannot answer it."""
        if given.expected is not None or self.reference is None:
            return given
        answered = Screening(self.reference).answer([given])
        if answered.error:
            self._warn(f"{answered.error}; so that answer is not checked")
            return given
        return replace(answered.cases[0], name=f"{given.name}, answered by {self.reference.name}")

    def _recipe_stage(self) -> Stage:
        cases = []
        for recipe in self._recipes:
            # A stored answer fits one input only, so then the seed must not change it.
            seed = self.options.seed if recipe.expected is None else 0
            cases.append(self._built(recipe, seed))
            self._warn_if_illegal(cases[-1])
        return self._answered(cases)

    def _built(self, recipe: RecipeCase, seed: int) -> Case:
        key = [repr((recipe.name, recipe.path, recipe.line, recipe.options, recipe.expected, seed))]
        return self.spec.kept.get(lambda: key, lambda: self.spec.build(recipe, seed))

    def _generated_stage(self) -> Stage:
        wanted, problem = self.options.generated, self.spec.problem
        if self.options.inputs:
            return Stage([])
        if not self.generates:
            if wanted != 0 and (contradiction := self._contradiction):
                where = location(problem.path)
                self._warn(f"{where}: {contradiction}, so no inputs are generated; correct that")
            elif wanted:
                reason = "which has neither constraints nor a reference"
                self._warn(f"--generated is not used for {problem.id}, {reason}")
            return Stage([])
        is_built = self.spec.generated_origin is Origin.CONSTRAINTS
        return self._from_constraints() if is_built else self._from_strategy()

    def _from_strategy(self) -> Stage:
        spec, options = self.spec, self.options
        if not spec.has_strategy:
            return Stage([])
        from judge.search.small_inputs import draw_small_inputs  # It imports all the builders.

        inputs = spec.kept.get(
            lambda: ["small inputs"],
            lambda: draw_small_inputs(spec, options.generated or _FIRST_INPUTS, options.seed),
        )
        return self._answered(spec.numbered_cases(inputs))

    def _from_constraints(self) -> Stage:
        spec, reference = self.spec, self.reference

        def build() -> Value:
            from judge.search.small_inputs import SmallCases  # The cache mostly makes it needless.

            asked, seed = self.options.generated, self.options.seed
            wanted = min(asked or _FIRST_INPUTS, _FIRST_INPUTS)
            cpu_s = _PATIENT_ANSWERING_S if asked else _ANSWERING_S
            return SmallCases(spec, reference, wanted, seed, cpu_s).as_data()

        built = built_once(spec, self._small_inputs_key(), build, _HOOKS)
        self.notes = built["notes"]
        for note in self.notes:
            self._warn(f"{spec.problem.id}: {note}")
        if reference:
            reference.sign_of_a_missing_rule = built["sign"]
            # The examples run again only if it failed one, since a checker may have changed that.
            if built["reference_fails"] and (failure := reference.failure_on_examples(*FAULTS)):
                self._warn(f"{failure}; so agreeing with it proves little")
        return replace(self._stage_of(built, first=1), disputed=built["disputed"])

    def _further_stage(self, number: int) -> Stage:
        earlier = [self.generated, *self._further]

        def build() -> Value:
            from judge.search.further_inputs import FurtherInputs

            self._builder = self._builder or FurtherInputs(
                self.spec, self.reference, self.options.seed
            )
            for stage in earlier[self._builder.learned :]:
                self._builder.learn(stage.cases, stage.too_slow)
            return self._builder.as_data(number)

        built = built_once(self.spec, [*self._small_inputs_key(), f"round {number}"], build, _HOOKS)
        return self._stage_of(built, first=1 + sum(len(stage.cases) for stage in earlier))

    def _stage_of(self, built: Value, first: int) -> Stage:
        cases = self.spec.numbered_cases(built["inputs"], built["answers"], first)
        return Stage(
            cases, too_slow=built["too_slow"], cpu_s=built["cpu_s"], is_last=built["is_last"]
        )

    def _small_inputs_key(self) -> list[str | bytes]:
        problem = self.spec.problem
        key = self.reference.cache_key if self.reference else []
        key += [problem.statement, *map(str, problem.caveats)]
        # These decide whether the references pass the examples, and whether they differ.
        key.append(repr((problem.compare, problem.tolerance, problem.ignore_case)))
        key.append(repr((problem.several_answers, problem.output)))
        key.append(Dependencies.on([problem.checker] if problem.checker else []).digest)
        key.append(f"{self.options.generated} small inputs from seed {self.options.seed}")
        return key

    def _answered(self, cases: list[Case]) -> Stage:
        unanswered = {index for index, case in enumerate(cases) if case.expected is None}
        if not unanswered or not self.reference:
            return Stage(cases)
        screening = Screening(self.reference)
        screened = screening.answer(cases, is_kept=True)
        return Stage(screened.cases, unanswered, screened.error, screening.disputed_inputs)

    def _warn_if_illegal(self, case: Case) -> None:
        if violation := self.spec.violation(case.input):
            where = ""
            if case.path and not self.spec.problem.is_in_cache(case.path):
                where = f"{location(case.path, case.line)}: "
            fault = f"'{case.name}' breaks the constraint {violation}"
            self._warn(f"{where}{fault}; it runs all the same")

    def _warn(self, message: str) -> None:
        if not self.options.is_quiet:
            logger.warning(message)
