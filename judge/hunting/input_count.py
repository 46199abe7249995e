"""Counts the inputs of a hunt, so that one input that comes again and again counts once."""

from collections.abc import Iterable

from judge.model.data import Input
from judge.model.display import count
from judge.model.task import Task

_MAX_REMEMBERED = 100_000  # Past so many different inputs, repeats no longer mislead.


class InputCount:
    def __init__(self, task: Task, written: Iterable[Input]) -> None:
        self._task = task
        self._seen: set[int] = set()
        self._written = set(map(id, written))  # A generated input may equal one of them.
        self.has_generated = False
        self.runs = 0
        self.distinct = 0

    def __str__(self) -> str:
        """Where an input holds several tests, it is those that are counted."""
        return count(self.distinct, "test" if self._task.has_several_tests else "input")

    def is_generated(self, input: Input) -> bool:
        return id(input) not in self._written

    def add(self, inputs: Iterable[Input]) -> None:
        for input in inputs:
            if self.is_generated(input):
                self.has_generated = True
            if self._task.has_several_tests:
                tests = self._task.split(input) or [input]
            else:
                tests = [self._task.public_input(input)]
            for test in tests:
                self._count(hash(repr(test)))

    def _count(self, key: int) -> None:
        self.runs += 1
        if key not in self._seen:
            self.distinct += 1
            if len(self._seen) < _MAX_REMEMBERED:
                self._seen.add(key)
