"""Looks for a file's problem in the user's libraries."""

import shlex
from contextlib import suppress
from dataclasses import dataclass, replace

from judge.libraries.entry_points import entry_points
from judge.libraries.shelf import LibraryProblem, Shelf
from judge.matching.evidence import Ambiguous, Evidence
from judge.matching.examples import first_failure, share_passed
from judge.matching.imports import Importer
from judge.model.errors import InputError
from judge.model.language import Function
from judge.model.library import ProblemName
from judge.model.problem import Problem
from judge.model.signature import normalize_name
from judge.model.solution import Solution
from judge.model.verdict import Verdict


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
        likely = entry_points(evidence.functions, evidence.solution.text)
        for functions in (likely, evidence.functions):
            found = {
                problem: function
                for function in functions
                for problem in self.shelf.with_entry_point(function.name)
            }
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
        for by_slug in (True, False):
            for name in evidence.path_names:
                for problem, function in fitting.items():
                    if _is_named(problem, name, by_slug):
                        return Found(problem, f"it defines {function.name}, and its path says so")
        return self._by_behaviour(evidence, fitting)

    def _by_behaviour(self, evidence: Evidence, fitting: dict[LibraryProblem, Function]) -> Found:
        alike = [problem for problem, function in fitting.items() if _is_alike(function, problem)]
        if len(fitting) == 1 and alike:
            return Found(alike[0], f"it defines {_described(fitting[alike[0]])}")

        shares: dict[LibraryProblem, float] = {}
        for group in (alike, [problem for problem in fitting if problem not in alike]):
            shares |= {problem: self._share_passed(evidence, problem) for problem in group}
            if 1 in shares.values():
                break
        passed = [problem for problem, share in shares.items() if share == 1]
        passed = self._with_most_methods(passed)
        if len(passed) > 1:
            problem = self._by_small_inputs(evidence, passed)
            return Found(problem, f"it defines {_described(fitting[problem])} and agrees with it")
        partly = [problem for problem, share in shares.items() if share > 0]
        if passed:
            (problem,), sign = passed, " and passes the examples"
        elif len(alike) == 1 and set(partly) <= set(alike):
            (problem,), sign = alike, ""
        elif len(partly) == 1 and (len(fitting) == 1 or shares[partly[0]] >= 0.5):
            (problem,), sign = partly, " and passes some examples of no other"
        else:
            raise Ambiguous(list(map(str, sorted(fitting, key=lambda each: -shares[each]))))
        return Found(problem, f"it defines {_described(fitting[problem])}{sign}")

    def _with_most_methods(self, passed: list[LibraryProblem]) -> list[LibraryProblem]:
        """Nobody writes a method that the problem does not ask for, and gets its examples right."""
        methods = {p: {each.name for each in self.imported(p).task.signatures} for p in passed}
        return [p for p in passed if not any(methods[p] < other for other in methods.values())]

    def _by_small_inputs(self, evidence: Evidence, passed: list[LibraryProblem]) -> LibraryProblem:
        """Return the one problem that the file solves, if the others ask for something else.

        A faulty solution to a part II may well solve part I. So a problem is ruled out only if
        the winner's reference gives wrong answers to it too.
        """
        harness, solution = self._importer.harness(), evidence.solution
        problems = {each: self.imported(each) for each in passed}
        solved = [p for p in passed if first_failure(harness, solution, problems[p]) is Verdict.AC]
        references = harness.references(problems[solved[0]]) if len(solved) == 1 else []
        others = [problems[each] for each in passed if each not in solved]
        if references and all(
            first_failure(harness, references[0], p) is Verdict.WA for p in others
        ):
            return solved[0]
        raise Ambiguous(list(map(str, passed)))

    def _share_passed(self, evidence: Evidence, problem: LibraryProblem) -> float:
        with suppress(InputError):
            imported = self.imported(problem, evidence.solution)
            return share_passed(self._importer.harness(), evidence.solution, imported)
        return 0


def _is_among(problem: LibraryProblem, others: dict[LibraryProblem, Function]) -> bool:
    return any(other.id == problem.id for other in others)


def _is_named(problem: LibraryProblem, name: ProblemName, by_slug: bool) -> bool:
    if by_slug:
        return bool(name.key) and name.key == problem.name.key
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
