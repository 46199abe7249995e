"""Makes an input smaller and simpler for as long as it keeps some property. It knows no problem."""

from collections.abc import Callable, Iterator
from itertools import permutations
from typing import TypeAlias

from judge.model.signature import Signature, Type
from judge.model.values import Input, Value

# An argument's name, then an index for each level; None stands for every index.
_Place: TypeAlias = tuple[str, tuple[int | None, ...]]


def reduce(input: Input, signature: Signature, keeps: Callable[[Input], bool]) -> Input:
    """A local minimum: no single deletion or simplification of the result is kept."""
    refused: set[int] = set()

    def accept(candidate: Input) -> bool:
        nonlocal input
        mark = hash(repr(candidate))
        if candidate == input or mark in refused or not keeps(candidate):
            refused.add(mark)
            return False
        input = candidate
        return True

    def delete_from(places: list[_Place]) -> None:
        """Cut the same span out of each place, from large spans down to single items."""
        size = max(map(len, _values(input, places)), default=0)
        while size:
            start = 0
            while start < max(map(len, _values(input, places)), default=0):
                if not accept(_edit(input, places, _without(start, size))):
                    start += size
            size //= 2

    def lower(places: list[_Place], number: float) -> None:
        while True:
            for new in _toward_zero(number):
                if accept(_edit(input, places, _swapping(number, new))):
                    number = new
                    break
            else:
                return

    levels = [
        (place, kind) for n, t in signature.parameters.items() for place, kind in _levels(n, t)
    ]
    lists = [place for place, kind in levels if kind.item]
    strings = [place for place, kind in levels if kind.name == "str"]
    texts = [place for place, kind in levels if kind.name in ("str", "char")]
    numbers = [place for place, kind in levels if kind.name in ("int", "long", "float")]

    before = None
    while input != before:
        before = input
        for place in lists:
            delete_from([place])  # a whole column at once, where rows must stay equally long
        if any(map(accept, _retargeted(input, signature))) or input != before:
            continue  # whole items first, so that a time budget goes where it gains most
        delete_from(strings)  # one position of every word, where words must stay equally long
        for place in [*lists, *strings]:
            for single in _each(input, place) if place[1] or place in strings else []:
                delete_from([single])
        for old in sorted({*"".join(_values(input, texts))}, reverse=True):
            for new in _earlier(old):
                if accept(_edit(input, texts, _replacing(old, new))):
                    break
        for number in sorted(set(_values(input, numbers))):
            lower(numbers, number)  # all its copies at once, where they must stay equal
        for single in [single for place in numbers for single in _each(input, place)]:
            lower([single], *_values(input, [single]))
    return input


def _retargeted(input: Input, signature: Signature) -> Iterator[Input]:
    """An argument that names an item of a list names another instead, and the first one goes.

    A path to a target loses no item by deletion alone; this moves the target closer.
    """
    for (name, kind), (holder, other) in permutations(signature.parameters.items(), 2):
        if other.item == kind and input[name] in input[holder]:
            rest = [item for item in input[holder] if item != input[name]]
            yield from (input | {name: item, holder: rest} for item in rest)


def _levels(name: str, kind: Type, depth: int = 0) -> Iterator[tuple[_Place, Type]]:
    yield (name, (None,) * depth), kind
    if kind.item:
        yield from _levels(name, kind.item, depth + 1)


def _each(input: Input, place: _Place) -> list[_Place]:
    name, path = place
    found: list[tuple[tuple[int, ...], Value]] = [((), input[name])]
    for _ in path:
        found = [((*at, i), item) for at, items in found for i, item in enumerate(items)]
    return [(name, at) for at, _ in found]


def _values(input: Input, places: list[_Place]) -> list[Value]:
    values = []
    for name, path in places:
        level = [input[name]]
        for index in path:
            level = [v for items in level for v in (items if index is None else [items[index]])]
        values += level
    return values


def _edit(input: Input, places: list[_Place], change: Callable[[Value], Value]) -> Input:
    def edited(value: Value, path: tuple[int | None, ...]) -> Value:
        if not path:
            return change(value)
        return [edited(v, path[1:]) if path[0] in (None, i) else v for i, v in enumerate(value)]

    result = dict(input)
    for name, path in places:
        result[name] = edited(result[name], path)
    return result


def _without(start: int, size: int) -> Callable[[Value], Value]:
    return lambda items: items[:start] + items[start + size :]


def _replacing(old: str, new: str) -> Callable[[Value], Value]:
    return lambda text: text.replace(old, new)


def _earlier(letter: str) -> Iterator[str]:
    """The first few characters of the letter's own kind that come before it."""
    first = "A" if letter.isupper() else "0" if letter.isdigit() else "a"
    return map(chr, range(ord(first), min(ord(letter), ord(first) + 6)))


def _swapping(old: float, new: float) -> Callable[[Value], Value]:
    return lambda number: type(number)(new) if number == old else number


def _toward_zero(number: float) -> Iterator[int]:
    """From the longest step to the shortest."""
    whole = int(number)
    if whole != number:
        yield whole
    step = abs(whole)
    while step:
        yield whole - step if whole > 0 else whole + step
        step //= 2
