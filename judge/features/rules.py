"""What one problem says about inputs and answers, asked of its constraints and its plugins."""

from random import Random

from judge.discovery.host import Host
from judge.discovery.plugins import describe
from judge.model.errors import JudgeError
from judge.model.problem import Case, Problem, RecipeCase
from judge.model.values import Input, Value, shorten


class Rules:
    def __init__(self, host: Host, problem: Problem) -> None:
        self.problem = problem
        self.hooks = host.hooks(problem)

    def breach(self, input: Input) -> str | None:
        """The first constraint that the input breaks."""
        for constraint in self.problem.constraints:
            if how := constraint.breach(input):
                return how
        rule = self.hooks.judge_validate(problem=self.problem, input=input)
        if rule is not None and not isinstance(rule, str):
            raise JudgeError(f"judge_validate must return a message or None, not {rule!r}")
        return f"'{rule}'" if rule else None

    def fault(self, case: Case, answer: Value) -> str | None:
        """What is wrong with the answer. With no expected one, only its type can be."""
        if misfit := self.problem.signature.returns.misfit(answer):
            return f"wrong type: the answer{misfit}"
        if case.expected is None:
            return None
        said = self.hooks.judge_check(
            problem=self.problem, input=case.input, expected=case.expected, actual=answer
        )
        if isinstance(said, bool):
            return None if said else "the checker rejects the answer"
        if not said or not isinstance(said, str):
            raise JudgeError(f"judge_check must return True, False or a message, not {said!r}")
        return shorten(said, 2000)

    def build(self, recipe: RecipeCase, seed: int) -> Case:
        maker = f"the recipe of '{recipe.name}'"
        try:
            made = recipe.recipe(Random(f"{seed} {recipe.name}"), **recipe.options)
        except Exception as error:
            raise JudgeError(f"{maker} failed: {describe(error)}") from error
        return Case(recipe.name, self.adopt(made, maker), recipe.expected, recipe.path, recipe.line)

    def adopt(self, made: object, maker: str) -> Input:
        """An input from a plugin's code, in the signature's order, if it has the right types."""
        parameters = self.problem.signature.parameters
        if not isinstance(made, dict) or made.keys() != parameters.keys():
            raise JudgeError(f"{maker} must give a dict with the keys {', '.join(parameters)}")
        for name, kind in parameters.items():
            if fault := kind.misfit(made[name]):
                raise JudgeError(f"{maker} gave a wrong type: {name}{fault}")
        return {name: made[name] for name in parameters}
