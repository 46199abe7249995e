"""Puts a large input into words. It says only what it finds to be true of the values."""

from collections.abc import Callable
from itertools import islice
from operator import eq, ge, le

from judge.inputs.building import Built
from judge.inputs.domain import Domain
from judge.model.data import Value
from judge.model.display import count, show
from judge.model.terms import length_of
from judge.model.value_type import Outline, ValueType

_MAX_SHOWN_LENGTH = 4
_OUTLINES = {
    Outline.PATH: "along a path",
    Outline.REVERSED_PATH: "along a path, listed backward",
    Outline.STAR: "around a hub",
    Outline.TWO_HUBS: "around two hubs",
    Outline.BALANCED: "along a balanced tree",
    Outline.DIAMONDS: "in a chain of forks",
    Outline.BROOM: "along a path that leads to a hub",
}


def describe(domain: Domain, built: Built, outline: Outline) -> str:
    """Return words such as "100,000 equal items", or those for each argument by its name."""
    parts = []
    for name, variable in domain.variables.items():
        value = built.variables[name]
        if variable.callable_methods:
            parts.append(_calls(value))
        elif variable.method:
            continue
        elif not variable.type.has_length or _is_short(value):
            parts.append(f"{name} = {f'{value:,}' if type(value) is int else show(value, 60)}")
        else:
            words = _container(value, variable.type)
            if name in built.graphs and outline in _OUTLINES:
                noun = "edge" if variable.type.element.item else "node"
                words = f"{count(len(value), noun)} {_OUTLINES[outline]}"
            parts.append(f"{name}: {words}" if len(domain.variables) > 1 else words)
    return "; ".join(parts)


def _is_short(value: Value) -> bool:
    if len(value) > _MAX_SHOWN_LENGTH:
        return False
    return isinstance(value, str) or all(not isinstance(item, list | str) for item in value)


def _calls(calls: list[str]) -> str:
    counts = {method: calls.count(method) for method in dict.fromkeys(calls)}
    methods = ", ".join(f"{times:,} to {method}" for method, times in counts.items())
    return f"{count(len(calls), 'call')} ({methods})"


def _container(value: Value, value_type: ValueType) -> str:
    if outline := value_type.describe_outline(value):
        return f"{outline} of {count(length_of(value), 'node')}"
    element = value_type.element
    if value_type.is_string:
        return _items(value, "character")
    if not element.has_length:
        return _items(value, "node" if value_type.node_noun else "item")
    noun, unit = ("string", "character") if element.is_string else ("row", "item")
    lengths = set(map(len, value))
    length = f"{'up to ' if len(lengths) > 1 else ''}{count(max(lengths), unit)}"
    if len(value) > 1 and _holds_between_neighbours(eq, value):
        noun = f"equal {noun}"
    return f"{count(len(value), noun)} of {length}"


def _items(items: Value, noun: str) -> str:
    if _holds_between_neighbours(eq, items):
        return count(len(items), f"equal {noun}")
    amount = count(len(items), noun)
    if _holds_between_neighbours(eq, items[:-1]):
        return f"{amount}, equal but for the last"
    if _holds_between_neighbours(le, items):
        return f"{amount} in ascending order"
    if _holds_between_neighbours(ge, items):
        return f"{amount} in descending order"
    different = len(set(items))
    if different == len(items):
        return count(len(items), f"distinct {noun}")
    return f"{amount} with {different:,} different values"


def _holds_between_neighbours(holds: Callable[[Value, Value], bool], items: Value) -> bool:
    return all(map(holds, items, islice(items, 1, None)))
