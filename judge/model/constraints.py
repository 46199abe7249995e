"""A problem's constraints in parsed form. Each rule can say how an input breaks it."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from judge.model.values import Input, Value, show

OPERATORS: dict[str, Callable[[Value, Value], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
}


@dataclass(frozen=True, slots=True)
class Part:
    """Every value at one depth of an argument, or their lengths: `words[i].length`."""

    argument: str
    depth: int = 0
    length: bool = False

    def values(self, input: Input) -> list[Value]:
        level = [input[self.argument]]
        for _ in range(self.depth):
            level = [item for items in level for item in items]
        return [len(value) for value in level] if self.length else level

    def __str__(self) -> str:
        return self.argument + "[i]" * self.depth + ".length" * self.length


Term: TypeAlias = Part | int | float


@dataclass(frozen=True, slots=True)
class Comparison:
    """`left operator right`, where at most one side stands for several values."""

    left: Term
    operator: str
    right: Term

    def breaches(self, input: Input) -> Iterator[str]:
        holds = OPERATORS[self.operator]
        rights = _values(self.right, input)
        for left in _values(self.left, input):
            for right in rights:
                if not holds(left, right):
                    sides = [(self.left, left), (self.right, right)]
                    yield " and ".join(
                        f"{term} is {show(value, 40)}"
                        for term, value in sides
                        if isinstance(term, Part)
                    )


@dataclass(frozen=True, slots=True)
class Uniform:
    """All values of the part are equal, as the rows' lengths are in `n == grid[i].length`."""

    part: Part

    def breaches(self, input: Input) -> Iterator[str]:
        values = self.part.values(input)
        for value in values:
            if value != values[0]:
                yield f"{self.part} is both {values[0]} and {value}"


@dataclass(frozen=True, slots=True)
class Alphabet:
    part: Part
    letters: frozenset[str]

    def breaches(self, input: Input) -> Iterator[str]:
        for text in self.part.values(input):
            if not self.letters.issuperset(text):
                yield f"{self.part} is {show(text, 40)}"


@dataclass(frozen=True, slots=True)
class Distinct:
    part: Part

    def breaches(self, input: Input) -> Iterator[str]:
        seen = set()
        for value in self.part.values(input):
            if repr(value) in seen:
                yield f"{show(value, 40)} is repeated"
            seen.add(repr(value))


Rule: TypeAlias = Comparison | Uniform | Alphabet | Distinct


@dataclass(frozen=True, slots=True)
class Constraint:
    text: str
    rules: tuple[Rule, ...]

    def breach(self, input: Input) -> str | None:
        for rule in self.rules:
            for how in rule.breaches(input):
                return f"'{self.text}' ({how})"
        return None


def _values(term: Term, input: Input) -> list[Value]:
    return term.values(input) if isinstance(term, Part) else [term]
