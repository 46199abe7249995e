"""Makes one argument from another, since unrelated ones are never alike or found in each other."""

from itertools import cycle, islice, permutations
from random import Random

from judge.inputs.tweaking import tweaked
from judge.model.data import Input, Value, copied
from judge.model.value_type import Outline, Space


def related_pairs(spaces: dict[str, Space]) -> list[tuple[str, str]]:
    """Return each argument with another that it could be made from."""
    return [
        (name, source)
        for (name, space), (source, other) in permutations(spaces.items(), 2)
        if space.has_parts and other.has_parts
        if space.type == other.type and _have_like_items(space, other)
    ]


def made_from(source: Value, length: int, space: Space, rng: Random) -> Value:
    """Return a copy, a shuffle or a cut from repeats of the source, perhaps with one edit."""
    value = source
    if space.type.is_sequence:
        start = rng.choice([0, max(len(source) - length, 0), rng.randrange(len(source))])
        items = list(islice(cycle(source), start, start + length))
        if rng.random() < 0.3:
            rng.shuffle(items)
        value = space.type.assemble(items, Outline.RANDOM, rng)
    edit = rng.random()
    if edit < 0.3:
        value = space.type.rearranged(value, rng)
    elif edit < 0.6:
        value = tweaked(value, space, rng)
    return copied(value)


def borrow_item(rng: Random, input: Input, spaces: dict[str, Space], space: Space) -> Value:
    """Return an item of a list argument, or a sum of items, that fits the space, or else None.

    Such a value is a target that a solution can find.
    """
    lists = [
        items
        for name, other in spaces.items()
        if other.item and other.item.type == space.type.written_as
        if (items := [item for item in input[name] if item is not None])
    ]
    if not lists or space.choices:
        return None
    items = rng.choice(lists)
    item = rng.choice([items[0], items[-1], rng.choice(items)])
    if space.type.is_amount and len(items) > 1 and rng.random() < 0.5:
        some = rng.sample(items, rng.randint(2, len(items)))
        item = sum(rng.choice([items[-2:], some[:2], some[:2], some, items]))
    if not space.type.has_length and not space.type.is_number:
        return item
    quantity = len(item) if space.type.has_length else item
    return item if space.low <= quantity <= space.high else None


def _have_like_items(first: Space, second: Space) -> bool:
    if not first.item or not second.item:
        return set(second.letters) <= set(first.letters)
    one, other = first.item, second.item
    is_within = one.low <= other.low and other.high <= one.high
    return is_within and one.choices == other.choices and _have_like_items(one, other)
