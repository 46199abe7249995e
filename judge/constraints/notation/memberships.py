"""Reads `x in a`, `x not in a`, `count(a[*] == x) <= 2` and `a != [30]`."""

import json
import re

from judge.constraints.notation.calls import values_of
from judge.constraints.notation.comparisons import are_comparable
from judge.constraints.notation.formulas import read_integer, read_term
from judge.constraints.notation.grammar import NotUnderstood, require, require_match, split_list
from judge.constraints.notation.scope import Scope
from judge.constraints.rules.choices import Excluded, OneOf
from judge.constraints.rules.occurrences import Count, Member
from judge.model.constraints import Rule
from judge.model.data import Value
from judge.model.restrictions import Operator
from judge.model.task import CALLS
from judge.model.terms import Constant, Part, Term, has_one_value

_OPERATOR = "<=|>=|==|!=|<|>"


def read_membership(line: str, scope: Scope) -> list[Rule]:
    subject, denial, where = require_match(r"(\S+) (not )?in (\S+|\[.*\])", line).groups()
    part = _read_part(subject, scope)
    if where.startswith("["):
        require(not denial)
        return [OneOf(part, _read_values(where, part, scope))]
    items, depth = values_of(_read_part(where, scope), scope)
    require(depth == 0 and items.index_variables and are_comparable([part, items], scope))
    return [Member(part, items, is_member=not denial)]


def read_count(line: str, scope: Scope) -> list[Rule]:
    pattern = rf"count\((\S+) (in|{_OPERATOR}) (.+)\) ({_OPERATOR}) (.+)"
    subject, test, operand_text, operator, amount_text = require_match(pattern, line).groups()
    part, depth = values_of(_read_part(subject, scope), scope)
    operand: Term
    if test == "in":
        test, operand = "==", Constant(_read_values(operand_text, part, scope))
    else:
        operand = read_term(operand_text, scope)
        require(has_one_value(operand) and are_comparable([part, operand], scope))
    amount = read_term(amount_text, scope)
    require(part.index_variables and not part.is_length and not scope.type_of(part).item)
    require(has_one_value(amount) and scope.type_of(amount).is_number)
    return [Count(part, Operator(test), operand, Operator(operator), amount, depth)]


def read_exclusion(line: str, scope: Scope) -> list[Rule]:
    names, texts = require_match(r"\(?([\w., ]+?)\)? != (.+)", line).groups()
    variables = re.split(", ?", names)
    values = _read_json(f"[{texts[1:-1] if len(variables) > 1 else texts}]")
    known = {*scope.types, *scope.arguments, *([CALLS] if scope.methods else [])}
    require(len(variables) == len(values) and set(variables) <= known)
    require(len(variables) == 1 or line.startswith("("))
    return [Excluded.of(dict(zip(variables, values, strict=True)))]


def _read_part(text: str, scope: Scope) -> Part:
    term = read_term(text, scope)
    if not isinstance(term, Part):
        raise NotUnderstood
    return term


def _read_values(text: str, part: Part, scope: Scope) -> tuple[Value, ...]:
    try:
        values = _read_json(text)
    except NotUnderstood:  # A large round number is spelled as a power.
        require(text.startswith("[") and text.endswith("]"))
        values = [read_integer(piece, scope) for piece in split_list(text[1:-1])]
    require(isinstance(values, list) and values and not scope.type_of(part).item)
    require(not any(map(scope.type_of(part).type_mismatch, values)))
    return tuple(values)


def _read_json(text: str) -> Value:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise NotUnderstood from None
