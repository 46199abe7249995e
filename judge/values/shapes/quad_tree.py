"""Quad trees, as answers. They are written level by level, and each node as `[isLeaf, val]`."""

from judge.model.data import Value
from judge.model.nodes import Node, is_null, unexpected
from judge.model.provided import FieldKind, NodeClass
from judge.values.lists import ListType, read_items, without_last_gaps
from judge.values.numbers import INT
from judge.values.shapes.node_type import NodeType
from judge.values.shapes.table import NO_NODE, AnswerTable

_QUARTERS = ("topLeft", "topRight", "bottomLeft", "bottomRight")
_INNER_NODE = [0, 1]  # Its `val` may be anything, so it is always written as 1.
_WRITTEN_NODES = (_INNER_NODE, [1, 0], [1, 1], None)


class QuadTreeType(NodeType):
    name = "QuadTree"
    node_class = NodeClass(
        dict.fromkeys(["val", "isLeaf"], FieldKind.FLAG) | dict.fromkeys(_QUARTERS, FieldKind.LINK)
    )

    def read(self, node: Node, what: str) -> Value:
        items = [] if is_null(node) else read_items(node, what)
        nodes = [_read_node(item, f"{what}[{index}]") for index, item in enumerate(items)]
        return without_last_gaps(nodes)

    def accepts(self, value: Value) -> bool:
        return type(value) is list and all(node in _WRITTEN_NODES for node in value)

    def from_table(self, table: AnswerTable) -> Value:
        def written(row: int) -> Value:
            is_leaf, value = table.columns["isLeaf"][row], table.columns["val"][row]
            return [1, int(value)] if is_leaf else list(_INNER_NODE)

        # Leaves may be shared, since two are enough for any tree.
        rows, seen = [table.head], set[int]()
        for row in rows:
            if row != NO_NODE:
                quarters = [table.columns[quarter][row] for quarter in _QUARTERS]
                if max(quarters) != NO_NODE:
                    table.require_first_visit(row, seen)
                rows += quarters
        return without_last_gaps([None if row == NO_NODE else written(row) for row in rows])


def _read_node(node: Node, what: str) -> Value:
    if is_null(node):
        return None
    pair = ListType(INT).read(node, what)
    if len(pair) != 2 or not set(pair) <= {0, 1}:
        raise unexpected(node, what, "[isLeaf, val], each of them 0 or 1")
    return pair if pair[0] else list(_INNER_NODE)


QUAD_TREE = QuadTreeType()
