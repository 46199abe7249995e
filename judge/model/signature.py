"""The function that a problem asks for, and the types of its arguments and answer."""

from dataclasses import dataclass

from judge.model.values import Value, show

SCALARS: dict[str, tuple[type, ...]] = {
    "int": (int,),
    "long": (int,),
    "float": (float, int),
    "bool": (bool,),
    "str": (str,),
    "char": (str,),
}


@dataclass(frozen=True, slots=True)
class Type:
    name: str  # a key of SCALARS, or "list"
    item: "Type | None" = None

    def __str__(self) -> str:
        return f"list[{self.item}]" if self.item else self.name

    def misfit(self, value: Value) -> str | None:
        """Where and how the value departs from this type, such as `[0] is 5, not str`."""
        if self.item and type(value) is list:
            for index, item in enumerate(value):
                if fault := self.item.misfit(item):
                    return f"[{index}]{fault}"
            return None
        # Exact types, because True is an instance of int.
        if type(value) in SCALARS.get(self.name, ()) and (self.name != "char" or len(value) == 1):
            return None
        return f" is {'None' if value is None else show(value, 60)}, not {self}"


@dataclass(frozen=True, slots=True)
class Signature:
    name: str
    parameters: dict[str, Type]
    returns: Type

    def __str__(self) -> str:
        parameters = ", ".join(f"{name}: {kind}" for name, kind in self.parameters.items())
        return f"{self.name}({parameters}) -> {self.returns}"


def folded(name: str) -> str:
    """The form in which `findWords`, `find_words` and `FindWords` are one name."""
    return name.strip().replace("_", "").casefold()
