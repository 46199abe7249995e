"""The function or class that a problem asks for, with the types of its arguments and answers."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from judge.model.data import Input, Value
from judge.model.provided import NodeClass, Oracle
from judge.model.value_type import ValueType

ANY_NAME = "_"  # This stands for a function's name that the statement did not tell.
HIDDEN = "Hidden"  # A signature writes this around the type of an argument that is not passed.
SAME_OBJECT = "same_object"


class Driver(StrEnum):
    """How the answer is got, where it is not just the result or a changed argument.

    Each value is the word with which a signature says so.
    """

    FIRST_ITEMS = "FirstItems"  # The result counts the items of the changed argument that matter.
    COPY = "Copy"  # The result shares no node with the argument.
    ROUND_TRIP = "RoundTrip"  # The result is handed to a second function, which answers.
    ITERATOR = "Iterator"  # It is a constructor, and `next` is called while `hasNext` is true.


@dataclass(frozen=True, slots=True)
class Inverse:
    """The second function of a round trip."""

    name: str
    takes: ValueType  # This is also what the first function returns.
    uses_same_object: bool = False


@dataclass(frozen=True, slots=True)
class Signature:
    """A function, a method or a constructor."""

    name: str
    parameters: dict[str, ValueType]  # These are the parts of an input, even the hidden ones.
    returns: ValueType  # The type of the answer.
    changes: str | None = None  # The argument that is the answer, once the call has changed it.
    hidden: tuple[str, ...] = ()  # These are not passed, although their types would allow it.
    driver: Driver | None = None
    inverse: Inverse | None = None

    def __str__(self) -> str:
        parameters = ", ".join(
            f"{name}: {HIDDEN}[{kind}]" if name in self.hidden else f"{name}: {kind}"
            for name, kind in self.parameters.items()
        )
        return f"{self.name}({parameters}) -> {self._written_result}"

    @property
    def _written_result(self) -> str:
        if self.inverse:
            option = f", {SAME_OBJECT}" if self.inverse.uses_same_object else ""
            return f"{self.driver}[{self.inverse.takes}, {self.inverse.name}{option}]"
        if self.changes:
            return str(self.driver)
        if self.driver is Driver.ITERATOR:
            return f"{self.driver}[{self.returns.element}]"
        return f"{self.driver}[{self.returns}]" if self.driver else str(self.returns)

    @property
    def written_name(self) -> str:
        """The name to use in a starter file."""
        return "solve" if self.name == ANY_NAME else self.name

    @property
    def passed(self) -> dict[str, ValueType]:
        """The parameters that a solution declares."""
        return {
            name: kind
            for name, kind in self.parameters.items()
            if name not in self.hidden and not kind.is_hidden
        }

    @property
    def second(self) -> "Signature | None":
        """The second function of a round trip, which returns the answer."""
        if self.inverse is None:
            return None
        return Signature(self.inverse.name, {"data": self.inverse.takes}, self.returns)

    @property
    def types(self) -> list[ValueType]:
        """The types of the parameters and of the answer."""
        return [*self.parameters.values(), self.returns]

    @property
    def node_class(self) -> NodeClass | None:
        """The class of the nodes that travel as a table, if there are any."""
        return next((kind.node_class for kind in self.types if kind.node_class), None)

    @property
    def oracle(self) -> Oracle | None:
        return next((kind.oracle for kind in self.parameters.values() if kind.oracle), None)

    @property
    def keeps_links(self) -> bool:
        """Whether a solution must leave the links of the nodes that it gets as they were."""
        return self.driver is Driver.COPY or self.returns.needs_links_kept

    @property
    def description(self) -> dict[str, Value]:
        """The types as plain data for a runner. `changes` and `hidden` give positions."""
        names, passed = list(self.parameters), self.passed
        description = {
            "parameters": [value_type.codec for value_type in self.parameters.values()],
            "returns": self.returns.codec,
            "changes": names.index(self.changes) if self.changes else None,
            "hidden": [index for index, name in enumerate(names) if name not in passed],
            "counts": self.driver is Driver.FIRST_ITEMS,
        }
        if node_class := self.node_class:
            description["nodes"] = {
                "name": node_class.name,
                "fields": [[name, kind.value] for name, kind in node_class.fields.items()],
                "reports_input": self.keeps_links,
            }
        if oracle := self.oracle:
            description["oracle"] = {"name": oracle.name, "replies": list(oracle.replies)}
        if inverse := self.inverse:
            description["inverse"] = {
                "name": inverse.name,
                "takes_text": inverse.takes.is_string,
                "uses_same_object": inverse.uses_same_object,
            }
        return description

    def argument_mismatch(self, arguments: Input) -> str | None:
        """Say which argument has the wrong type, if any has."""
        for name, value_type in self.parameters.items():
            if mismatch := value_type.type_mismatch(arguments[name]):
                return name + mismatch
        return None


@dataclass(frozen=True, slots=True)
class ClassSignature:
    """The class that a design problem asks for."""

    constructor: Signature  # Its name is that of the class.
    methods: tuple[Signature, ...]
    # If so, an input is the constructor's arguments, and the methods are `hasNext` and `next`.
    is_iterator: bool = False

    @property
    def name(self) -> str:
        return self.constructor.name

    @property
    def members(self) -> dict[str, Signature]:
        """The constructor and then the methods, by name."""
        return {each.name: each for each in (self.constructor, *self.methods)}


Interface: TypeAlias = Signature | ClassSignature  # What the judge calls in a solution.


def first_call(interface: Interface) -> Signature:
    """Return the function itself, or the constructor of a class."""
    return interface.constructor if isinstance(interface, ClassSignature) else interface


def normalize_name(name: str) -> str:
    """Return the form in which `findWords`, `find_words` and `FindWords` are one name."""
    return name.strip().replace("_", "").casefold()
