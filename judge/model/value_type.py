"""What the judge asks of a type of value. Each one is a file in `judge/values/`.

A value itself is plain JSON data, in the notation that LeetCode uses for the type.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

from judge.model.data import Value
from judge.model.display import show
from judge.model.nodes import Node
from judge.model.provided import NodeClass, Oracle

MAX_VALUES = 1_000_000  # No generated argument holds more, however large the bounds are.


class Outline(StrEnum):
    """How the nodes of a tree or a graph are joined."""

    RANDOM = "random"
    PATH = "path"
    REVERSED_PATH = "reversed path"  # A binary tree leans to the right.
    STAR = "star"
    BALANCED = "balanced"
    DIAMONDS = "diamonds"  # It forks and joins again and again, or zigzags if it cannot join.
    BROOM = "broom"  # A path leads to a hub.
    TWO_HUBS = "two hubs"

    def parents(self, node_count: int, rng: Random) -> list[int]:
        """Return an earlier node for each node but the first, so that they form such a tree."""
        nodes = range(1, node_count)
        match self:
            case Outline.PATH | Outline.REVERSED_PATH:
                return list(range(node_count - 1))
            case Outline.STAR:
                return [0] * len(nodes)
            case Outline.BALANCED:
                return [(node - 1) // 2 for node in nodes]
            case Outline.DIAMONDS:
                return [node - 1 if node % 3 == 1 else node - 2 for node in nodes]
            case Outline.BROOM:
                return [min(node - 1, node_count // 2) for node in nodes]
            case Outline.TWO_HUBS:
                return [node % 2 if node > 1 else 0 for node in nodes]
        draw = rng.random
        return [int(draw() * node) for node in nodes]


@dataclass(frozen=True)
class Space:
    """The values that the constraints allow at one place in an argument."""

    type: "ValueType"
    low: float = 0  # The bounds are on the number, or on the length.
    high: float = 0
    letters: str = ""
    item: "Space | None" = None
    columns: "dict[int, Space]" = field(default_factory=dict)  # Items with rules of their own.
    choices: tuple[Value, ...] = ()  # If there are any, no other value is allowed.
    specials: tuple[Value, ...] = ()  # These are allowed although they are outside the bounds.
    is_distinct: bool = False  # Its items differ from each other.
    is_tied: bool = False  # Its length must equal another length.
    room: int = MAX_VALUES  # The most values that it may hold in all.

    @property
    def has_parts(self) -> bool:
        """Whether a value is put together from items, and not drawn or chosen as a whole."""
        return self.type.has_length and not self.choices

    def at(self, index: int | None) -> "Space":
        """Return the space of the item at this index, or of any item for None."""
        column = self.columns.get(index) if index is not None else None
        return column or self.item or Space(self.type.element, letters=self.letters)


class ValueType(ABC):
    """A type must read and check its values. The other methods have defaults.

    Code outside `judge/values/` asks for the traits below, and never for a type's name.
    """

    name: str  # A signature calls the type by this name.
    is_integer = False
    is_number = False
    is_amount = False  # It is an integer that can be added or counted to, and not a label.
    is_text = False  # It is a string or a character.
    is_list = False  # It is a plain list.
    has_length = False
    node_noun: str | None = None  # What statements call it, if it is made of nodes.

    # These are for LeetCode's own shapes, in `judge/values/shapes/`.
    is_shape = False
    is_hidden = False  # An input has it, but a solution does not get it.
    node_class: NodeClass | None = None  # It is made of these nodes, which travel as a table.
    oracle: Oracle | None = None  # A solution may ask this about it.
    needs_links_kept = False  # With this answer, the nodes that were given must stay as they are.
    shrinks_itself = False  # Nothing but `smaller` knows how to keep its values legal.
    implied_constraints = ""  # This pattern matches the lines that all generated values meet.

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return str(self)

    @property
    def item(self) -> "ValueType | None":
        """The type of its items, if it is written as a list."""
        return None

    @property
    def element(self) -> "ValueType":
        """The type of `value[i]`, which for a string is a character."""
        return self.item or self

    @property
    def innermost(self) -> "ValueType":
        """The type that is left when all the plain lists around it are taken away."""
        return self

    @property
    def is_sequence(self) -> bool:
        """Whether its items stand in a row, so that they can be indexed, sorted and cut."""
        return self.has_length

    @property
    def sort_key(self) -> Callable[[Value], Value] | None:
        """What its values are sorted by, if they cannot be compared themselves."""
        return None

    @property
    def is_string(self) -> bool:
        return self.is_text and self.has_length

    @property
    def is_float(self) -> bool:
        return self.is_number and not self.is_integer

    @property
    def written_as(self) -> "ValueType":
        """The type of the items of another argument that may serve as values of this one."""
        return self

    @property
    def codec(self) -> list[str]:
        """The names of the runners' codecs for it, outermost first."""
        if self.is_hidden:
            return ["Secret" if self.oracle else "None"]
        return [self.name]

    # Reading, checking and showing.

    @abstractmethod
    def read(self, node: Node, what: str) -> Value:
        """Return the value that a user wrote, or raise an InputError that calls it `what`."""

    @abstractmethod
    def accepts(self, value: Value) -> bool:
        """Return whether the value has this type, without looking at its items."""

    def type_mismatch(self, value: Value) -> str | None:
        """Say where and how the value departs from this type, as in `[0] is 5, not str`."""
        if self.accepts(value):
            return None
        return f" is {'None' if value is None else show(value, 60)}, not {self}"

    def show(self, value: Value, width: int) -> str:
        """Return the value as a report shows it. It may be an answer of the wrong type."""
        return show(value, width)

    def drawing(self, value: Value, name: str) -> str | None:
        """Return a picture of a variable with this name, if one is easier to read than `show`."""
        return None

    def implies(self, constraint: str) -> bool:
        """Return whether the line needs no rule, since no value that is built can break it."""
        pattern, line = self.implied_constraints, constraint.strip(" .")
        return bool(pattern and re.fullmatch(pattern, line, re.IGNORECASE))

    def canonical(self, value: Value) -> Value:
        """Return the one form in which answers that mean the same are compared."""
        return value

    def difference(self, expected: Value, actual: Value) -> str | None:
        """Say how two unequal values differ, or return None to have them compared item by item."""
        return None

    # Building. A type with a length is assembled from items, and any other is drawn.

    def draw(self, space: Space, rng: Random, favours_bounds: bool) -> Value:
        """Return a random value from the space."""
        raise NotImplementedError(f"values of the type {self} cannot be generated")

    def neighbour(self, value: Value, space: Space, rng: Random) -> Value:
        """Return a value near this one, or None to have a new one drawn."""
        return None

    def all_values(self, space: Space) -> Sequence[Value]:
        """Return every value of the space, or nothing if they cannot be sampled from."""
        return ()

    def assemble(self, items: list[Value], outline: Outline, rng: Random) -> Value:
        """Return a value that holds these items, with this outline if it can branch."""
        return items

    def with_sorted_items(self, value: Value) -> Value:
        """Return a value of the same outline whose items ascend from left to right."""
        return sorted(value)

    def rearranged(self, value: Value, rng: Random) -> Value:
        """Return the value with one small change to where its items are."""
        items = [item for item in value if item is not None]
        if len(items) > 1:
            first, second = rng.sample(range(len(items)), 2)
            items[first], items[second] = items[second], items[first]
        return self.assemble(items, Outline.RANDOM, rng)

    def describe_outline(self, value: Value) -> str | None:
        """Return words such as "a path", if the value can branch."""
        return None

    def truncate(self, value: Value, length: int) -> Value:
        """Return the value with only its first `length` items."""
        return value[:length]

    # Shrinking. Deleting items and lowering numbers and letters follow from the traits.

    def normalize(self, value: Value) -> Value:
        """Return the one right way to write a value from which items may have been deleted."""
        return value

    def shrink_steps(self, value: Value) -> int:
        """Return at how many steps `smaller` has something to offer."""
        return 0

    def smaller(self, value: Value, step: int) -> Iterator[Value]:
        """Yield simpler values to try at one step. It is asked again if one is kept."""
        return iter(())

    # Importing a statement that comes without types.

    def is_likely_argument(self, name: str, items: list[Node], prose: str) -> bool:
        """Return whether an argument that the examples write as a list has this type."""
        return False

    def is_likely_answer(self, request: str, prose: str, arguments: "list[ValueType]") -> bool:
        """Return whether an answer that is written as a list of integers has this type.

        `request` is the part of the prose that says what to return.
        """
        return False

    @property
    def node_reference(self) -> "ValueType | None":
        """The type of an argument that is declared as this one, but written as one node's value."""
        return None

    def likely_constraints(self, given: str, parameters: "dict[str, ValueType]") -> Iterator[str]:
        """Yield the constraints on arguments of this type that the prose may be stating."""
        return iter(())
