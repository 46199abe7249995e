"""Draws blueprints at random, of the kinds that plain random inputs seldom are."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from judge.inputs.blueprints.blueprint import CALLS_PER_ITEM, Blueprint, CallOrder, Pick
from judge.inputs.blueprints.sizing import sizer_of
from judge.inputs.blueprints.window import Centre, Window
from judge.inputs.domain import Domain
from judge.inputs.shapes import Shape, Size
from judge.model.task import CALLS
from judge.model.terms import Place
from judge.model.value_type import Outline

_LIMITS = {
    Size.SMALL: [2, 3, 3, 4, 5, 6, 8],
    Size.MODEST: [8, 9, 10, 11, 12, 14, 16],
    # A count that is kept in a word of bits, or in a byte, goes wrong just past a power of two.
    Size.MIDDLE: [24, 33, 50, 65, 100, 128, 129, 256, 257, 500, 500, 1000, 1000, 1000],
}
_THRESHOLDS = [2**15, 2**16]
_POWERS = [10**exponent for exponent in range(1, 19)] + [2**bits for bits in (4, 7, 8, 16, 31, 32)]
_MAX_UNPLANNED_SIZE = 10_000  # The rules take too long to repair a larger graph.
_FEW_VALUES = [2, 3, 3, 4, 6, 10]
_WIDTHS = [2, 3, 3, 4, 7, 7, 20, 20, 60, 200, 2000]
_CENTRES = [Centre.ZERO] * 12 + [Centre.LOW_END, Centre.HIGH_END]
_MIDDLING_BITS = 9
_MODEST_SCALARS = Window(20)
_BUSY_SHAPES = [Shape.RANDOM] * 4 + [Shape.TWO_VALUES] * 2 + [Shape.SPARSE] * 2
_PICKS = [*Pick, Pick.HIGH, Pick.LOW, Pick.SMALL, *[Pick.RANDOM, Pick.FOUND] * 4]


def random_blueprint(
    domain: Domain, rng: Random, size: Size, numbers: Sequence[int] = ()
) -> Blueprint:
    """Return a blueprint of this size. `numbers` are those that the solution mentions."""
    if size is Size.PLAIN:
        middles = {place.argument: Pick.MIDDLE for place in domain.sizes}
        return Blueprint(sizer_of(domain).largest(_LIMITS[Size.MIDDLE][-1]), picks=middles)
    is_short = size in (Size.SMALL, Size.MODEST)
    sizes = _sizes(domain, rng, size, numbers)
    blueprint = Blueprint(
        sizes,
        shape=rng.choice(list(Shape)),
        outline=Outline.RANDOM if rng.random() < 0.4 else rng.choice(list(Outline)),
        picks={name: rng.choice(_PICKS) for name in domain.spaces},
        call_order=CallOrder.MIXED if is_short else rng.choice(list(CallOrder)),
        mixes_shapes=rng.random() < 0.4,
        relates_arguments=rng.random() < 0.4,
        least_row_share=1 if size is Size.LARGEST else rng.choice([0, 0.5, 1]),
        has_plan=rng.random() < 0.5 or max(sizes.values(), default=0) > _MAX_UNPLANNED_SIZE,
    )
    # A brute force is often slow on large numbers, so they are rare in short inputs.
    kind = rng.random()
    if size is Size.MODEST or kind < (0.72 if is_short else 0.4):
        return _with_few_values(blueprint, rng, size)
    if kind > 0.88:
        picks = {name: rng.choice([pick, Pick.RANDOM]) for name, pick in blueprint.picks.items()}
        return replace(blueprint, numbers=_special_numbers(domain, rng, numbers), picks=picks)
    if is_short and rng.random() < 0.3:
        return replace(blueprint, shape=Shape.NEAR_LINE, mixes_shapes=False)
    return replace(blueprint, shape=rng.choice([blueprint.shape, Shape.PATTERNED]))


def at_one_scale(domain: Domain, rng: Random, size: Size) -> Blueprint:
    """Return a blueprint whose numbers have about one magnitude, which may be any that is allowed.

    Often it has only a few different ones, so that items meet although their bounds are huge.
    """
    bits = max(map(abs, _ends(domain)), default=1).bit_length()
    middling = rng.uniform(3, min(bits, _MIDDLING_BITS))
    width = int(2 ** rng.choice([middling, middling, rng.uniform(3, bits), bits]))
    window = Window(width, rng.choice([Centre.ZERO, Centre.ASIDE]))
    few = [rng.randint(width // 6, width) for _ in range(rng.choice([0, 0, 0, 2, 3, 5]))]
    return Blueprint(
        _sizes(domain, rng, size, ()),
        picks={name: rng.choice([Pick.RANDOM] * 3 + [Pick.FOUND]) for name in domain.spaces},
        window=window,
        scalar_window=replace(window, width=width * rng.choice([1, 1, 3])),
        numbers=tuple(few),
        relates_arguments=rng.random() < 0.3,
    )


def _ends(domain: Domain) -> list[int]:
    places = [place for place in domain.layout.quantities if not place.is_length]
    return [int(end) for place in places for end in domain.ranges.of(place) if abs(end) < 2**64]


def _with_few_values(blueprint: Blueprint, rng: Random, size: Size) -> Blueprint:
    """Items and keys recur, and each scalar is often small enough to matter."""
    if size is Size.SMALL and rng.random() < 0.7:
        blueprint = replace(blueprint, sizes={})  # Each list draws its length, and may be empty.
    if size is Size.MODEST or rng.random() < 0.35:
        shape = rng.choice([blueprint.shape, *_BUSY_SHAPES])
        picks = {name: rng.choice([pick, Pick.SMALL]) for name, pick in blueprint.picks.items()}
        scalars = _MODEST_SCALARS if size in (Size.SMALL, Size.MODEST) else None
        window = Window(rng.choice(_FEW_VALUES))
        return replace(blueprint, shape=shape, picks=picks, window=window, scalar_window=scalars)
    width, centre = rng.choice(_WIDTHS), rng.choice(_CENTRES)
    scalars = Window(max(width, rng.choice(_WIDTHS)), centre)  # They lie among the items.
    window = Window(width, centre, letter_seed=rng.getrandbits(30))
    # The picks mostly take the ends and the middle, so many arguments would seldom all differ.
    if len(blueprint.picks) > 2 and rng.random() < 0.5:
        picks = {name: pick for name, pick in blueprint.picks.items() if pick is Pick.FOUND}
        blueprint, scalars = replace(blueprint, picks=picks), Window(width, centre)
    return replace(blueprint, shape=Shape.PATTERNED, window=window, scalar_window=scalars)


def _special_numbers(domain: Domain, rng: Random, mentioned: Sequence[int]) -> tuple[int, ...]:
    """Return a few numbers around one that the solution mentions, a power, or a range's end."""
    if not (ends := _ends(domain)):
        return ()
    low, high = min(ends), max(ends)
    reachable = [number for number in mentioned if number <= 2 * max(high, -low)]
    powers = [power for power in _POWERS if low <= power <= high]
    usual = powers if powers and rng.random() < 0.5 else ends
    centre = rng.choice(reachable if reachable and rng.random() < 0.7 else usual)
    if centre > high:  # It may still be the sum of two items.
        near = [high, centre - high, centre // 2, centre - centre // 2, -centre]
    else:
        multiple = centre * rng.randint(2, 5)
        near = [centre, centre, centre - 1, centre + 1, -centre, 2 * centre, multiple]
    near = [number for number in near if low <= number <= high]
    chosen = rng.sample(near, min(len(near), rng.randint(1, 3)))
    return tuple(sorted({*chosen, *rng.sample([0, 1, 2], rng.randint(0, 2))}))


def _sizes(domain: Domain, rng: Random, size: Size, numbers: Sequence[int]) -> dict[Place, int]:
    """Return wishes for the sizes, which are alike half of the time."""
    sizer = sizer_of(domain)
    if size in _LIMITS:
        limits = _LIMITS[size]
        if size is Size.MIDDLE:
            limits = limits + [n + 1 for n in numbers if limits[0] <= n <= limits[-1]]
        sizes = dict(sizer.largest(rng.choice(limits)))
    else:
        lengths = [place for place in sizer.places if place.is_length]
        is_uneven = size is Size.FULL and len(lengths) > 1 and rng.random() < 0.4
        sizes = dict(sizer.largest(longest=rng.choice(lengths) if is_uneven else None))
    if size is Size.FULL and rng.random() < 0.15:
        threshold = rng.choice(_THRESHOLDS)
        return {place: min(value, threshold) for place, value in sizes.items()}
    if size is not Size.LARGEST and rng.random() < 0.5:
        for place, value in sizes.items():
            if rng.random() < 0.5:
                sizes[place] = rng.randint((value + 2) // 3, value)
    calls = Place(CALLS).length
    if size in (Size.SMALL, Size.MODEST) and any(v.method for v in domain.variables.values()):
        sizes[calls] *= CALLS_PER_ITEM
    return sizes
