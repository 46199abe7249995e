"""What the types share whose values make sense only together with other arguments."""

from abc import abstractmethod
from collections.abc import Iterator

from judge.model.data import Input
from judge.model.value_type import ValueType
from judge.values.shapes.node_type import Structure
from judge.values.shapes.table import InputTable


class DependentType(ValueType):
    """In each method, `name` is the argument of this type, and `types` has all the arguments."""

    is_shape = True
    needs: str  # This says which other arguments a signature must have. It follows "needs".
    demand: str  # This says what a legal value is. It follows "must be".

    @abstractmethod
    def fits(self, types: dict[str, ValueType]) -> bool:
        """Return whether a signature has the other arguments that this type needs."""

    @abstractmethod
    def made_legal(self, name: str, input: Input, types: dict[str, ValueType]) -> Input:
        """Return a legal input that is near this one, and equal to it if it is legal."""

    @abstractmethod
    def link(self, table: InputTable, name: str, input: Input, types: dict[str, ValueType]) -> None:
        """Make the links that the argument stands for, once all the structures are in the table."""

    def names_in(self, types: dict[str, ValueType]) -> Iterator[str]:
        return (name for name, value_type in types.items() if value_type.name == self.name)


def structures_in(types: dict[str, ValueType]) -> dict[str, Structure]:
    return {name: kind for name, kind in types.items() if isinstance(kind, Structure)}
