"""Lists blueprints in which each choice for one part of an input meets each for any other part."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import combinations, product
from random import Random
from typing import Any

from judge.inputs.blueprints.blueprint import Blueprint, Pick
from judge.inputs.blueprints.sizing import sizer_of
from judge.inputs.blueprints.window import Centre, Window
from judge.inputs.columns.edge_lists import edge_list
from judge.inputs.domain import Domain
from judge.inputs.shapes import Shape
from judge.model.terms import Place
from judge.model.value_type import Outline, Space

_MAX_CROSSED = 4  # Only this many columns and scalars are crossed, and the rest are random.
_SHAPES = (Shape.RANDOM, Shape.HIGHEST, Shape.LOWEST, Shape.ASCENDING, Shape.DESCENDING)
_SCALES = (None, Window(3), Window(130, Centre.ASIDE), Window(4, Centre.HIGH_END))
_PICKS = (Pick.LOW, Pick.NEAR_ZERO, Pick.UNDER_HALF, Pick.MIDDLE, Pick.HIGH, Pick.FOUND)
_OUTLINES = (Outline.RANDOM, Outline.PATH, Outline.REVERSED_PATH, Outline.STAR)


def crossed_blueprints(domain: Domain, sizes: dict[Place, int], rng: Random) -> Iterator[Blueprint]:
    columns, scalars = columns_of(domain), scalars_of(domain)
    factors: dict[Hashable, Sequence[Hashable]] = dict.fromkeys(scalars, _PICKS)
    factors |= {(place, Shape): _SHAPES for place in columns}
    factors |= {(place, Window): _SCALES for place in columns}
    factors[Outline] = _OUTLINES if has_nodes(domain) else [Outline.RANDOM]
    for row in all_pairs(factors, rng):
        yield Blueprint(
            sizes,
            outline=row[Outline],
            picks={name: row[name] for name in scalars},
            shapes={place: row[place, Shape] for place in columns},
            windows={place: row[place, Window] for place in columns},
        )


def all_pairs(
    factors: Mapping[Hashable, Sequence[Hashable]], rng: Random
) -> Iterator[dict[Hashable, Any]]:
    """Yield a level for each factor, until every two levels of any two factors have met."""
    levels = [[(name, level) for level in factors[name]] for name in factors]
    pairs = [pair for two in combinations(levels, 2) for pair in product(*two)]
    rng.shuffle(pairs)
    unmet = set(map(frozenset, pairs))
    for pair in pairs:
        if frozenset(pair) not in unmet:
            continue
        row = dict(pair)
        for name, own in zip(factors, levels, strict=True):
            if name not in row:
                gains = [sum(frozenset([a, b]) in unmet for b in row.items()) for a in own]
                best = [each for each, gain in zip(own, gains, strict=True) if gain == max(gains)]
                row.update([rng.choice(best)])
        unmet.difference_update(map(frozenset, combinations(row.items(), 2)))
        yield row


def scalars_of(domain: Domain) -> list[str]:
    return [place.argument for place in sizer_of(domain).scalars][:_MAX_CROSSED]


def columns_of(domain: Domain) -> list[Place]:
    """Return the first few places that hold the numbers or the letters of lists."""

    def within(place: Place, space: Space) -> Iterator[Place]:
        if not space.has_parts:
            yield from [place] if place.path else []
            return
        has_only_columns = space.high <= len(space.columns)
        for index in [*space.columns] if has_only_columns else [None, *space.columns]:
            yield from within(place.item(index), space.at(index))

    places = [each for name, space in domain.spaces.items() for each in within(Place(name), space)]
    return places[:_MAX_CROSSED]


def has_nodes(domain: Domain) -> bool:
    """Return whether an outline makes any difference."""
    return bool(domain.layout.restrictions.parent_lists) or any(
        space.type.node_noun or edge_list(domain, name) for name, space in domain.spaces.items()
    )
