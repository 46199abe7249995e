"""Describes a solution's variables as they are now. None of the solution's own code runs for it."""

import dis
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from types import FrameType, ModuleType
from typing import Any

_MAX_ITEMS, _MAX_DEPTH, _MAX_TEXT = 24, 3, 200
_SCALARS = (bool, float, complex, range, type(None))
_SEQUENCES: dict[type, str] = {list: "[{}]", tuple: "({})", deque: "deque([{}])"}
_BRACKETS = _SEQUENCES | {set: "{{{}}}", frozenset: "{{{}}}"}
_LOADS = ("LOAD_FAST", "LOAD_DEREF", "LOAD_NAME", "LOAD_GLOBAL")


def snapshot(value: Any) -> dict[str, Any]:
    """Return its `text`, and what to draw: a list's `items`, a table's `rows`, or a `tree`."""
    drawn: dict[str, Any] = {"text": text_of(value)}
    if _is_tree(value):
        drawn["tree"] = _levels(value)
    elif type(value) in _SEQUENCES and (items := [*islice(value, _MAX_ITEMS)]):
        if all(type(item) in _SEQUENCES for item in items):
            drawn["rows"] = [[_text(cell, 2) for cell in islice(row, _MAX_ITEMS)] for row in items]
        else:
            drawn["items"] = [_text(item, 2) for item in items]
    return drawn


def text_of(value: Any) -> str:
    text = _text(value, 0)
    return text if len(text) <= _MAX_TEXT else f"{text[: _MAX_TEXT - 4]} ..."


def variables(frame: FrameType, names: Iterable[str]) -> Iterator[tuple[str, Any]]:
    """Yield those of the names that hold data. The attributes of `self` stand in its place."""
    local = frame.f_locals
    for name in names:
        scope = local if name in local else frame.f_globals
        if name == "self" and name in local and not _is_node(local[name]):
            yield from ((f"self.{key}", item) for key, item in _fields(local[name]).items())
        elif name in scope and not name.startswith(("__", ".")):
            value = scope[name]
            if not callable(value) and not isinstance(value, ModuleType):
                yield name, value


def of_the_line(frame: FrameType, line: int) -> list[list[str]]:
    """Return the name and the text of each variable that the line reads."""
    names, attributes = dict[str, None](), set()
    for each in dis.get_instructions(frame.f_code):
        if each.positions and each.positions.lineno == line:
            if each.opname.startswith(_LOADS):  # Newer versions load two at once.
                names |= dict.fromkeys([each.argval] if type(each.argval) is str else each.argval)
            elif each.opname == "LOAD_ATTR":
                attributes.add(f"self.{each.argval}")
    found = [(n, value) for n, value in variables(frame, names) if "." not in n or n in attributes]
    return [[name, text_of(value)] for name, value in found[:_MAX_ITEMS]]


def _text(value: Any, depth: int) -> str:
    kind: Any = next(
        (base for base in type(value).__mro__ if base.__module__ == "builtins"), object
    )
    kind = deque if issubclass(type(value), deque) else kind
    if kind is int:
        return int.__repr__(value) if int.bit_length(value) < 600 else "<a huge integer>"
    if kind in (str, bytes):
        start, size = kind.__getitem__(value, slice(60)), kind.__len__(value)
        return repr(start) if size <= 60 else f"{start[:50]!r} ... (length {size:,})"
    if kind in _SCALARS:
        return str(kind.__repr__(value))
    if type(value).__module__ == "numpy" and getattr(value, "size", _MAX_TEXT) <= _MAX_ITEMS:
        return str(value)
    if _is_tree(value) and depth == 0:
        return f"tree [{','.join(item or 'null' for item in _levels(value))}]"
    if _is_node(value):
        return _chain(value) if "next" in _fields(value) and depth == 0 else _node(value)
    if kind is not dict and kind not in _BRACKETS:
        return f"<{type(value).__name__}>"
    size, most = kind.__len__(value), _MAX_ITEMS // (depth + 1) if depth < _MAX_DEPTH else 0
    if kind is dict:
        pairs = islice(dict.items(value), most)
        items = [f"{_text(key, depth + 1)}: {_text(item, depth + 1)}" for key, item in pairs]
    else:
        items = [_text(item, depth + 1) for item in islice(kind.__iter__(value), most)]
    rest = [f"... ({size:,} items)"] * (size > most)
    return _BRACKETS.get(kind, "{{{}}}").format(", ".join([*items, *rest]))


def _fields(value: Any) -> dict[str, Any]:
    try:
        fields: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}
    return fields


def _is_node(value: Any) -> bool:
    return "val" in _fields(value)


def _is_tree(value: Any) -> bool:
    return {"val", "left", "right"} <= _fields(value).keys()


def _node(node: Any) -> str:
    value = _fields(node)["val"]
    return "node" if _is_node(value) else f"node {_text(value, _MAX_DEPTH)}"


def _chain(node: Any) -> str:
    seen: dict[int, str] = {}
    while _is_node(node) and id(node) not in seen and len(seen) < _MAX_ITEMS:
        seen[id(node)], node = _text(node.val, _MAX_DEPTH), _fields(node).get("next")
    end = "None" if node is None else f"back to {seen[id(node)]}" if id(node) in seen else "..."
    return " -> ".join([*seen.values(), end])


def _levels(root: Any) -> list[str | None]:
    """Return the first nodes level by level, with None for each gap."""
    queue, levels = [root], list[str | None]()
    for node in islice(queue, 3 * _MAX_ITEMS):
        levels.append(_text(node.val, _MAX_DEPTH) if _is_tree(node) else None)
        queue += (node.left, node.right) if _is_tree(node) else ()
    while levels[-1] is None:
        levels.pop()
    return levels
