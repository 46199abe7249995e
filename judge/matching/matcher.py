"""Tells which problem a file solves, from all the evidence that there is."""

from judge.formats.case_paths import find_case_files
from judge.formats.in_out_files import is_input_file
from judge.matching.imports import Importer
from judge.model.errors import InputError
from judge.model.language import Language
from judge.model.options import Options
from judge.model.solution import Solution
from judge.workspace.identify import declared_problem, problem_by_entry_point
from judge.workspace.targets import Target


class EvidenceMatcher:
    def __init__(self, importer: Importer, options: Options, has_generator: bool) -> None:
        """With cases or a generator, a file that has no problem is a program on standard input."""
        self._importer, self._workspace = importer, importer.workspace
        self._bare_program = None
        if options.cases or has_generator:
            self._bare_program = self._workspace.catalog.bare_program()
        self._has_input_files = any(map(is_input_file, find_case_files(options.cases)))

    def match(self, solution: Solution, language: Language) -> Target:
        if problem := declared_problem(self._workspace.catalog, solution):
            return Target(solution, problem)
        if self._bare_program and self._has_input_files:
            return Target(solution, self._bare_program)
        if not solution.text.strip() and not self._bare_program:
            raise InputError("is empty; save your solution in it", solution.path)
        problem = problem_by_entry_point(self._workspace, solution, language, self._bare_program)
        return Target(solution, problem)
