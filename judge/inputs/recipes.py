"""The recipe that every problem has. What it needs is imported only when it is used."""

from random import Random

from judge.hooks import hookimpl
from judge.model.data import Value
from judge.model.errors import JudgeError
from judge.model.problem import Problem, Recipe

_MAX_ATTEMPTS = 20


@hookimpl(trylast=True)
def judge_recipes(problem: Problem) -> dict[str, Recipe]:
    def full_size(rng: Random, patterned: bool = False) -> Value:
        """As large as the constraints allow: random, or with repeats, order and few values."""
        from judge.inputs.building import build
        from judge.inputs.domain import Domain
        from judge.inputs.scaling import scale_of
        from judge.inputs.shapes import Size

        domain = Domain(problem)
        if domain.contradiction:
            raise JudgeError(f"{domain.contradiction}; correct that in {problem.path.name}")
        scale = scale_of(domain)
        wishes = scale.wishes(scale.sizes[-1]) if scale else {}
        for _ in range(_MAX_ATTEMPTS):
            input = build(domain, rng, Size.LARGEST if patterned else Size.PLAIN, wishes)
            if not problem.violation(input):
                return problem.task.public_input(input)
        raise JudgeError("no legal input of full size was found; write a recipe in problem.py")

    return {"full_size": full_size} if problem.task.can_build else {}
