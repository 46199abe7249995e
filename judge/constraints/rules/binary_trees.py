"""Kinds of binary tree: search trees, shallow ones, and complete, perfect and full ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from judge.constraints.rules.spelling import call, literal, spelled
from judge.model.constraints import InputEditor, Rule
from judge.model.data import Input, Value
from judge.model.restrictions import Restrictions
from judge.model.terms import Part
from judge.values.binary_tree import BINARY_TREE, TreeNode, levels_of, nodes_of, positions_in_order


@dataclass(frozen=True)
class SearchTree(Rule):
    """The values are sorted when the tree is read in order."""

    part: Part

    def __str__(self) -> str:
        return call("search_tree", spelled(self.part))

    def violations(self, input: Input) -> Iterator[str]:
        for tree in self.part.values(input):
            values = [tree[position] for position in positions_in_order(tree)]
            if values != sorted(values):
                yield "its values are out of order"

    def repair(self, editor: InputEditor) -> None:
        for address, tree in self.part.cells(editor.input):
            editor.put(self.part, address, BINARY_TREE.with_sorted_items(tree))

    def narrow(self, restrictions: Restrictions) -> None:
        if self.part.place:
            restrictions.search_trees.add(self.part.place)


class TreeShape(StrEnum):
    COMPLETE = "complete"
    PERFECT = "perfect"
    FULL = "full"


@dataclass(frozen=True)
class ShapedTree(Rule):
    part: Part
    shape: TreeShape

    def __str__(self) -> str:
        return call(self.shape, spelled(self.part))

    def violations(self, input: Input) -> Iterator[str]:
        if any(self._reshaped(tree) != tree for tree in self.part.values(input)):
            yield f"it is not {self.shape}"

    def repair(self, editor: InputEditor) -> None:
        for address, tree in self.part.cells(editor.input):
            editor.put(self.part, address, self._reshaped(tree))

    def _reshaped(self, tree: list[Value]) -> list[Value]:
        """Return the nearest tree that has the shape."""
        if self.shape is TreeShape.FULL:
            nodes = nodes_of(tree)
            for node in nodes:
                if not (node.left and node.right):
                    node.left = node.right = None
            return levels_of(nodes[0]) if nodes else []
        values = [value for value in tree if value is not None]
        if self.shape is TreeShape.PERFECT:
            full_levels = (len(values) + 1).bit_length() - 1
            return values[: 2**full_levels - 1]
        return values


@dataclass(frozen=True)
class MaxDepth(Rule):
    part: Part
    max_levels: int

    def __str__(self) -> str:
        return call("max_depth", spelled(self.part), str(self.max_levels))

    def violations(self, input: Input) -> Iterator[str]:
        if any(self._pruned(tree) != tree for tree in self.part.values(input)):
            yield "it is deeper"

    def repair(self, editor: InputEditor) -> None:
        for address, tree in self.part.cells(editor.input):
            editor.put(self.part, address, self._pruned(tree))

    def _pruned(self, tree: list[Value]) -> list[Value]:
        """Return the tree without the levels that are too deep."""
        level = nodes_of(tree)[:1]
        root = level[0] if level else None
        for _ in range(min(self.max_levels, len(tree)) - 1):
            level = [child for node in level for child in (node.left, node.right) if child]
        for node in level:
            node.left = node.right = None
        return levels_of(root)


@dataclass(frozen=True)
class NodeValues(Rule):
    """The leaves, or else all the other nodes, have one of these values."""

    part: Part
    are_leaves: bool
    values: tuple[int, ...]

    def __str__(self) -> str:
        name = "leaves_in" if self.are_leaves else "inner_nodes_in"
        return call(name, spelled(self.part), literal(self.values))

    def violations(self, input: Input) -> Iterator[str]:
        for tree in self.part.values(input):
            for node in filter(self._is_wrong, nodes_of(tree)):
                yield f"one is {node.value}"

    def repair(self, editor: InputEditor) -> None:
        for address, tree in self.part.cells(editor.input):
            nodes = nodes_of(tree)
            for node in filter(self._is_wrong, nodes):
                node.value = editor.rng.choice(self.values)
            editor.put(self.part, address, levels_of(next(iter(nodes), None)))

    def _is_wrong(self, node: TreeNode) -> bool:
        is_leaf = not node.left and not node.right
        return is_leaf == self.are_leaves and node.value not in self.values
