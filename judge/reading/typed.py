"""Turns nodes into values of the types that a signature gives them."""

import math
import re

from judge.model.errors import InputError
from judge.model.signature import Type
from judge.model.values import Value
from judge.reading.nodes import Node, Scalar, Sequence, is_blank, mismatch
from judge.reading.pasted import read_pasted

_ROW = Type("list", Type("char"))
_GRID = Type("list", _ROW)
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_WANTED = {
    "int": "a whole number",
    "long": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "str": 'a string ("" for an empty one)',
    "char": "one character",
}


def read_value(node: Node, kind: Type, what: str) -> Value:
    if kind.item is None:
        try:
            if isinstance(node, Scalar) and not is_blank(node):
                return _scalar(node.text, kind)
        except (ValueError, KeyError):
            pass
        raise mismatch(node, what, _WANTED[kind.name])
    if isinstance(node, Scalar) and not is_blank(node):
        node = _as_sequence(node, kind)
    if not isinstance(node, Sequence):
        raise mismatch(node, what, f"a {kind}, in brackets")
    return [
        read_value(item, kind.item, f"{what}[{index}]")
        for index, item in enumerate(node.items)
        if not is_blank(item) or kind.item.name == "str"  # an empty row could mean ""
    ]


def reads_as(node: Node, kind: Type) -> bool:
    try:
        read_value(node, kind, "")
    except InputError:
        return False
    return True


def _scalar(text: str, kind: Type) -> Value:
    if kind.name == "str" or (kind.name == "char" and len(text) == 1):
        return text
    if kind.name in ("int", "long"):
        return int(text.replace("\N{MINUS SIGN}", "-"))
    if kind.name == "float" and math.isfinite(number := float(text.replace("\N{MINUS SIGN}", "-"))):
        return number
    if kind.name == "bool":
        return _BOOLEANS[text.strip().casefold()]
    raise ValueError(text)


def _as_sequence(node: Scalar, kind: Type) -> Node:
    """Text where a list is due: a pasted list, or the rows of a grid of characters."""
    text = node.text.strip()
    if kind == _ROW and not re.fullmatch(r"""\[\s*(["'].*)?\]|\[.(\s*,\s*.)+\]""", text):
        return Sequence(node.line, [Scalar(node.line, c, quoted=True) for c in node.text])
    if text.startswith("["):
        items = read_pasted(text, node.line).items
        return items[0].node if len(items) == 1 else node
    if kind == _GRID:
        rows = [row.strip() for row in re.split(r"[;\n]", text)]
        return Sequence(node.line, [Scalar(node.line, row) for row in rows])
    return node
