"""Turns JSON values into what a solution takes, and its answers back, by the name of the type.

A type is a list of names, outermost first, such as ["list", "TreeNode"]. To add a type, give it a
row in `_DECODERS` and in `_ENCODERS`, and list its class in `NODE_CLASSES`. A type without a row
is passed as JSON has it.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView
from itertools import pairwise
from typing import Any

from .accounting import as_solution, note
from .nested import NestedInteger, decode_nested, encode_nested
from .node_tables import NO_NODE, NotANode, build_nodes, write_nodes

_FIRST_CYCLE_CHECK = 4096  # A tree is checked for a cycle only when it has this many values.


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({_encode_linked_list(self)})"


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({_encode_tree(self)})"


class Decoder:
    """Builds the arguments of one input. Nodes are of the file's own classes, if it has them."""

    def __init__(self, namespace: dict[str, Any], description: Any) -> None:
        self.namespace, self.description = namespace, description
        self.table: list[Any] = []  # The nodes that were built from a table.
        self.first_tree: list[Any] = []  # The nodes among which a TreeRef is looked up.

    def decode_all(self, values: list[Any], types: list[list[str]]) -> list[Any]:
        """Return the values as the solution takes them."""
        return list(map(self._decode, values, types))

    def encode_answer(self, answer: Any) -> object:
        """Return a function's answer as plain data. It may refer to the nodes of this input."""
        if self.description["returns"] != ["Nodes"]:
            return encode(answer, self.description["returns"])
        nodes = self.description["nodes"]
        try:
            return write_nodes(answer, self.table, nodes["fields"], nodes["reports_input"])
        except NotANode as error:
            return foreign(error.args[0])

    def _decode(self, value: Any, names: list[str]) -> Any:
        if not needs_decoding(names):
            return value
        if names[0] == "list":
            return [self._decode(item, names[1:]) for item in value]
        return _DECODERS[names[0]](value, self)


def needs_decoding(names: list[str]) -> bool:
    """Return whether the solution takes this type as something that JSON does not have."""
    return names[-1] in _DECODERS


def needs_encoding(names: list[str]) -> bool:
    """Return whether an answer of this type must go through `encode` before it is JSON."""
    return names[-1] in _ENCODERS


def is_structure(names: list[str]) -> bool:
    """Return whether a value of this type can be large, or can be changed by a later call."""
    return names[0] == "list" or names[0] in _DECODERS


def encode(value: Any, names: list[str]) -> Any:
    """Return the value as plain data that shares no list with it."""
    if names[0] != "list":
        return _ENCODERS[names[0]](value) if names[0] in _ENCODERS else value
    if isinstance(value, str | dict) or not hasattr(value, "__iter__"):
        return value
    items = value if isinstance(value, list | tuple) else plain(value)
    if not isinstance(items, list | tuple):
        return items
    inner = names[1:]
    if inner[0] == "list":
        return [encode(item, inner) for item in items]
    return list(map(_ENCODERS[inner[0]], items) if needs_encoding(inner) else items)


def plain(value: Any) -> object:
    """Return what JSON does not know as data. Any finite collection counts as a list."""
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers have this.
        return value.tolist()
    if not isinstance(value, Iterable) or isinstance(value, Mapping | bytes | bytearray):
        return foreign(value)
    refuses = "refuses" if isinstance(value, MappingView | Iterator) else "may refuse"
    note(f"a returned {type(value).__name__} was read as a list, but LeetCode {refuses} that type")
    return as_solution(list, value)  # A generator does its work only now.


def foreign(value: object) -> dict[str, str]:
    """Return what stands for a value that is not data. It fits no type."""
    return {"object": type(value).__name__}


def _encode_bool(value: object) -> bool:
    """Return the value's truth, since published solutions return 0 or None for false."""
    if type(value) is bool:
        return value
    if type(value).__name__ not in ("bool", "bool_"):  # NumPy's booleans have these names.
        kind = "None" if value is None else f"a value of type {type(value).__name__}"
        note(f"{kind} was returned where a boolean is due, and was judged by its truth")
    return bool(value)


def _decode_linked_list(values: list[int], decoder: Decoder) -> Any:
    nodes = list(map(decoder.namespace["ListNode"], values))
    for node, following in pairwise(nodes):
        node.next = following
    return nodes[0] if nodes else None


def _encode_linked_list(node: Any) -> object:
    values, mark = [], None
    while node is not None:
        if not hasattr(node, "next") or not hasattr(node, "val"):
            return foreign(node)
        if node is mark:
            return {"object": "a linked list with a cycle"}
        values.append(node.val)
        if len(values).bit_count() == 1:  # Brent's method finds a cycle in constant memory.
            mark = node
        node = node.next
    return values


def _decode_tree(levels: list[int | None], decoder: Decoder) -> Any:
    new_node = decoder.namespace["TreeNode"]
    nodes: list[Any] = []
    for position, value in enumerate(levels):
        if value is not None:
            nodes.append(new_node(value))
            if position:
                parent = nodes[(position - 1) // 2]
                setattr(parent, "left" if position % 2 else "right", nodes[-1])
    if not decoder.first_tree:
        decoder.first_tree = nodes
    return nodes[0] if nodes else None


def _encode_tree(root: Any) -> object:
    values: list[Any] = []
    level, check_at = [root], _FIRST_CYCLE_CHECK
    while level:
        below: list[Any] = []
        for node in level:
            if node is None:
                values.append(None)
                continue
            try:
                values.append(node.val)
                below += node.left, node.right
            except AttributeError:
                return foreign(node)
        level = below
        if len(values) > check_at:
            check_at *= 2
            # Looking for a cycle takes much memory, so it waits until nodes must be repeating.
            if len(values) > 2 * sys.getallocatedblocks() and _has_cycle(root):
                return {"object": "a tree with a cycle"}
    while values and values[-1] is None:
        values.pop()
    return values


def _has_cycle(root: Any) -> bool:
    """Return whether a node is its own descendant. Subtrees that are only shared are fine."""
    on_path: set[int] = set()
    finished: set[int] = set()
    pending = [(root, False)]
    while pending:
        node, is_leaving = pending.pop()
        if is_leaving:
            on_path.remove(id(node))
            finished.add(id(node))
        elif id(node) in on_path:
            return True
        elif node is not None and id(node) not in finished:
            on_path.add(id(node))
            pending.append((node, True))
            pending += [(getattr(node, side, None), False) for side in ("left", "right")]
    return False


def _decode_tree_ref(value: int, decoder: Decoder) -> Any:
    return next((node for node in decoder.first_tree if node.val == value), None)


def _encode_tree_ref(node: Any) -> object:
    return [] if node is None else getattr(node, "val", foreign(node))


def _decode_nodes(value: list[Any], decoder: Decoder) -> Any:
    row, columns = value
    if columns:
        nodes = decoder.description["nodes"]
        decoder.table = build_nodes(decoder.namespace[nodes["name"]], nodes["fields"], columns)
    return None if row == NO_NODE else decoder.table[row]


def _decode_secret(secret: int, decoder: Decoder) -> None:
    """Give the solution the oracle that knows the secret."""
    oracle = decoder.description["oracle"]
    below, equal, above = oracle["replies"]
    decoder.namespace[oracle["name"]] = lambda asked: (
        below if asked < secret else equal if asked == secret else above
    )


NODE_CLASSES = {"ListNode": ListNode, "TreeNode": TreeNode, "NestedInteger": NestedInteger}
_DECODERS: dict[str, Callable[[Any, Decoder], Any]] = {
    "ListNode": _decode_linked_list,
    "TreeNode": _decode_tree,
    "TreeRef": _decode_tree_ref,
    "NestedInteger": lambda value, decoder: decode_nested(value),
    "Nodes": _decode_nodes,
    "Secret": _decode_secret,
}
_ENCODERS: dict[str, Callable[[Any], object]] = {
    "bool": _encode_bool,
    "ListNode": _encode_linked_list,
    "TreeNode": _encode_tree,
    "TreeRef": _encode_tree_ref,
    "NestedInteger": encode_nested,
    "None": lambda ignored: None,
}
