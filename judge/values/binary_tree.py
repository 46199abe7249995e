"""Binary trees of integers, which are written level by level with None for each gap."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, cycle, repeat, zip_longest
from operator import is_not
from random import Random

from judge.model.data import Value
from judge.model.display import shorten
from judge.model.nodes import Node, Sequence, is_null
from judge.model.value_type import Outline, ValueType
from judge.values.drawing import tree_drawing
from judge.values.lists import GappedType, without_last_gaps
from judge.values.numbers import INT, IntegerType


@dataclass(slots=True, eq=False)
class TreeNode:
    value: int
    left: "TreeNode | None" = None
    right: "TreeNode | None" = None


def nodes_of(levels: list[Value]) -> list[TreeNode]:
    """Return the nodes in level order. Values that have no parent are left out."""
    nodes = [TreeNode(value) for value in levels[:1] if value is not None]
    for node, children in zip(nodes, zip_longest(levels[1::2], levels[2::2]), strict=False):
        node.left, node.right = (None if value is None else TreeNode(value) for value in children)
        nodes += filter(None, (node.left, node.right))
    return nodes


def root_of(levels: list[Value]) -> TreeNode | None:
    return next(iter(nodes_of(levels)), None)


def levels_of(root: TreeNode | None) -> list[Value]:
    """Return the tree in its written form."""
    queue = [root]
    for node in queue:
        if node:
            queue += node.left, node.right
    return without_last_gaps([node.value if node else None for node in queue])


def positions_in_order(levels: list[Value]) -> list[int]:
    """Return where the nodes are written, from left to right, without recursion."""
    size = len(levels)
    padded = levels + [None] * (size + 1)
    # The children of the nth node, counted from 1, are written at 2n - 1 and 2n.
    numbers = list(accumulate(map(is_not, levels, repeat(None))))
    positions: list[int] = []
    above: list[int] = []
    position = 0
    while True:
        while padded[position] is not None:
            above.append(position)
            position = 2 * numbers[position] - 1
        if not above:
            return positions
        position = above.pop()
        positions.append(position)
        position = 2 * numbers[position]


def _filled_places(outline: Outline, node_count: int, rng: Random) -> Iterator[bool]:
    """Say for each place below the root, in level order, whether it should hold a node."""
    left, right = (True, False), (False, True)
    match outline:
        case Outline.PATH:
            return cycle(left)
        case Outline.REVERSED_PATH:
            return cycle(right)
        case Outline.DIAMONDS:
            return cycle(left + right)
        case Outline.BROOM:
            return chain(left * (node_count // 2), repeat(True))
        case Outline.RANDOM:
            return iter(lambda: rng.random() < 0.6, None)
    return repeat(True)


class BinaryTreeType(GappedType):
    name = "TreeNode"
    node_noun = "tree"
    orphan_message = (
        "has a value without a parent; "
        "write a tree level by level, with null for each missing child of a node"
    )

    def difference(self, expected: Value, actual: Value) -> str:
        pairs = [("root", root_of(expected), root_of(actual))]
        for path, due, got in pairs:
            if due and got and due.value == got.value:
                pairs.append((shorten(f"{path}.left"), due.left, got.left))
                pairs.append((shorten(f"{path}.right"), due.right, got.right))
            elif due or got:
                found, wanted = (node.value if node else "null" for node in (got, due))
                return f"{path} of the answer is {found}, not {wanted}"
        return "the trees differ"

    def drawing(self, value: Value, name: str) -> str | None:
        return tree_drawing(value, positions_in_order(value)) if len(value) < 200 else None

    def assemble(self, items: list[Value], outline: Outline, rng: Random) -> Value:
        levels, open_places = items[:1], 2
        is_filled = _filled_places(outline, len(items), rng)
        for item in items[1:]:
            while not next(is_filled) and open_places > 1:
                levels.append(None)
                open_places -= 1
            levels.append(item)
            open_places += 1
        return levels

    def with_sorted_items(self, value: Value) -> Value:
        levels, positions = list(value), positions_in_order(value)
        for position, item in zip(positions, sorted(value[p] for p in positions), strict=True):
            levels[position] = item
        return levels

    def rearranged(self, value: Value, rng: Random) -> Value:
        """Exchange the children of one node."""
        nodes = nodes_of(value)
        if parents := [node for node in nodes if node.left or node.right]:
            node = rng.choice(parents)
            node.left, node.right = node.right, node.left
        return levels_of(nodes[0]) if nodes else []

    def describe_outline(self, value: Value) -> str:
        if None not in value:
            return "a complete tree"
        pairs = zip(value[1::2], value[2::2], strict=False)
        return "a path" if all(None in children for children in pairs) else "a tree"

    def normalize(self, value: Value) -> Value:
        return levels_of(root_of(value))

    def shrink_steps(self, value: Value) -> int:
        return len(value)

    def smaller(self, value: Value, step: int) -> Iterator[Value]:
        """Put a grandchild, or nothing, in the place of each child of the node number `step`."""
        for side in ("left", "right"):
            for grandchild in (None, "left", "right"):
                nodes = nodes_of(value)
                if nodes and step == 0 and grandchild is None:
                    yield levels_of(getattr(nodes[0], side))  # The root has no parent to do it.
                if step < len(nodes) and (child := getattr(nodes[step], side)):
                    setattr(nodes[step], side, getattr(child, grandchild) if grandchild else None)
                    yield levels_of(nodes[0])

    def is_likely_argument(self, name: str, items: list[Node], prose: str) -> bool:
        has_usual_name = re.search(r"(?i)root|^(?:[pq]|t\d)$", name)
        return bool(has_usual_name and "tree" in prose) or any(map(is_null, items))

    def is_likely_answer(self, request: str, prose: str, arguments: list[ValueType]) -> bool:
        return "tree" in prose and bool(re.search(r"\b(root|tree|subtree)\b", request))

    @property
    def node_reference(self) -> ValueType:
        return TREE_REF

    def likely_constraints(self, given: str, parameters: dict[str, ValueType]) -> Iterator[str]:
        if re.search(r"(?i)binary search tree|\bBST", given):
            yield "The tree is a binary search tree"
        if shape := re.search(r"\b(complete|perfect|full) binary tree", given):
            yield f"The tree is {shape[1]}"
        references = [name for name, value_type in parameters.items() if value_type is TREE_REF]
        if references or re.search(r"\b(unique|distinct)\b", given):
            yield "All Node.val are unique"
        for name in references:
            yield f"{name} exists in the tree"


class TreeReferenceType(IntegerType):
    """A node of the first tree among the arguments. It is written as its value, or [] for none."""

    how_to_write = "the value of a node"
    is_amount = False
    written_as = INT

    def read(self, node: Node, what: str) -> Value:
        if is_null(node) or (isinstance(node, Sequence) and not node.items):
            return []
        return super().read(node, what)

    def accepts(self, value: Value) -> bool:
        return value == [] or super().accepts(value)


BINARY_TREE = BinaryTreeType()
TREE_REF = TreeReferenceType("TreeRef")
