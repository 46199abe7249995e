"""Arguments and answers, which are plain JSON data, and measures of their size."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, TypeAlias

from judge.model.text import TextFile, size_of

Value: TypeAlias = Any
Input: TypeAlias = dict[str, Value]  # The arguments by name, in the order of the parameters.
Numbers: TypeAlias = Callable[[int, int, int], list[int]]  # It gets their count and their bounds.
CONTAINERS = frozenset([list, dict])


def magnitude(value: Value) -> float:
    """Return the largest absolute value of any number in the value."""
    if isinstance(value, dict):
        return max(map(magnitude, value.values()), default=0)
    if isinstance(value, list):
        return max(map(magnitude, value), default=0)
    return abs(value) if isinstance(value, int | float) else 0


def volume(value: Value) -> int:
    """Return how many numbers and letters the value holds."""
    if isinstance(value, dict):
        return sum(map(volume, value.values()))
    if not isinstance(value, list):
        return size_of(value) if isinstance(value, str | TextFile) else 1
    types = set(map(type, value))  # A call for each item would take ten times as long.
    if types <= {int, float, bool, type(None)}:
        return len(value)
    if types == {list}:
        return volume(list(chain.from_iterable(value)))
    return sum(map(len if types == {str} else volume, value))


def copied(value: Value) -> Value:
    """Return the value with new lists and dicts throughout, far sooner than `deepcopy` does."""
    if isinstance(value, dict):
        return {key: copied(item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    types = set(map(type, value))
    if types == {list} and CONTAINERS.isdisjoint(map(type, chain.from_iterable(value))):
        with garbage_collection_paused():
            return list(map(list, value))
    return list(value if CONTAINERS.isdisjoint(types) else map(copied, value))


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """Pause the collector while many rows are made. They form no cycles, and it would be slow."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
