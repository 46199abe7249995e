"""Looks problems up in all the user's libraries at once."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from judge.formats.statement_file import read_statement_file
from judge.formats.statements.chinese import is_chinese
from judge.libraries.listing import is_inside
from judge.libraries.store import Library, libraries
from judge.model.errors import InputError, logger
from judge.model.library import LibraryEntry, ProblemName
from judge.model.material import Material
from judge.model.solution import Solution
from judge.workspace.workspace import Workspace

if TYPE_CHECKING:
    from judge.libraries.index import Index

_MAX_OFFERED = 12  # So many of one library's solutions to a problem are looked at.


@dataclass(frozen=True)
class LibraryProblem:
    """A problem whose statement some library has."""

    name: ProblemName
    library: str = field(compare=False)
    parameters: list[str] = field(default_factory=list, compare=False)  # Those of its entry point.

    @property
    def id(self) -> str:
        return self.name.slug or str(self.name.number)

    def __str__(self) -> str:
        return f"{self.id} ({self.name.number})" if self.name.slug and self.name.number else self.id


class Shelf:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    @cached_property
    def indexes(self) -> dict[Library, "Index"]:
        opened = {}
        for library in libraries():
            try:
                opened[library] = self._open(library)
            except InputError as error:
                logger.warning(f"the library {library.name} is not used: {error}")
        return opened

    def close(self) -> None:
        for index in vars(self).pop("indexes", {}).values():
            index.close()

    def _open(self, library: Library) -> "Index":
        import sqlite3  # Most runs need no library.

        from judge.libraries.index import Index, build_index

        if not library.root.is_dir():
            raise InputError(f"is gone; run judge library remove {library.name}", library.root)
        try:
            return Index(library.index_path, library.root)
        except sqlite3.Error:
            build_index(self._workspace, library.root, library.index_path)
            return Index(library.index_path, library.root)

    def named(self, name: ProblemName) -> LibraryProblem | None:
        for part in (ProblemName(name.slug), ProblemName(number=name.number)):
            for library, index in self.indexes.items():
                for entry in index.named(part):
                    if entry.statement:
                        return LibraryProblem(entry.name, library.name)
        return None

    def with_id(self, id: str) -> LibraryProblem | None:
        """Return the problem that a user means by a slug or a number."""
        is_number = id.isdecimal() and len(id) < 9
        return self.named(ProblemName(number=int(id)) if is_number else ProblemName(id))

    def with_entry_point(self, name: str) -> list[LibraryProblem]:
        found: dict[str | int | None, LibraryProblem] = {}
        for library, index in self.indexes.items():
            for entry, parameters in index.with_entry_point(name):
                problem = LibraryProblem(entry.name, library.name, parameters)
                found.setdefault(entry.name.key or entry.name.number, problem)
        return list(found.values())

    def material(self, problem: LibraryProblem) -> Material:
        """Return what the libraries have of the problem. A statement in English is preferred."""
        paths = [
            entry.statement
            for library, entry in self._entries(problem.name)
            if entry.statement and is_inside(entry.statement, library.root)
        ]
        texts, errors = {}, []
        for path in paths:
            try:
                texts[path] = read_statement_file(path)
            except InputError as error:
                errors.append(error)
        if not texts:
            fault = errors[0] if errors else "its statement is no longer in the library"
            raise InputError(f"{fault}; then run judge library update {problem.library}")
        path = min(texts, key=lambda path: is_chinese(texts[path]))
        return Material(problem.id, texts[path], path, offered=self.solutions(problem.name))

    def solutions(self, name: ProblemName) -> dict[str, list[Solution]]:
        """Return each library's solutions to the problem, and first those in Python."""
        paths: dict[str, list[Path]] = {}
        for library, entry in self._entries(name):
            inside = [path for path in entry.solutions if is_inside(path, library.root)]
            paths.setdefault(library.name, []).extend(inside)
        usual = self._workspace.languages.default.suffixes
        for own in paths.values():
            own.sort(key=lambda path: path.suffix not in usual)
        return {
            library: list(map(Solution, own[:_MAX_OFFERED]))
            for library, own in paths.items()
            if own
        }

    def _entries(self, name: ProblemName) -> list[tuple[Library, LibraryEntry]]:
        """Return the entries of the problem, and first those with a statement."""
        entries = [
            (library, entry)
            for library, index in self.indexes.items()
            for entry in index.named(name)
            if not entry.statement or not name.key or entry.name.key in ("", name.key)
        ]
        return sorted(entries, key=lambda pair: pair[1].statement is None)
