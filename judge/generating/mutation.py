"""Changes an input in ways that tend to make solutions work harder. The caller validates it."""

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random

from judge.generating.domain import Domain, Space
from judge.generating.shapes import MOST_VALUES, Shaper, Size, distinct, item_space, settled
from judge.model.values import Input, Value, volume

_Edit = Callable[[Shaper, list[Value], Space], list[Value]]  # the space is that of the items


def mutate(rng: Random, domain: Domain, input: Input, other: Input) -> Input:
    """`other` is a second good input, from which a part may be spliced in."""
    shaper = Shaper(rng, Size.FULL)
    names = list(domain.arguments)
    result = dict(input)
    for _ in range(rng.choice([1, 1, 2, 3]) if names else 0):
        (name,) = rng.choices(names, [volume(input[name]) ** 0.3 + 1 for name in names])
        space, value = domain.arguments[name], result[name]
        borrowed = shaper.borrowed(result, domain, space)
        if borrowed is not None and rng.random() < 0.6:
            result[name] = borrowed
        elif space.type.name not in ("list", "str"):
            result[name] = rng.choice([shaper.value(space), shaper.tweaked(value, space)])
        else:
            items, inner = list(value), item_space(space)
            if rng.random() < 0.1:
                items = items[: len(items) // 2] + list(other[name][len(other[name]) // 2 :])
            else:
                items = rng.choice(_EDITS)(shaper, items, _with_letters(rng, inner, items))
            items = _fitted(rng, items, space, len(value), kept=list(result.values()))
            result[name] = "".join(items) if isinstance(value, str) else items
    return settled(result, domain)


def _grow(shaper: Shaper, items: list[Value], space: Space) -> list[Value]:
    """Go on from the last item, one edit at a time."""
    longer = items or [shaper.value(space, is_inner=True)]
    for _ in range(_some(shaper.rng, len(longer))):
        longer.append(shaper.tweaked(longer[-1], space))
    return longer


def _narrow(shaper: Shaper, items: list[Value], space: Space) -> list[Value]:
    """One letter or number takes the place of another."""
    old, new = (_atom(shaper.rng, items) for _ in range(2))

    def narrowed(value: Value) -> Value:
        if isinstance(value, list):
            return [narrowed(item) for item in value]
        return value.replace(old, new) if isinstance(value, str) else new if value == old else value

    return items if old is None or new is None else list(map(narrowed, items))


def _repeat(shaper: Shaper, items: list[Value], space: Space) -> list[Value]:
    start, stop = _span(shaper.rng, items)
    times = _some(shaper.rng, 2 * len(items) // max(stop - start, 1))
    return items[:stop] + items[start:stop] * times + items[stop:]


def _sort(shaper: Shaper, items: list[Value], space: Space) -> list[Value]:
    return sorted(items, reverse=shaper.rng.random() < 0.5)


def _drop(shaper: Shaper, items: list[Value], space: Space) -> list[Value]:
    start, stop = _span(shaper.rng, items)
    return items[:start] + items[stop:]


def _change(shaper: Shaper, items: list[Value], space: Space) -> list[Value]:
    for at in _places(shaper.rng, items):
        items[at] = shaper.tweaked(items[at], space)
    return items


def _copy_with_changes(shaper: Shaper, items: list[Value], space: Space) -> list[Value]:
    start, stop = _span(shaper.rng, items)
    return items[:stop] + [shaper.tweaked(item, space) for item in items[start:stop]] + items[stop:]


def _cross(shaper: Shaper, items: list[Value], space: Space) -> list[Value]:
    """Add crosses between words or rows that lie close together, which are often alike."""
    if space.type.name not in ("list", "str"):
        return _change(shaper, items, space)
    rng, places = shaper.rng, set(_places(shaper.rng, items))
    crossed = []
    for at, item in enumerate(items):
        crossed.append(item)
        if at in places:
            mate = items[min(at + rng.choice([2, 2, 3]), len(items) - 1)]
            cut = rng.choice(
                [i for i, (a, b) in enumerate(zip(item, mate, strict=False)) if a != b][1:] or [0]
            )
            crossed += [item[:cut] + mate[cut:], mate[:cut] + item[cut:]]
    return crossed


_EDITS: list[_Edit] = [
    _grow,
    _narrow,
    _repeat,
    _sort,
    _drop,
    _change,
    _copy_with_changes,
    _cross,
    _cross,
]


def _fitted(
    rng: Random, items: list[Value], space: Space, before: int, kept: list[Value]
) -> list[Value]:
    """Distinct and short enough. Trimming spares the items that other arguments name."""
    if space.is_distinct:
        items = distinct(items)
    each = volume(items[:10]) // 10 + 1
    most = before if space.tie else int(min(space.high, MOST_VALUES // each))
    if (excess := len(items) - most) <= 0:
        return items
    spare = [at for at, item in enumerate(items) if not space.item or item not in kept]
    start = rng.choice([0, max(len(spare) - excess, 0)])
    dropped = set(spare[start : start + excess])
    return [item for at, item in enumerate(items) if at not in dropped]


def _with_letters(rng: Random, space: Space, items: list[Value]) -> Space:
    """Half of the time, new letters come only from those in use."""
    if not space.letters or rng.random() < 0.5:
        return space
    return replace(space, letters="".join(sorted({*"".join(items[:100])})) or space.letters)


def _some(rng: Random, most: int) -> int:
    """From 1 to `most`, with each order of magnitude as likely as the next."""
    return round(math.pow(max(most, 1), rng.random()))


def _places(rng: Random, items: list[Value]) -> list[int]:
    return rng.sample(range(len(items)), min(len(items), _some(rng, len(items))))


def _span(rng: Random, items: list[Value]) -> tuple[int, int]:
    length = min(len(items), _some(rng, len(items)))
    start = rng.randint(0, len(items) - length)
    return start, start + length


def _atom(rng: Random, value: Value) -> Value:
    while isinstance(value, list) and value:
        value = rng.choice(value)
    if isinstance(value, list | str):
        return rng.choice(value) if value else None
    return value
