"""What the constraints allow each part of an input to be, in the form that generating needs."""

import math
import string
from collections.abc import Iterator
from dataclasses import dataclass, replace

from judge.model.constraints import Alphabet, Comparison, Distinct, Part, Rule, Uniform
from judge.model.problem import Problem
from judge.model.signature import Type

_FLIPPED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_GUESSED_LENGTHS = (1, 100)
_GUESSED_NUMBERS = (0, 1000)


@dataclass(frozen=True)
class Space:
    """The values that may stand at one depth of one argument."""

    type: Type
    low: float = 0  # of the number, or of the length of the list or string
    high: float = 0
    letters: str = ""
    item: "Space | None" = None
    is_distinct: bool = False  # its items are
    tie: Part | None = None  # all lists and strings with the same tie are equally long

    @property
    def has_length(self) -> bool:
        return self.type.name in ("list", "str")


@dataclass(frozen=True)
class Domain:
    arguments: dict[str, Space]
    links: list[Comparison]  # between two parts, such as `k <= nums.length`
    guessed: list[str]  # the parts that the constraints leave open


def domain_of(problem: Problem) -> Domain:
    rules = [rule for constraint in problem.constraints for rule in constraint.rules]
    comparisons = [either for rule in rules for either in _both_ways(rule)]
    links = [rule for rule in comparisons if isinstance(rule.right, Part)]
    guessed: list[str] = []

    def space(part: Part, kind: Type) -> Space:
        inner = replace(part, depth=part.depth + 1)
        found = Space(kind)
        if kind.name in ("int", "long", "float"):
            found = bounded(found, part, _GUESSED_NUMBERS)
        if kind.name in ("list", "str"):
            length = replace(part, length=True)
            found = bounded(found, length, _GUESSED_LENGTHS)
            found = replace(found, low=max(found.low, 0), is_distinct=Distinct(inner) in rules)
            equal = _equals(length, links)
            if len(equal) > 1 or Uniform(length) in rules:
                found = replace(found, tie=min(equal, key=str))
        if kind.name in ("str", "char"):
            sets = [r.letters for r in rules if isinstance(r, Alphabet) and r.part in (part, inner)]
            if not sets:
                guessed.append(f"the letters of {part}")
            letters = frozenset.intersection(*sets) if sets else string.ascii_lowercase
            found = replace(found, letters="".join(sorted(letters)))
        return replace(found, item=space(inner, kind.item)) if kind.item else found

    def bounded(found: Space, part: Part, guess: tuple[int, int]) -> Space:
        low, high = _bounds(part, comparisons, found.type.name != "float", frozenset())
        if math.isinf(low) and part.length:
            low = min(guess[0], high)
        if math.isinf(low) or math.isinf(high):
            guessed.append(str(part))
            low = min(guess[0], high) if math.isinf(low) else low
            high = max(low, 0) + guess[1] if math.isinf(high) else high
        return replace(found, low=low, high=max(low, high))

    parameters = problem.signature.parameters
    return Domain({name: space(Part(name), t) for name, t in parameters.items()}, links, guessed)


def _both_ways(rule: Rule) -> Iterator[Comparison]:
    """The comparison with each of its parts on the left."""
    if isinstance(rule, Comparison):
        flipped = Comparison(rule.right, _FLIPPED.get(rule.operator, rule.operator), rule.left)
        yield from (either for either in (rule, flipped) if isinstance(either.left, Part))


def _equals(part: Part, links: list[Comparison]) -> list[Part]:
    equal = [part]
    for known in equal:
        for link in links:
            is_new = isinstance(link.right, Part) and link.right.length and link.right not in equal
            if link.left == known and link.operator == "==" and is_new:
                assert isinstance(link.right, Part)
                equal.append(link.right)
    return equal


def _bounds(
    part: Part, comparisons: list[Comparison], is_whole: bool, seen: frozenset[Part]
) -> tuple[float, float]:
    """The widest range that the part can have, following its bounds through other parts."""
    low, high = -math.inf, math.inf
    for rule in comparisons:
        if rule.left != part or rule.right in seen:
            continue
        if isinstance(rule.right, Part):
            least, most = _bounds(rule.right, comparisons, is_whole, seen | {part})
        else:
            least = most = rule.right
        gap = is_whole and rule.operator in ("<", ">")
        if rule.operator in ("<", "<=", "=="):
            high = min(high, most - gap)
        if rule.operator in (">", ">=", "=="):
            low = max(low, least + gap)
    return low, high
