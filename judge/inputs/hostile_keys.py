"""Numbers that bring out the worst case of a language's own hash table or sort.

Each function returns `count` numbers from `low` to `high`, or none if they would do no harm.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice, pairwise, repeat

_MIN_COLLISIONS = 500
_PYTHON_TABLES = (2**17, 2**15, 2**13)  # Both a dict and a set have these sizes on their way up.
_PYTHON_LOAD = 0.55  # With this share of its slots in use, neither has outgrown the table.
_ZIGZAG = 140  # Java looks for sorted runs, and gives up within this many items that alternate.
_MIN_PARTITIONED = 47


def in_one_bucket(bucket_counts: Sequence[int], count: int, low: int, high: int) -> list[int]:
    """Return multiples of a bucket count, as many different ones as make the table that large."""
    for smaller, buckets in reversed(list(pairwise(bucket_counts))):
        keys = range(-(-max(low, 1) // buckets) * buckets, high + 1, buckets)[: min(buckets, count)]
        if len(keys) > max(smaller, _MIN_COLLISIONS):
            return list(islice(cycle(keys), count))
    return []


def along_one_probe(linear_probes: int, count: int, low: int, high: int) -> list[int]:
    """Return keys that fill the slots in which Python looks for one more key, and then that key.

    A dict jumps from each slot. A set first tries the `linear_probes` that follow it.
    """
    for size in _PYTHON_TABLES:
        taken, start = int(_PYTHON_LOAD * size), -(-max(low, 0) // size) * size
        if 2 * taken <= count and (victim := start + size + 1) <= high:
            slots: dict[int, None] = {}
            probes = _probes(victim, size, linear_probes)
            while len(slots) < taken:
                slots[next(probes)] = None
            return list(islice(chain((start + slot for slot in slots), repeat(victim)), count))
    return []


def _probes(key: int, size: int, linear_probes: int) -> Iterator[int]:
    slot, perturbation = key % size, key
    while True:
        yield from range(slot, slot + 1 + (linear_probes if slot + linear_probes < size else 0))
        perturbation >>= 5
        slot = (5 * slot + 1 + perturbation) % size


def against_two_pivots(count: int, low: int, high: int) -> list[int]:
    """Return an order in which each partition by Java 7 to 13 sets only four items aside.

    It follows the sort. Whichever five items that samples, four are made the least that are left.
    """
    if high - low < count or count < _MIN_COLLISIONS:
        return []
    values = [low, low + 1] * (_ZIGZAG // 2) + [high] * (count - _ZIGZAG)
    at, right = list(range(count)), count - 1  # The sort has these items at each index.
    for left in range(_ZIGZAG, count - _MIN_PARTITIONED, 4):
        start = 0 if left == _ZIGZAG else left  # The first partition has the zigzag too.
        step = ((count - start) >> 3) + ((count - start) >> 6) + 1
        samples = [(start + right) // 2 + steps * step for steps in (-2, -1, 0, 1)]
        moved = (left + 2, left, left + 1, right) if start else (left + 2, left + 1, left, right)
        for rank, (sample, source) in enumerate(zip(samples, moved, strict=True)):
            values[at[sample]], at[sample] = low + left + rank, at[source]
        at[right] = at[left + 3]
    return values
