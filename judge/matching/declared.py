"""Takes the problem that a file declares, which needs no search."""

from dataclasses import dataclass

from judge.model.language import Language
from judge.model.problem import Problem
from judge.model.solution import Solution
from judge.workspace.catalog import Catalog
from judge.workspace.targets import Target


def declared_problem(catalog: Catalog, solution: Solution) -> Problem | None:
    """Return the problem that a `problem:` comment or the file's folder names."""
    # Many files open with `Problem: <prose or a link>`, so the comment counts only if it is an id.
    if problem_id := catalog.find_id(solution.header_value("problem") or ""):
        return catalog.problem(problem_id)
    folder = solution.path.absolute().parent
    if folder.parent.name == "solutions" and (problem_id := catalog.find_id(folder.name)):
        return catalog.problem(problem_id)
    return None


@dataclass(frozen=True)
class ProgramMatcher:
    """Takes every file that declares no problem for a program that reads standard input."""

    catalog: Catalog

    def match(self, solution: Solution, language: Language) -> Target:
        problem = declared_problem(self.catalog, solution)
        return Target(solution, problem or self.catalog.bare_program())
