"""Reads chains of comparisons, such as `1 <= m, n <= 10^4`."""

import re
from dataclasses import replace
from itertools import pairwise, product

from judge.constraints.notation.formulas import formula, read_integer, read_terms
from judge.constraints.notation.grammar import NotUnderstood, require, split_list
from judge.constraints.notation.scope import Scope
from judge.constraints.rules.choices import Alphabet
from judge.constraints.rules.comparison import Comparison
from judge.constraints.rules.lengths import UniformLength
from judge.constraints.rules.order import Distinct, Sorted
from judge.constraints.rules.patterns import Numerals
from judge.model.constraints import Rule
from judge.model.restrictions import Operator
from judge.model.terms import (
    Aggregate,
    Aggregation,
    Constant,
    Part,
    Term,
    find_all,
    has_one_value,
    index_variables_of,
)

_MAX_LENGTH = 10**6
_OUTSIDE_QUOTES = r"""(?=(?:[^'"]*+(?:'[^'"]*+'|"[^'"]*+"))*+[^'"]*+$)"""
_OPERATOR = re.compile(rf"(<=|>=|==|!=|<|>|=){_OUTSIDE_QUOTES}")


def read_comparisons(line: str, scope: Scope) -> list[Rule]:
    """Read `1 <= m, n <= 3 * 10^4`, or several such chains with `and` between them."""
    return [rule for chain in split_chains(line) for rule in _read_chain(chain, scope)]


def read_numerals(line: str, scope: Scope) -> list[Rule]:
    """Read `1 <= int(low) <= int(high) < 10^100`, where the two are strings.

    Without `int`, the bound must be too large to be one on their lengths.
    """
    (first, *middle, last), operators = split_at_operators(line if "<" in line else "<")
    require(middle and all(operator.is_less for operator in operators))
    require(not any(operator.is_strict for operator in operators[1:-1]))
    low, high = read_integer(first, scope), read_integer(last, scope)
    require("int(" in line or high > _MAX_LENGTH)
    low += 1 if operators[0].is_strict else 0
    high -= 1 if operators[-1].is_strict else 0
    groups = [read_terms(re.sub(r"\bint\(([^()]+)\)", r"\1", text), scope) for text in middle]
    rules: list[Rule] = []
    for terms in product(*groups):
        parts = tuple(term for term in terms if isinstance(term, Part))
        require(parts == terms and all(scope.type_of(part).is_string for part in parts))
        require(low <= high and (len(parts) == 1 or all(map(has_one_value, parts))))
        rules.append(Numerals(parts, low, high))
    return rules


def split_chains(line: str) -> list[str]:
    """Return the chains of a line, or the whole line if a piece of it is no chain."""
    pieces = re.split(r",? and |; | && ", line)
    if len(pieces) == 1 and line.count("==") > 1:
        pieces = split_list(line)
    return pieces if all(map(_OPERATOR.search, pieces)) else [line]


def split_at_operators(chain: str) -> tuple[list[str], list[Operator]]:
    """Return the operands of a chain, and the operators between them."""
    pieces = _OPERATOR.split(chain)
    return pieces[::2], [Operator.EQ if sign == "=" else Operator(sign) for sign in pieces[1::2]]


def compare(left: Term, operator: Operator, right: Term, scope: Scope) -> list[Rule]:
    """Return the rules that say `left operator right`."""
    if left == right and operator is Operator.EQ:
        return []
    require(are_comparable([left, right], scope))
    if operator.is_ordering:
        require(scope.type_of(left).is_number or scope.type_of(left).is_text)
    rule = Comparison(left, operator, right)
    if not rule.leaves:
        require(not rule.index_variables and rule.holds({}, {}))
        return []
    if list_rule := _list_rule(left, operator, right) or _list_rule(right, operator.flipped, left):
        return [list_rule]
    if not rule.can_be_checked:
        return [_for_every_item(rule)]
    match left:
        case Aggregate(Aggregation.SUM, part) if part.is_length and operator.is_less:
            return [rule, replace(rule, left=part)]  # What bounds the sum bounds each length.
    return [rule]


def are_comparable(terms: list[Term], scope: Scope) -> bool:
    """Return whether the terms are all numbers, all texts, or all of one type."""
    types = [scope.type_of(term) for term in terms]
    if all(each.is_number for each in types) or all(each.is_text for each in types):
        return True
    return len(set(map(str, types))) == 1


def letter_range_as_alphabet(rules: list[Rule]) -> list[Rule]:
    """Turn `'a' <= s[i] <= 'd'` into an alphabet. No other order of strings can be built."""
    match rules:
        case [
            Comparison(Constant(str(first)), Operator.LE, Part() as part),
            Comparison(_, Operator.LE, Constant(str(last))),
        ] if len(first) == len(last) == 1:
            return [Alphabet(part, frozenset(map(chr, range(ord(first), ord(last) + 1))))]
    for rule in rules:
        if isinstance(rule, Comparison) and rule.operator.is_ordering:
            require(not any(isinstance(each.value, str) for each in find_all(rule, Constant)))
    return rules


def _read_chain(chain: str, scope: Scope) -> list[Rule]:
    operands, operators = split_at_operators(chain)
    require(operators)
    # Operands with `==` between them form one group. The other operators stand between groups.
    groups = [[operands[0]]]
    for operator, operand in zip(operators, operands[1:], strict=True):
        if operator is Operator.EQ:
            groups[-1].append(operand)
        else:
            groups.append([operand])
    rules: list[Rule] = []
    sides: list[list[Term]] = []
    for group in groups:
        terms = [term for operand in group for term in _read_operand(operand, scope)]
        if len(group) > 1:
            anchor = min(reversed(terms), key=_rank_as_anchor)
            rules += [rule for term in terms for rule in compare(term, Operator.EQ, anchor, scope)]
            if has_one_value(anchor) and not isinstance(anchor, Constant):
                terms = [anchor]  # It stands for the whole group in the other comparisons.
        sides.append(list(dict.fromkeys(terms)))
    inequalities = [operator for operator in operators if operator is not Operator.EQ]
    for (lefts, rights), operator in zip(pairwise(sides), inequalities, strict=True):
        for left, right in product(lefts, rights):
            rules += compare(left, operator, right, scope)
    require(rules or any(find_all(tuple(terms), Part) for terms in sides))
    return letter_range_as_alphabet(rules)


def _read_operand(text: str, scope: Scope) -> list[Term]:
    """In `a.length, b.length, c`, the last has lost its `.length` if it is a list or a string."""
    terms = read_terms(text, scope)
    if not all(isinstance(term, Part) for term in terms) or ".length" not in text:
        return terms
    parts = [term for term in terms if isinstance(term, Part)]
    return [part.length if scope.type_of(part).has_length else part for part in parts]


def _rank_as_anchor(term: Term) -> int:
    """Rank the equal terms of a group. The others are compared with the lowest."""
    if isinstance(term, Constant):
        return 0
    return 1 if has_one_value(term) else 2


def _list_rule(part: Term, operator: Operator, other: Term) -> Rule | None:
    """Return the rule on a whole list that a comparison of its items amounts to, if any."""
    if not isinstance(part, Part):
        return None
    if operator is Operator.EQ and part.is_length and part.index_variables:
        other_part = other.part if isinstance(other, Aggregate) else other
        if isinstance(other_part, Part) and other_part.place == part.place:
            return UniformLength(part)
    if operator.is_ordering and _is_next_item(part, other):
        assert part.place
        return Sorted(
            part.place.part, is_descending=operator.is_greater, is_strict=operator.is_strict
        )
    return None


def _is_next_item(part: Part, other: Term) -> bool:
    """Return whether the two are `x[i]` and `x[i + 1]`, or `x[i - 1]` and `x[i]`."""
    next_path = tuple(
        formula("+", index, Constant(1)) if index_variables_of(index) else index
        for index in part.path
    )
    return (
        len(part.index_variables) == 1
        and bool(part.place)
        and other == replace(part, path=next_path)
    )


def _for_every_item(rule: Comparison) -> Rule:
    """`x[i + 1] <= 100` bounds all of `x`, and `x[i] != x[j]` makes its items distinct."""
    left, right = rule.left, rule.right
    if not isinstance(left, Part) or not left.place:
        raise NotUnderstood
    if rule.operator is Operator.NE and isinstance(right, Part) and right.place == left.place:
        return Distinct((right,))
    require(has_one_value(right))
    return replace(rule, left=left.place.part)
