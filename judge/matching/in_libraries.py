"""Looks for a file's problem in the user's libraries."""

import shlex
from dataclasses import dataclass, replace
from functools import partial

from judge.libraries.shelf import LibraryProblem, Shelf
from judge.matching.evidence import Evidence
from judge.matching.imports import Importer
from judge.matching.ties import TieBreaker
from judge.model.language import Function
from judge.model.library import ProblemName
from judge.model.problem import Problem
from judge.model.signature import normalize_name
from judge.model.solution import Solution


@dataclass(frozen=True)
class Found:
    problem: LibraryProblem
    reason: str  # This goes on from "since".


class LibrarySearch:
    def __init__(self, importer: Importer, shelf: Shelf) -> None:
        self._importer, self.shelf = importer, shelf
        self._imported: dict[LibraryProblem, Problem] = {}

    def imported(self, problem: LibraryProblem, solution: Solution | None = None) -> Problem:
        """Return the problem, ready to judge. `solution` may have to give its signature."""
        if problem not in self._imported:
            material = self.shelf.material(problem)
            usual = self._importer.workspace.languages.default.suffixes
            if not any(each.path.suffix in usual for each in material.solutions):
                material = replace(material, starter=solution)
            command = shlex.join(["judge", "new", "problem", problem.id])
            self._imported[problem] = self._importer.problem(material, command)
        return self._imported[problem]

    def candidates(self, evidence: Evidence) -> dict[LibraryProblem, Function]:
        """Return the problems whose entry point the file seems to define, with that function."""
        if not self.shelf.indexes:
            return {}
        for functions in (evidence.entry_points, evidence.functions):
            found: dict[LibraryProblem, Function] = {}
            for function in functions:
                for problem in self.shelf.with_entry_point(function.name):
                    # Of several with one name, that which takes the problem's arguments counts.
                    if problem not in found or _takes_as_many(function, problem):
                        found[problem] = function
            if found:
                return found
        return {}

    def find(self, evidence: Evidence) -> Found | None:
        """Return the one problem that the evidence points to, or None, or raise Ambiguous."""
        candidates = self.candidates(evidence)
        marked = self.shelf.named(evidence.marker)
        if marked and (evidence.marker.number or not candidates or _is_among(marked, candidates)):
            return Found(marked, "a comment in it says so")
        if not candidates:
            for name in evidence.path_names:
                if named := self.shelf.named(ProblemName(name.slug)):
                    return Found(named, "its path says so")
            return None
        fitting = {p: f for p, f in candidates.items() if _takes_as_many(f, p)} or candidates
        likely = evidence.entry_points
        alike = [p for p, each in fitting.items() if each in likely and _is_alike(each, p)]
        imported = partial(self.imported, solution=evidence.solution)
        ties = TieBreaker(self._importer.harness, evidence.solution, imported)
        if named := _named_by_path(evidence, list(fitting), alike, ties):
            return Found(named, f"it defines {fitting[named].name}, and its path says so")
        if len(fitting) == 1 and alike:
            return Found(alike[0], f"it defines {_described(fitting[alike[0]])}")
        problem, sign = ties.choose(alike, [each for each in fitting if each not in alike])
        return Found(problem, f"it defines {_described(fitting[problem])}{sign}")


def _named_by_path(
    evidence: Evidence, fitting: list[LibraryProblem], alike: list[LibraryProblem], ties: TieBreaker
) -> LibraryProblem | None:
    """A number and a title together are believed. One alone may be a topic, or a count of files."""
    for signs in ((_has_slug, _has_number), (_has_slug,), (_has_number,)):
        for name in evidence.path_names:
            for problem in fitting:
                if all(has_sign(problem, name) for has_sign in signs):
                    rivals = [each for each in alike or fitting if each != problem]
                    if len(signs) > 1 or ties.confirm(problem, rivals):
                        return problem
    return None


def _is_among(problem: LibraryProblem, others: dict[LibraryProblem, Function]) -> bool:
    return any(other.id == problem.id for other in others)


def _has_slug(problem: LibraryProblem, name: ProblemName) -> bool:
    return bool(name.key) and name.key == problem.name.key


def _has_number(problem: LibraryProblem, name: ProblemName) -> bool:
    return name.number is not None and name.number == problem.name.number


def _takes_as_many(function: Function, problem: LibraryProblem) -> bool:
    return function.is_class or len(problem.parameters) in function.arity


def _is_alike(function: Function, problem: LibraryProblem) -> bool:
    """Return whether the parameters have the same names, as far as they are known."""
    own = list(map(normalize_name, function.parameters))
    return function.is_class or own == problem.parameters or (not own and len(function.arity) > 1)


def _described(function: Function) -> str:
    if function.is_class:
        return f"class {function.name}"
    return f"{function.name}({', '.join(function.parameters)})"
