"""Evaluates a term for every value of its one index at once, which is quick on long lists."""

from collections.abc import Iterable
from itertools import count, islice, repeat
from operator import itemgetter

from judge.model.data import Input, Value
from judge.model.terms import (
    FUNCTIONS,
    Constant,
    Formula,
    IndexVariable,
    Part,
    Term,
    has_one_value,
    index_variables_of,
    leaves_of,
    lengths_of,
)


def are_columns(*terms: Term) -> bool:
    """Return whether the terms run along lists with one index, as `a[i][0]` and `b[i + 1]` do."""
    parts = [leaf for term in terms for leaf in leaves_of(term) if not has_one_value(leaf)]
    if len(frozenset().union(*map(index_variables_of, terms))) != 1 or not parts:
        return False
    return all(isinstance(part, Part) and offset_of(part) is not None for part in parts)


def offset_of(part: Part) -> int | None:
    """Return the 0 of `a[i][2]` or the 1 of `a[i + 1]`, or None if the part is no column."""
    if not all(isinstance(index, Constant) and index.value >= 0 for index in part.path[1:]):
        return None
    match part.path[:1]:
        case (IndexVariable(),):
            return 0
        case (Formula("+", (IndexVariable(), Constant(int(offset)))),) if offset >= 0:
            return offset
    return None


def column_of(term: Term, input: Input) -> Iterable[Value]:
    """Return the values, which never end if the term has no list in it.

    Reading them raises an error at a row that is too short, or at the null of a tree.
    """
    if has_one_value(term):
        return repeat(term.evaluate(input, {}))
    if isinstance(term, Formula):
        columns = [column_of(each, input) for each in term.operands]
        return map(FUNCTIONS[term.function].apply, *columns)
    if not isinstance(term, Part):
        return count()
    values: Iterable[Value] = islice(input[term.argument], offset_of(term), None)
    for index in term.path[1:]:
        values = map(itemgetter(index.evaluate(input, {})), values)
    return lengths_of(list(values)) if term.is_length else values
