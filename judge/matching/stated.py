"""The problem of `--statement`."""

import shlex
from pathlib import Path

from judge.formats.statement_file import read_statement_file
from judge.matching.imports import Importer
from judge.model.errors import location
from judge.model.language import Language
from judge.model.material import Material
from judge.model.problem import Problem
from judge.model.solution import Solution
from judge.workspace.targets import Target


class StatedMatcher:
    """Takes every file for a solution of the statement. The first may give the signature."""

    def __init__(self, importer: Importer, path: Path, against: str | None) -> None:
        self._importer, self._path, self._text = importer, path, read_statement_file(path)
        is_file = against and Path(against).is_file()
        self._references = (Solution(Path(against)),) if against and is_file else ()
        self._problem: Problem | None = None

    def match(self, solution: Solution, language: Language) -> Target:
        if self._problem is None:
            material = Material("statement", self._text, self._path, self._references, {}, solution)
            words = ["judge", "new", "problem", "ID", "--statement", location(self._path)]
            self._problem = self._importer.problem(material, shlex.join(words))
        return Target(solution, self._problem)
