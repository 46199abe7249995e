"""Lists, and what all the types share that are written as a list."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

from judge.model.data import Value
from judge.model.errors import InputError
from judge.model.nodes import Node, Scalar, Sequence, is_blank, is_null, unexpected
from judge.model.value_type import ValueType
from judge.values.drawing import grid_drawing
from judge.values.numbers import INT
from judge.values.pasted import read_pasted
from judge.values.strings import CHAR

# A row that is pasted as a list has quotes, or single characters with commas between them.
_PASTED_ROW = re.compile(r"""\[\s*+(["'].*)?\]|\[.(?:\s*+,(?>\s*+.(?=\s*+[,\]])|\s))++\]""")
_GRID = re.compile(r"(?i)grid|mat(?!ch)|board|maze|image|img|land|dungeon|heights|rooms|forest|box")


class ContainerType(ValueType):
    """A type whose values are written as a list of their items."""

    has_length = True

    def read(self, node: Node, what: str) -> Value:
        if isinstance(node, Scalar) and not is_blank(node):
            node = self.split(node)
        if not isinstance(node, Sequence):
            raise unexpected(node, what, f"a {self}, in brackets")
        item_type = self.element
        return [
            item_type.read(item, f"{what}[{index}]")
            for index, item in enumerate(node.items)
            if item_type.is_string or not is_blank(item)  # An empty row could mean "".
        ]

    def split(self, text: Scalar) -> Node:
        """Return the list that is meant by text where a list is due, or else the text itself."""
        return _pasted_list(text)

    def accepts(self, value: Value) -> bool:
        return type(value) is list

    def type_mismatch(self, value: Value) -> str | None:
        if not self.accepts(value):
            return super().type_mismatch(value)
        if not self.element.item and all(map(self.element.accepts, value)):
            return None  # This is twice as quick as the loop, which says where a mismatch is.
        item_mismatch = self.element.type_mismatch
        for index, item in enumerate(value):
            if (item is not None or self.is_sequence) and (mismatch := item_mismatch(item)):
                return f"[{index}]{mismatch}"
        return None


class IntegerNodesType(ContainerType):
    """A list or a tree of nodes, which is written as the integers that they hold."""

    item = INT


class GappedType(IntegerNodesType):
    """A structure whose notation has nulls, which say where its nodes are."""

    orphan_message: str  # What is wrong if a null is misplaced, and what to write instead.
    is_sequence = False

    @property
    def sort_key(self) -> Callable[[Value], Value]:
        return len  # Nulls cannot be compared.

    def read(self, node: Node, what: str) -> Value:
        written = [] if is_null(node) else read_items_with_gaps(node, what)
        if self.normalize(written) != written:
            raise InputError(f"{what} {self.orphan_message}", line=node.line)
        return written

    def truncate(self, value: Value, length: int) -> Value:
        positions = [index for index, item in enumerate(value) if item is not None]
        return self.normalize(value[: positions[length]] if length < len(positions) else value)


@dataclass(frozen=True)
class ListType(ContainerType):
    of: ValueType

    name = "list"
    is_list = True

    def __str__(self) -> str:
        return f"list[{self.of}]"

    @property
    def item(self) -> ValueType:
        return self.of

    @property
    def innermost(self) -> ValueType:
        return self.of.innermost

    @property
    def sort_key(self) -> Callable[[Value], Value] | None:
        return len if self.of.sort_key else None

    @property
    def written_as(self) -> ValueType:
        return ListType(self.of.written_as)

    @property
    def codec(self) -> list[str]:
        return [self.name, *self.of.codec]

    def type_mismatch(self, value: Value) -> str | None:
        # Millions of short rows are checked far sooner as one long row.
        is_table = isinstance(self.of, ListType) and self.accepts(value)
        if is_table and set(map(type, value)) == {list}:
            cells = list(chain.from_iterable(value))
            if self.of.type_mismatch(cells) is None:
                return None
        return super().type_mismatch(value)

    def split(self, text: Scalar) -> Node:
        """A row of characters may be written as a word, and a grid as `ab;cd` or a row a line."""
        stripped = text.text.strip()
        if self.of is CHAR and not _PASTED_ROW.fullmatch(stripped):
            return Sequence(text.line, [Scalar(text.line, c, quoted=True) for c in text.text])
        if self.of == ListType(CHAR) and not stripped.startswith("["):
            rows = [row.strip() for row in re.split(r"[;\n]", stripped)]
            return Sequence(text.line, [Scalar(text.line, row) for row in rows])
        return _pasted_list(text)

    def drawing(self, value: Value, name: str) -> str | None:
        """Other lists of lists, such as edges or intervals, read well on one line."""
        is_flat = self.item.is_string or (self.item.is_list and not self.item.element.is_list)
        is_grid = is_flat and not self.innermost.node_noun and _GRID.search(name)
        return grid_drawing(value) if is_grid else None


def read_items(node: Node, what: str) -> list[Node]:
    """Return the items of a list, which may be pasted text, without the empty ones."""
    if isinstance(node, Scalar):
        node = _pasted_list(node)
    if not isinstance(node, Sequence):
        raise unexpected(node, what, "a list, in brackets")
    return [item for item in node.items if not is_blank(item)]


def read_items_with_gaps(node: Node, what: str) -> list[Value]:
    """Return a list of integers and nulls, without the nulls at its end."""
    items = enumerate(read_items(node, what))
    return without_last_gaps(
        [None if is_null(item) else INT.read(item, f"{what}[{index}]") for index, item in items]
    )


def without_last_gaps(items: list[Value]) -> list[Value]:
    """Remove the nulls at the end of the list, and return it."""
    while items and items[-1] is None:
        items.pop()
    return items


def _pasted_list(text: Scalar) -> Node:
    stripped = text.text.strip()
    if not stripped.startswith("["):
        return text
    items = read_pasted(stripped, text.line).items
    return items[0].node if len(items) == 1 else text
