"""Changes an input: by one small step, or in ways that tend to make solutions work harder."""

import re
from dataclasses import dataclass, replace
from random import Random

from judge.inputs.columns.distinct import without_repeats
from judge.inputs.columns.values import ColumnBuilder
from judge.inputs.domain import Domain
from judge.inputs.edits import EDITS, Edit
from judge.inputs.relatives import borrow_item
from judge.inputs.repair import repaired
from judge.inputs.tweaking import drawn, tweaked
from judge.model.data import Input, Value, copied, volume
from judge.model.terms import Place
from judge.model.value_type import Outline, Space

_MAX_NUDGED_LENGTH = 16  # Most brute forces still manage a list of this length.
_ODD_NUMBERS = ("", "0", "00", "1", "9", "10", "255", "256")


@dataclass(frozen=True)
class Move:
    """A kind of change. One that paid off once is worth making again."""

    argument: str
    edit: Edit | None  # None splices in the second half of another input's argument.


def any_move(rng: Random, domain: Domain, input: Input) -> Move:
    name = _any_argument(rng, domain.task.to_variables(input))
    return Move(name, rng.choice([*EDITS, None]))


def _any_argument(rng: Random, values: Input) -> str:
    """Large arguments are changed more often than small ones."""
    weights = [volume(value) ** 0.15 + 1 for value in values.values()]
    return rng.choices(list(values), weights)[0]


def mutate(rng: Random, domain: Domain, move: Move, input: Input, other: Input) -> Input:
    """Return a changed copy of the input, which the caller must check."""
    values, other_values = domain.task.to_variables(input), domain.task.to_variables(other)
    name = move.argument
    space, value = domain.spaces[name], values[name]
    borrowed = borrow_item(rng, values, domain.spaces, space)
    if borrowed is not None and rng.random() < 0.6:
        changed = borrowed
    elif not space.has_parts:
        changed = rng.choice([drawn(space, rng, favours_bounds=True), tweaked(value, space, rng)])
    else:
        items = _items_of(value)
        if move.edit:
            item_space = domain.spaces_for_sizes_of(values)[name].at(None)
            items = items or [ColumnBuilder(domain, rng).value(Place(name).item(), item_space)]
            items = move.edit(rng, items, _perhaps_with_used_letters(rng, item_space, items))
        else:
            other_items = _items_of(other_values[name])
            items = items[: len(items) // 2] + other_items[len(other_items) // 2 :]
        items = _fitted(rng, items, space, len(value), protected=list(values.values()))
        changed = space.type.assemble(items, rng.choice(list(Outline)), rng)
    return repaired(values | {name: changed}, domain, rng)


def nudge(rng: Random, domain: Domain, input: Input) -> Input:
    """Return a copy of the input with one small change, which the caller must check."""
    values = domain.task.to_variables(input)
    if not values:
        return input
    name = _any_argument(rng, values)
    space = domain.spaces_for_sizes_of(values)[name]
    changed = _nudged(values[name], space, domain.spaces[name], rng)
    return repaired(values | {name: changed}, domain, rng)


def _nudged(value: Value, space: Space, widest: Space, rng: Random) -> Value:
    """Change, copy, swap, add or drop one item, at any depth. `widest` bounds the length."""
    if space.choices or not space.type.is_sequence or not value:
        return tweaked(value, space, rng)
    items = list(value)
    first, second = rng.randrange(len(items)), rng.randrange(len(items))
    step = rng.choice(["change", "change", "copy", "swap", "add", "drop", "span"])
    can_resize = not widest.is_tied
    if step == "span" and can_resize and widest.low <= len(edited := _respanned(value, rng)):
        items = list(edited[: int(min(widest.high, max(len(items), 2 * _MAX_NUDGED_LENGTH)))])
    elif step == "copy":
        items[first] = items[second]
    elif step == "swap":
        items[first], items[second] = items[second], items[first]
    elif step == "add" and can_resize and len(items) < min(widest.high, _MAX_NUDGED_LENGTH):
        items.insert(first, tweaked(items[second], space.at(None), rng))
    elif step == "drop" and can_resize and len(items) > widest.low:
        del items[first]
    else:
        items[first] = _nudged(items[first], space.at(first), widest.at(first), rng)
    return space.type.assemble(items, Outline.RANDOM, rng)


def _respanned(value: Value, rng: Random) -> Value:
    """Repeat, move or drop a few items in a row, or change a number that a text has in it."""
    numbers = list(re.finditer(r"[0-9]{1,18}", value)) if isinstance(value, str) else []
    if numbers and rng.random() < 0.5:
        old = rng.choice(numbers)
        new = rng.choice([*_ODD_NUMBERS, f"0{old[0]}", f"{old[0]}0", str(int(old[0]) + 1)])
        return value[: old.start()] + new + value[old.end() :]
    start = rng.randrange(len(value))
    stop = start + rng.randint(1, 4)
    span, rest = value[start:stop], value[:start] + value[stop:]
    at = rng.choice([start, rng.randint(0, len(rest))])
    return copied(rest[:at] + span * rng.choice([0, 1, 2, 2, 3]) + rest[at:])


def _items_of(value: Value) -> list[Value]:
    return [item for item in value if item is not None]


def _fitted(
    rng: Random, items: list[Value], space: Space, old_length: int, protected: list[Value]
) -> list[Value]:
    """Drop repeats and excess items as the space demands, but spare the protected ones."""
    if space.is_distinct:
        items = without_repeats(items)
    item_volume = volume(items[:10]) // 10 + 1
    max_length = old_length if space.is_tied else int(min(space.high, space.room // item_volume))
    excess = len(items) - max_length
    if excess <= 0:
        return items
    droppable = [i for i, item in enumerate(items) if not space.item or item not in protected]
    start = rng.choice([0, max(len(droppable) - excess, 0)])
    dropped = set(droppable[start : start + excess])
    return [item for index, item in enumerate(items) if index not in dropped]


def _perhaps_with_used_letters(rng: Random, space: Space, items: list[Value]) -> Space:
    """Half of the time, let new letters come only from those in use."""
    if not space.letters or rng.random() < 0.5:
        return space
    used = "".join(sorted(set("".join(items[:100]))))
    return replace(space, letters=used or space.letters)
