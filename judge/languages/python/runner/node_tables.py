"""Builds nodes from a table, and writes the nodes of an answer as one.

`judge/values/shapes/table.py` describes the tables. `fields` has the name and the kind of each
column.
"""

from collections.abc import Callable, Iterable
from typing import Any

NO_NODE = -1
_OTHER_NODE = -2  # A link of the input leads to a node that the solution made.


class NotANode(Exception):
    """Its argument is a value that stands where a node is due."""


def build_nodes(node_class: Any, fields: list[list[str]], columns: list[list[Any]]) -> list[Any]:
    try:
        nodes = list(map(node_class, columns[0]))
    except TypeError:  # The file's own class wants more arguments than the value.
        nodes = [node_class.__new__(node_class) for _ in columns[0]]
    targets = [*nodes, None]  # NO_NODE is the index of the last.
    for (name, kind), column in zip(fields, columns, strict=True):
        for node, value in zip(nodes, column, strict=True):
            if kind == "link":
                value = targets[value]
            elif kind == "links":
                value = [targets[row] for row in value]
            setattr(node, name, value)
    return nodes


def write_nodes(
    result: Any, given: list[Any], fields: list[list[str]], reports_input: bool
) -> list[Any]:
    """Return the table of the nodes that can be reached from the result, or raise NotANode."""
    nodes: list[Any] = []
    rows = {id(None): NO_NODE}

    def row_of(node: Any) -> int:
        if id(node) not in rows:
            if not hasattr(node, "val"):
                raise NotANode(node)
            rows[id(node)] = len(nodes)
            nodes.append(node)
        return rows[id(node)]

    row_of(result)
    columns = _columns(nodes, fields, row_of)
    origins = {id(node): row for row, node in enumerate(given)} | {id(None): NO_NODE}
    after = []
    if reports_input:
        after = _columns(given, fields, lambda node: origins.get(id(node), _OTHER_NODE))
    return [[origins.get(id(node), NO_NODE) for node in nodes], columns, after]


def _columns(
    nodes: list[Any], fields: list[list[str]], row_of: Callable[[Any], int]
) -> list[list[Any]]:
    """Return the fields of the nodes. `row_of` may add to the nodes meanwhile."""
    columns: list[list[Any]] = [[] for _ in fields]
    for node in nodes:
        for (name, kind), column in zip(fields, columns, strict=True):
            value = getattr(node, name, None)
            if kind == "flag":
                value = bool(value)
            elif kind == "link":
                value = row_of(value)
            elif kind == "links":
                if not isinstance(value, Iterable | None):
                    raise NotANode(value)
                value = list(map(row_of, value or ()))
            column.append(value)
    return columns
