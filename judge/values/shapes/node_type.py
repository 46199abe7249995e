"""What the types share whose values are nodes that travel as a table."""

import re
from abc import abstractmethod

from judge.model.data import Value
from judge.model.provided import NODES
from judge.model.value_type import ValueType
from judge.values.shapes.table import AnswerTable, Columns


class NodeType(ValueType):
    """A type that an answer may have, which is read from the nodes that a solution returns."""

    is_shape = True

    @property
    def codec(self) -> list[str]:
        return [NODES]

    @abstractmethod
    def from_table(self, table: AnswerTable) -> Value:
        """Return the answer in this type's notation, or raise Misshapen."""


class Structure(NodeType):
    """A type of linked nodes, which an argument may have too."""

    mention = ""  # This pattern matches a statement that speaks of it, in lower case.

    @abstractmethod
    def to_columns(self, value: Value) -> Columns:
        """Return the nodes, of which the first is the one that a solution gets."""

    def is_mentioned(self, prose: str) -> bool:
        return bool(self.mention and re.search(self.mention, prose.lower()))

    @property
    def usual_answer(self) -> ValueType:
        """The type of the answer of a function that takes this type and returns a node."""
        return self
