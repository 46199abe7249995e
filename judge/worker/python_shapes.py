"""Calls that need more than JSON: linked lists, trees, changes in place, and classes."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

# The name of each method, or "" for a function; the types of its arguments and of its answer; and
# the position of the argument that is the answer, if one is.
Shapes = dict[str, tuple[list[str], str, int | None]]


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({_from_list(self)})"


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({_from_tree(self)})"


def bind(
    entry: Callable[..., Any], shapes: Shapes, values: list[Any], namespace: dict[str, Any]
) -> Callable[[], object]:
    """The whole call, ready to be made. Nodes are of the file's own classes, if it has them."""
    first_tree: list[Any] = []

    def built(value: Any, kind: str) -> Any:
        if kind == "ListNode":
            return _to_list(value, namespace[kind])
        if kind == "TreeNode":
            nodes = _to_tree(value, namespace[kind])
            first_tree[:] = first_tree or nodes
            return nodes[0] if nodes else None
        if kind == "TreeRef":
            return next((node for node in first_tree if node.val == value), None)
        return [built(item, kind[5:-1]) for item in value] if _holds_nodes(kind) else value

    def arguments_of(name: str, given: list[Any]) -> list[Any]:
        return list(map(built, given, shapes[name][0]))

    if "" in shapes:
        arguments, (_, returns, changed) = arguments_of("", values), shapes[""]

        def call() -> object:
            answer = entry(*arguments)
            return _written(answer if changed is None else arguments[changed], returns)

        return call

    calls = [(name, arguments_of(name, given)) for name, given in zip(*values, strict=True)]

    def call_each() -> object:
        instance, results = entry(*calls[0][1]), [None]
        methods = {_folded(name): name for name in dir(instance)}
        names = {n: n if hasattr(instance, n) else methods.get(_folded(n), n) for n in shapes}
        for name, arguments in calls[1:]:
            results.append(_written(getattr(instance, names[name])(*arguments), shapes[name][1]))
        return results

    return call_each


def _folded(name: str) -> str:
    return name if name.startswith("_") else name.replace("_", "").casefold()


def _holds_nodes(kind: str) -> bool:
    return "Node" in kind or "Ref" in kind


def _written(value: Any, kind: str) -> Any:
    """A copy, since a later call may change a list that this one returned."""
    if kind == "ListNode":
        return _from_list(value)
    if kind == "TreeNode":
        return _from_tree(value)
    if kind == "TreeRef":
        return [] if value is None else getattr(value, "val", _odd(value))
    if (
        kind.startswith("list[")
        and hasattr(value, "__iter__")
        and not isinstance(value, str | dict)
    ):
        return [_written(item, kind[5:-1]) for item in value]
    return None if kind == "None" else value


def _odd(value: object) -> dict[str, str]:
    return {"object": type(value).__name__}


def _to_list(values: list[int], make: Callable[[int], Any]) -> Any:
    nodes = list(map(make, values))
    for node, following in pairwise(nodes):
        node.next = following
    return nodes[0] if nodes else None


def _to_tree(levels: list[int | None], make: Callable[[int], Any]) -> list[Any]:
    nodes: list[Any] = []
    for at, value in enumerate(levels):
        if value is not None:
            nodes.append(make(value))
            if at:
                setattr(nodes[(at - 1) // 2], "left" if at % 2 else "right", nodes[-1])
    return nodes


def _from_list(node: Any) -> object:
    values, mark = [], None
    while node is not None:
        if not hasattr(node, "next") or not hasattr(node, "val"):
            return _odd(node)
        if node is mark:
            return {"object": "a linked list with a cycle"}
        values.append(node.val)
        if len(values).bit_count() == 1:  # Brent's way to find a cycle in constant memory
            mark = node
        node = node.next
    return values


def _from_tree(root: Any) -> object:
    """Subtrees may be shared, so a cycle shows as a path longer than there are nodes."""
    values: list[Any] = []
    level, seen, depth = [root], set(), 0
    while level:
        below: list[Any] = []
        for node in level:
            if node is None:
                values.append(None)
                continue
            if not all(hasattr(node, name) for name in ("val", "left", "right")):
                return _odd(node)
            seen.add(id(node))
            if depth >= len(seen):
                return {"object": "a tree with a cycle"}
            values.append(node.val)
            below += node.left, node.right
        level, depth = below, depth + 1
    while values and values[-1] is None:
        values.pop()
    return values
