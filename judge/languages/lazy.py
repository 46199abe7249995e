"""A language whose code is imported on first use, since most runs need only one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from judge.model.language import Language, Settings
from judge.model.solution import Solution


@dataclass(frozen=True)
class LazyLanguage:
    """It repeats the few facts by which a file's language is found."""

    name: str
    suffixes: tuple[str, ...]
    load: Callable[[], Language]
    dialect_of: str = ""
    # A dialect is not imported to be asked about a file for which this is false.
    may_take_over: Callable[[Solution], bool] = lambda solution: True

    @classmethod
    def of(cls, language: Language) -> Self:
        """Wrap a language that is imported already."""
        return cls(language.name, language.suffixes, lambda: language, language.dialect_of)

    @cached_property
    def language(self) -> Language:
        return self.load()

    def with_settings(self, settings: Settings) -> Self:
        return replace(self, load=lambda: self.language.with_settings(settings))
