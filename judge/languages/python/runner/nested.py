"""LeetCode's `NestedInteger`, and its conversion from and to nested lists."""

from typing import Any

_MAX_DEPTH = 100


class NestedInteger:
    def __init__(self, value: int | None = None) -> None:
        self._integer = value
        self._list: list[NestedInteger] = []

    def isInteger(self) -> bool:
        return self._integer is not None

    def getInteger(self) -> int | None:
        return self._integer

    def setInteger(self, value: int) -> None:
        self._integer = value

    def add(self, elem: "NestedInteger") -> None:
        self._integer = None
        self._list.append(elem)

    def getList(self) -> "list[NestedInteger]":
        return self._list

    def __repr__(self) -> str:
        return f"NestedInteger({encode_nested(self)})"


class _Unwritable(Exception):
    pass


def decode_nested(value: Any) -> NestedInteger:
    """An input is never nested deeply, so this may recurse."""
    if type(value) is int:
        return NestedInteger(value)
    nested = NestedInteger()
    nested.getList().extend(map(decode_nested, value))
    return nested


def encode_nested(nested: Any) -> object:
    try:
        return _as_lists(nested, 0)
    except _Unwritable as error:
        return {"object": str(error)}


def _as_lists(nested: Any, depth: int) -> object:
    if not hasattr(nested, "isInteger"):
        raise _Unwritable(type(nested).__name__)
    if depth == _MAX_DEPTH:
        raise _Unwritable(f"nested over {_MAX_DEPTH} deep")
    if nested.isInteger():
        return nested.getInteger()
    return [_as_lists(item, depth + 1) for item in nested.getList()]
