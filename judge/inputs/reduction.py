"""Makes an input smaller and simpler for as long as it keeps some property."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import permutations
from typing import TypeAlias

from judge.model.data import Input, Value, volume
from judge.model.terms import Place
from judge.model.value_type import ValueType
from judge.values.numbers import simpler_numbers
from judge.values.strings import simpler_letters

# A list that is still longer than `_SHORT` after its halves, its quarters and so on have been tried
# down to this many spans needs its length to fail. Then it stays as it is, and so do its items.
_SHORT, _MAX_SPANS = 1000, 8

_Keeps: TypeAlias = Callable[[Input], bool]
_Repair: TypeAlias = Callable[[Input], Input]
_Change: TypeAlias = Callable[[Value], Value]


def reduce(
    input: Input, types: dict[str, ValueType], keeps: _Keeps, repair: _Repair = dict
) -> Input:
    """Return a local minimum: no single deletion or simplification of the result is kept.

    `repair` makes the other arguments follow one that has shrunk, as `n` follows `edges.length`.
    """
    return _Reducer(input, types, keeps, repair).run()


class _Reducer:
    def __init__(
        self, input: Input, types: dict[str, ValueType], keeps: _Keeps, repair: _Repair
    ) -> None:
        self._best, self._types, self._keeps, self._repair = input, types, keeps, repair
        self._refused: set[int] = set()  # The hashes of the candidates that were not kept.
        levels: dict[Place, ValueType] = {}
        for name, value_type in types.items():
            levels.update(_levels(Place(name), value_type))
        self._levels = levels
        open_levels = [place for place in levels if not levels[place].shrinks_itself]
        self._lists = [place for place in open_levels if levels[place].item]
        self._trees = [place for place in self._lists if not levels[place].is_sequence]
        self._strings = [place for place in open_levels if levels[place].is_string]
        self._texts = [place for place in open_levels if levels[place].is_text]
        self._numbers = [place for place in open_levels if levels[place].is_number]

    def run(self) -> Input:
        while True:
            before = self._best
            self._delete_items()
            if self._longest([*self._lists, *self._strings]) > _SHORT + _MAX_SPANS:
                if self._best == before:
                    return self._best
                continue
            self._simplify_by_type()
            self._move_a_target()
            if self._best != before:
                continue  # Whole items go first, so that a time budget goes where it gains most.
            self._delete_inside_items()
            self._simplify_letters()
            self._lower_numbers()
            if self._best == before:
                return self._best

    # The passes.

    def _delete_items(self) -> None:
        for arguments in _equally_long(self._best, [*self._lists, *self._strings]):
            self._delete_spans(arguments)
        for place in self._lists:
            self._delete_spans([place])  # A whole column goes, so that rows stay equally long.

    def _simplify_by_type(self) -> None:
        """Try the simpler values that a type itself offers."""
        for place, value_type in self._levels.items():
            if any(map(value_type.shrink_steps, _values(self._best, [place]))):
                for single in _single_places(self._best, place):
                    self._simplify(single, value_type)

    def _move_a_target(self) -> None:
        """Let an argument that names an item of a list name another, and delete the first.

        A path to a target loses no item by deletion alone. This moves the target closer.
        """
        input = self._best
        for (target, target_type), (name, list_type) in permutations(self._types.items(), 2):
            is_open = list_type.item == target_type and not list_type.shrinks_itself
            if is_open and input[target] in input[name]:
                rest = [item for item in input[name] if item != input[target]]
                for item in rest:
                    if self._try(input | {target: item, name: rest}):
                        return

    def _delete_inside_items(self) -> None:
        self._delete_spans(self._strings)  # A position of every word goes, so all stay as long.
        inner_lists = [place for place in self._lists if place.path]
        for place in [*inner_lists, *self._strings]:
            for single in _single_places(self._best, place):
                self._delete_spans([single])

    def _simplify_letters(self) -> None:
        letters = set("".join(_values(self._best, self._texts)))
        for old in sorted(letters, reverse=True):
            for new in simpler_letters(old):
                if self._try(_edited(self._best, self._texts, _replacing_letter(old, new))):
                    break

    def _lower_numbers(self) -> None:
        for number in sorted(set(_values(self._best, self._numbers))):
            self._lower(self._numbers, number)  # All its copies change, so that they stay equal.
        singles = [each for place in self._numbers for each in _single_places(self._best, place)]
        for single in singles:
            with suppress(IndexError):  # Lowering a size may have cut the list.
                self._lower([single], _values(self._best, [single])[0])

    # The steps of the passes.

    def _delete_spans(self, places: list[Place]) -> None:
        """Cut the same span out of each place, from large spans down to single items."""
        are_arguments = not any(place.path for place in places)
        size = self._longest(places)
        while size and size * _MAX_SPANS > self._longest(places) - _SHORT:
            start = 0
            while start < self._longest(places):
                candidate = _edited(self._best, places, _deleting(start, size))
                if not self._try(candidate, with_repair=are_arguments):
                    start += size
            size //= 2

    def _longest(self, places: list[Place]) -> int:
        return max(map(len, _values(self._best, places)), default=0)

    def _lower(self, places: list[Place], number: float) -> None:
        while True:
            for simpler in simpler_numbers(number):
                candidate = _edited(self._best, places, _replacing_number(number, simpler))
                if self._try(candidate, with_repair=not places[0].path):
                    number = simpler
                    break
            else:
                return

    def _simplify(self, place: Place, value_type: ValueType) -> None:
        step = 0
        while step < value_type.shrink_steps(value := _values(self._best, [place])[0]):
            for smaller in value_type.smaller(value, step):
                if self._try(_edited(self._best, [place], _becoming(smaller)), with_repair=True):
                    break
            else:
                step += 1

    def _try(self, candidate: Input, with_repair: bool = False) -> bool:
        """Make the candidate the best input if it keeps the property, and return whether it did."""
        for place in self._trees:  # A deletion may have left values without a parent.
            candidate = _edited(candidate, [place], self._levels[place].normalize)
        if with_repair:
            repaired = self._repair(candidate)
            # A repair that puts back as much as was deleted would only shuffle the input.
            is_refilled = volume(candidate) < volume(self._best) <= volume(repaired)
            if not is_refilled and _complexity(repaired) < _complexity(self._best):
                candidate = repaired
        digest = hash(repr(candidate))
        if candidate == self._best or digest in self._refused or not self._keeps(candidate):
            self._refused.add(digest)
            return False
        self._best = candidate
        return True


def _complexity(input: Input) -> tuple[int, int, str]:
    """Return a key by which simpler inputs sort first."""
    text = repr(input)
    return volume(input), len(text), text


def _equally_long(input: Input, places: list[Place]) -> list[list[Place]]:
    """Return the groups of arguments that are equally long, and may have to stay so."""
    by_length: dict[int, list[Place]] = {}
    for place in places:
        if not place.path:
            by_length.setdefault(len(input[place.argument]), []).append(place)
    return [group for group in by_length.values() if len(group) > 1]


def _levels(place: Place, value_type: ValueType) -> Iterator[tuple[Place, ValueType]]:
    """Yield the place, that of its items, that of their items and so on, each with its type."""
    yield place, value_type
    if value_type.item and not value_type.shrinks_itself:
        yield from _levels(place.item(), value_type.item)


def _single_places(input: Input, place: Place) -> list[Place]:
    """Return a place of its own for each of the values at a place."""
    return [Place(place.argument, address) for address, _ in place.part.cells(input)]


def _values(input: Input, places: list[Place]) -> list[Value]:
    return [value for place in places for value in place.part.values(input)]


def _edited(input: Input, places: list[Place], change: _Change) -> Input:
    """Return a copy of the input with each value at these places changed."""

    def edit(value: Value, path: tuple[int | None, ...]) -> Value:
        if not path:
            return change(value)
        return [
            edit(item, path[1:]) if path[0] in (None, index) else item
            for index, item in enumerate(value)
        ]

    copy = dict(input)
    for place in places:
        copy[place.argument] = edit(copy[place.argument], place.path)
    return copy


def _becoming(value: Value) -> _Change:
    return lambda _: value


def _deleting(start: int, size: int) -> _Change:
    return lambda items: items[:start] + items[start + size :]


def _replacing_letter(old: str, new: str) -> _Change:
    return lambda text: text.replace(old, new)


def _replacing_number(old: float, new: float) -> _Change:
    return lambda number: type(number)(new) if number == old else number
