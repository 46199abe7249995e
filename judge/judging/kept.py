"""Keeps in memory what was costly to make for a problem, from one run of `--watch` to the next.

These are the things that the cache on disk leaves out: inputs from a plugin's code, and what a
reference printed.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from judge.languages.cache import Key, digest_of
from judge.model.dependencies import Dependencies

_Value = TypeVar("_Value")
Entries: TypeAlias = dict[str, tuple[Any, Dependencies]]


class Kept:
    def __init__(self, entries: Callable[[], Entries] | None = None) -> None:
        """`entries` gives those that hold for the problem as it is now. Without it none is kept."""
        self._entries = entries

    def get(
        self,
        key: Callable[[], Key],
        make: Callable[[], _Value],
        dependencies: Callable[[], Dependencies] = Dependencies,
    ) -> _Value:
        """Return what `make` gives, which the problem's files and the key decide.

        `dependencies` is asked afterwards for any other files that went into it. A key may take
        long to work out, so a single run never asks for one.
        """
        if self._entries is None:
            return make()
        entries, digest = self._entries(), digest_of(key())
        if digest not in entries or not entries[digest][1].hold():
            entries[digest] = make(), dependencies()
        value: _Value = entries[digest][0]
        return value
