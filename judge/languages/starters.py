"""What the starter files of several languages share."""

from collections.abc import Callable
from dataclasses import dataclass

from judge.model.data import Value
from judge.model.nodes import Node
from judge.model.provided import NODES
from judge.model.signature import Driver, Signature
from judge.model.value_type import ValueType
from judge.values.nothing import NOTHING
from judge.values.numbers import INT


@dataclass(frozen=True)
class _ProvidedClass(ValueType):
    """Stands for any type of nodes, of which a starter file needs only the class's name."""

    name: str

    def read(self, node: Node, what: str) -> Node:
        return node

    def accepts(self, value: Value) -> bool:
        return True


def class_name(signature: Signature) -> str:
    """Return the name that LeetCode gives the class around a problem's functions."""
    return "Codec" if signature.inverse else "Solution"


def as_declared(signature: Signature) -> list[Signature]:
    """Return the one or two functions that a solution defines, as plain signatures."""
    names = signature.node_class.names if signature.node_class else []

    def declared(kind: ValueType, is_answer: bool = False) -> ValueType:
        return _ProvidedClass(names[-1 if is_answer else 0]) if kind.codec == [NODES] else kind

    parameters = {name: declared(kind) for name, kind in signature.passed.items()}
    returns = declared(signature.returns, is_answer=True)
    if second := signature.second:
        (encoded,) = second.parameters.values()
        first = Signature(signature.name, parameters, encoded)
        return [first, Signature(second.name, second.parameters, returns)]
    if signature.changes:
        returns = INT if signature.driver is Driver.FIRST_ITEMS else NOTHING
    return [Signature(signature.name, parameters, returns)]


def typed_head(
    method: Signature,
    returned: Callable[[ValueType], str] | None,
    taken: Callable[[ValueType], str],
) -> str:
    """Return a method's first line, in a language where types stand before names.

    `returned` and `taken` spell a type as a result and as a parameter. A constructor has no
    `returned`.
    """
    parameters = ", ".join(f"{taken(kind)} {name}" for name, kind in method.parameters.items())
    head = f"{method.written_name}({parameters})"
    if returned is None:
        return head
    return f"{returned(method.returns)} {head}"
