"""Parses constraints, as LeetCode writes them, into rules. The text is never evaluated.

Each family of constraints is one function, which returns its rules or raises NotUnderstood.
"""

import re
import string
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product

from judge.model.constraints import (
    Alphabet,
    Comparison,
    Constraint,
    Distinct,
    Part,
    Rule,
    Term,
    Uniform,
)
from judge.model.signature import Signature, Type

_MOST_LENGTH = 500
_PLAIN = str.maketrans({"`": "", "\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\u2212": "-"})
_ALPHABETS = {
    "lowercase": string.ascii_lowercase,
    "uppercase": string.ascii_uppercase,
    "": string.ascii_letters,
}
_NUMBER = re.compile(r"(-?)(?:(\d+(?:\.\d+)?)\*)?(\d+(?:\.\d+)?)(?:\^(\d\d?))?([-+]\d+)?")


class NotUnderstood(Exception):
    pass


@dataclass
class _Scope:
    signature: Signature
    sizes: dict[str, Part] = field(default_factory=dict)  # from lines like `m == grid.length`

    def term(self, text: str) -> Term:
        if match := _NUMBER.fullmatch(text.replace(" ", "")):
            sign, factor, base, power, offset = match.groups()
            size = _number(factor or "1") * _number(base) ** int(power or 1)
            return (-size if sign else size) + int(offset or 0)
        return self.sizes.get(text.strip()) or self.part(text)

    def part(self, text: str) -> Part:
        match = re.fullmatch(r"(\w+)((?:\[[a-z]\])*)(\.length)?", text.strip())
        if not match or match[1] not in self.signature.parameters:
            raise NotUnderstood
        part = Part(match[1], match[2].count("["), bool(match[3]))
        self.type_of(part)
        return part

    def type_of(self, term: Term) -> Type:
        if not isinstance(term, Part):
            return Type("int")
        kind = self.signature.parameters[term.argument]
        for _ in range(term.depth + term.length):
            if not (kind.item or kind.name == "str"):
                raise NotUnderstood
            kind = kind.item or Type("char")
        return Type("int") if term.length else kind


def parse_constraints(lines: list[str], signature: Signature) -> list[Constraint]:
    """One constraint for each line; it has no rules if it was not understood."""
    scope = _Scope(signature)
    plain = [" ".join(line.translate(_PLAIN).split()).removesuffix(".") for line in lines]
    for line in plain:  # a size may be used above the line that names it
        with suppress(NotUnderstood):
            _named_size(line, scope)
    return [Constraint(text, _rules(line, scope)) for text, line in zip(lines, plain, strict=True)]


def _rules(line: str, scope: _Scope) -> tuple[Rule, ...]:
    if len(line) <= _MOST_LENGTH:
        for family in (_named_size, _chain, _alphabet, _distinct):
            with suppress(NotUnderstood, OverflowError):
                return tuple(family(line, scope))
    return ()


def _named_size(line: str, scope: _Scope) -> list[Rule]:
    """`n == board[i].length`, either way round."""
    sides = sorted(line.split(" == "), key=lambda side: not side.isidentifier())
    if len(sides) != 2 or not sides[0].isidentifier() or sides[0] in scope.signature.parameters:
        raise NotUnderstood
    part = scope.part(sides[1])
    if not part.length or scope.sizes.setdefault(sides[0], part) != part:
        raise NotUnderstood  # a second line on the same size is a comparison
    return [Uniform(part)]


def _chain(line: str, scope: _Scope) -> list[Rule]:
    """`1 <= m, n <= 3 * 10^4`, or `beginWord != endWord`."""
    pieces = re.split(r"(<=|>=|==|!=|<|>)", line)
    groups = [[scope.term(text) for text in piece.split(",")] for piece in pieces[::2]]
    rules: list[Rule] = []
    for lefts, operator, rights in zip(groups, pieces[1::2], groups[1:], strict=False):
        for left, right in product(lefts, rights):
            parts = [term for term in (left, right) if isinstance(term, Part)]
            kinds = {_comparable(scope.type_of(term)) for term in (left, right)}
            if not parts or sum(part.depth > 0 for part in parts) > 1 or len(kinds) > 1:
                raise NotUnderstood
            rules.append(Comparison(left, operator, right))
    if not rules:
        raise NotUnderstood
    return rules


def _alphabet(line: str, scope: _Scope) -> list[Rule]:
    """`a, b, and c[i] consist of lowercase English letters`."""
    match = re.fullmatch(
        r"(.+) (?:is an?|consists? (?:only )?of(?: only)?) "
        r"(lowercase|uppercase|) ?English letters?",
        line,
    )
    if not match:
        raise NotUnderstood
    parts = [scope.part(text) for text in re.split(r", and |, | and ", match[1])]
    if any(scope.type_of(part).name not in ("str", "char") for part in parts):
        raise NotUnderstood
    return [Alphabet(part, frozenset(_ALPHABETS[match[2]])) for part in parts]


def _distinct(line: str, scope: _Scope) -> list[Rule]:
    """`All the strings of words are unique`."""
    match = re.fullmatch(r"[Aa]ll (?:the )?\w+ (?:of|in) (\w+) are (?:unique|distinct)", line)
    if not match:
        raise NotUnderstood
    items = replace(scope.part(match[1]), depth=1)
    if scope.type_of(items).item:
        raise NotUnderstood  # of a grid, it could mean the rows or the cells
    return [Distinct(items)]


def _number(text: str) -> int | float:
    return float(text) if "." in text else int(text)


def _comparable(kind: Type) -> str:
    return {"long": "int", "float": "int", "char": "str"}.get(kind.name, str(kind))
