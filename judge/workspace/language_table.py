"""The languages of a workspace, looked up by name or by a file's suffix."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from judge.languages.lazy import LazyLanguage
from judge.model.errors import InputError, JudgeError, suggest
from judge.model.language import Language
from judge.model.problem import Problem
from judge.model.solution import Solution


@dataclass(frozen=True)
class LanguageTable:
    _languages: list[LazyLanguage]

    def __iter__(self) -> Iterator[Language]:
        """Iterate over all the languages, which imports them."""
        return (each.language for each in self._languages)

    @property
    def default(self) -> Language:
        return self._languages[0].language

    @property
    def names(self) -> list[str]:
        return [each.name for each in self._languages]

    @property
    def suffixes(self) -> list[str]:
        return [suffix for each in self._languages for suffix in each.suffixes]

    def named(self, name: str) -> Language:
        """Return the language that a user means by the name, or raise InputError."""
        for language in self:
            if name.lower() in (language.name, *language.aliases):
                return language
        raise InputError(f"unknown language '{name}'; {suggest(name, self.names)}")

    def of(self, path: Path) -> Language | None:
        """Return the language of the file's suffix. Its letter case counts only for `.C`."""
        found = self._find(path)
        return found.language if found else None

    def for_solution(self, solution: Solution, problem: Problem | None) -> Language | None:
        """Return the language that runs the solution, which may be a dialect of its suffix's."""
        language = self.of(solution.path)
        if language is None or problem is None:
            return language
        facts = solution, not problem.task.signatures, solution.is_from_a_package
        dialects = (
            each.language
            for each in self._languages
            if each.dialect_of == language.name and each.may_take_over(solution)
        )
        with suppress(InputError, JudgeError):  # Preparing it will meet this again, and report it.
            return next((each for each in dialects if each.takes_over(*facts)), language)
        return language

    def is_source(self, path: Path) -> bool:
        return self._find(path) is not None

    def _find(self, path: Path) -> LazyLanguage | None:
        for suffix in (path.suffix, path.suffix.lower()):
            # The workspace's own languages come last, and may take a suffix from a built-in one.
            for language in reversed(self._languages):
                if suffix in language.suffixes:
                    return language
        return None
