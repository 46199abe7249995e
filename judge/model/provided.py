"""What a problem provides to its solutions, as data from which each language writes the code."""

from dataclasses import dataclass
from enum import StrEnum

NODES = "Nodes"  # The name of the one codec that serves every type with a `NodeClass`.


class FieldKind(StrEnum):
    NUMBER = "number"
    FLAG = "flag"
    LINK = "link"  # It holds a node, or null.
    LINKS = "links"  # It holds a list of nodes.


@dataclass(frozen=True)
class NodeClass:
    """A class of nodes. Its constructor takes the fields in order, and each may be left out."""

    fields: dict[str, FieldKind]
    name: str = "Node"
    answer_name: str | None = None  # If set, answers are made of a twin class with this name.

    @classmethod
    def linked_by(cls, *links: str, name: str = "Node") -> "NodeClass":
        """Return the class that has an integer `val` and these links."""
        return cls({"val": FieldKind.NUMBER} | dict.fromkeys(links, FieldKind.LINK), name)

    @property
    def names(self) -> list[str]:
        return [self.name, self.answer_name] if self.answer_name else [self.name]

    @property
    def links(self) -> list[str]:
        """The names of the fields that hold nodes."""
        kinds = (FieldKind.LINK, FieldKind.LINKS)
        return [name for name, kind in self.fields.items() if kind in kinds]


@dataclass(frozen=True)
class Oracle:
    """A function that tells a solution how its one argument compares with a hidden integer."""

    name: str
    replies: tuple[int, int, int]  # These are for an argument below, equal to and above it.

    @property
    def is_boolean(self) -> bool:
        return isinstance(self.replies[0], bool)


USUAL_NODE_CLASSES = (
    NodeClass.linked_by("next", name="ListNode"),
    NodeClass.linked_by("left", "right", name="TreeNode"),
)
