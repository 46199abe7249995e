"""Builds all the values at one place of an input at once, from the scalars upward."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import accumulate, groupby, pairwise
from operator import itemgetter
from random import Random

from judge.inputs.blueprints.blueprint import Blueprint
from judge.inputs.columns.distinct import FreshValues, without_repeats, words_with_one_prefix
from judge.inputs.columns.patterns import SEED_COUNT, disturb, in_a_pattern
from judge.inputs.columns.sequences import distinct_integers, integers, random_integers, sparse
from judge.inputs.domain import Domain, space_at
from judge.inputs.shapes import MAX_SMALL_GROWTH, Shape
from judge.inputs.tweaking import drawn
from judge.model.data import Value
from judge.model.restrictions import DistinctValues
from judge.model.terms import Part, Place
from judge.model.value_type import MAX_VALUES, Space

_MAX_RECORD_LENGTH = 8  # A row with rules on its columns is built by column, up to this length.
_MAX_POINT_LENGTH = 3  # So is a row without such rules, up to this one.
_MAX_PATTERN_LENGTH = 300_000  # A pattern is made item by item, which is too slow for more.
_MAX_ROWS_BUILT_APART = 100
_FLOAT_STEPS = (1, 10, 100, 1000, 10**5)  # The floats of a column are multiples of 1 / steps.
_SPECIAL_SHARE = 0.2
_MAX_REDRAWS = 12
_MIN_REDRAW_COUNT = 12
_POOL_SIZE = 50
_CONSTANT_SHAPES = (Shape.HIGHEST, Shape.LOWEST, Shape.ONES, Shape.LAST_CHANGED)
_PLAIN = Blueprint({})
_RANDOM_SHAPES = (Shape.RANDOM, Shape.PATTERNED)
_SORTED_SHAPES = (Shape.ASCENDING, Shape.DESCENDING)


class ColumnBuilder:
    def __init__(self, domain: Domain, rng: Random, blueprint: Blueprint = _PLAIN) -> None:
        self._domain, self._blueprint, self._rng = domain, blueprint, rng
        self._restrictions = domain.layout.restrictions
        # The keys that are in use, since one rule may span several arguments.
        self._taken = defaultdict[DistinctValues, set[Hashable]](set)

    def value(self, place: Place, space: Space) -> Value:
        """Return one random value for the place."""
        if not space.has_parts:
            return drawn(space, self._rng)
        return self.values(place, space, 1, Shape.RANDOM)[0]

    def values(self, place: Place, space: Space, count: int, shape: Shape) -> list[Value]:
        """Return `count` values for the place, or fewer if they must differ and run out."""
        if self._blueprint.mixes_shapes and self._rng.random() < 0.3:
            shape = self._rng.choice(list(Shape))
        if place not in self._restrictions.distinct:
            return self._any_values(place, space, count, shape)
        if space.has_parts:
            return self._distinct_containers(place, space, count, shape)
        return self._scalars(place, space, count, shape, are_distinct=True)

    def records(
        self, place: Place, space: Space, count: int, shape: Shape, given: Sequence[list[Value]]
    ) -> list[Value]:
        """Return rows that are built by column, after the first columns, which may be given."""
        columns = list(given)
        for index in range(len(given), int(space.high)):
            cell = place.item(index if index in space.columns else None)
            is_lower_end = shape is Shape.HIGHEST and self._is_lower_end(cell)
            column_shape = Shape.LOWEST if is_lower_end else shape
            columns.append(self.values(cell, space.at(index), count, column_shape))
        return list(map(list, zip(*columns, strict=False)))

    def put_in_order(self, place: Place, items: list[Value]) -> None:
        """Sort the items of the list at this place, if a rule demands that."""
        for sorted_place, is_descending in self._restrictions.sorted_places.items():
            column = sorted_place.path[-1]
            if sorted_place == place.item():
                items.sort(reverse=is_descending)
            elif column is not None and sorted_place == place.item().item(column):
                items.sort(key=itemgetter(slice(column, column + 1)), reverse=is_descending)

    def random(self, low: int, high: int, count: int) -> list[int]:
        """Return integers between the two ends, by chance or as the blueprint chooses them."""
        if choose := self._blueprint.choose:
            return [choose(low, high) for _ in range(count)]
        return random_integers(low, high, count, self._rng)

    def short_lengths(self, low: float, high: float, count: int) -> list[int]:
        """Return random lengths near the low end of the range."""
        least = int(min(low, MAX_VALUES))
        growths = [2, 4, MAX_SMALL_GROWTH, MAX_SMALL_GROWTH]
        growth = MAX_SMALL_GROWTH if self._blueprint.choose else self._rng.choice(growths)
        return self.random(least, max(least, int(min(high, least + growth))), count)

    def _any_values(self, place: Place, space: Space, count: int, shape: Shape) -> list[Value]:
        """Return `count` values, which may repeat."""
        build = self._containers if space.has_parts else self._scalars
        may_follow_pattern = shape is Shape.PATTERNED and 1 < count <= _MAX_PATTERN_LENGTH
        if may_follow_pattern and self._rng.random() < 0.65:
            seeds = build(place, space, SEED_COUNT, shape)
            return in_a_pattern(seeds, count, self._narrowed(space), self._rng)
        return build(place, space, count, shape)

    def _narrowed(self, space: Space) -> Space:
        window = self._blueprint.window
        return window.applied_to(space) if window else space

    def _is_lower_end(self, cell: Place) -> bool:
        """Return whether a rule keeps this column below another, as in `l <= r`."""
        for fact in self._restrictions.facts:
            left, right = fact.left, fact.right
            if isinstance(left, Part) and isinstance(right, Part) and fact.operator.is_ordering:
                lower, upper = (left, right) if fact.operator.is_less else (right, left)
                if lower.place == cell and upper.index_variables and not upper.is_length:
                    return True
        return False

    # Lists and strings.

    def _containers(self, place: Place, space: Space, count: int, shape: Shape) -> list[Value]:
        item_place = place.item()
        has_distinct_items = item_place in self._restrictions.distinct
        has_order = item_place in self._restrictions.sorted_places
        is_record, are_words = _is_record(place, space), place.path and space.type.is_string
        if shape is Shape.PATTERNED and (is_record or are_words):
            shape = Shape.RANDOM  # Their list gives them a pattern.
        if is_record and not has_distinct_items and not has_order:
            return self.records(place, space, count, shape, given=[])
        if are_words and shape in _SORTED_SHAPES:
            words = self._containers(place, space, count, Shape.RANDOM)
            return sorted(words, reverse=shape is Shape.DESCENDING)

        lengths = self._lengths(place, space, count, shape)
        items = self._items(place, space, lengths, shape)
        if space.type.is_string and not has_order and not has_distinct_items:
            return _cut("".join(items), lengths)
        if count > 1 and (len(items) < sum(lengths) or self._may_share_items(place, count)):
            rows = [self._items(place, space, [length], shape) for length in lengths]
        else:
            rows = _cut(items, lengths)
        if self._restrictions.sorted_places or space.columns:
            for row in rows:
                self.put_in_order(place, row)
                self._set_own_items(place, space, row)
        if space.type.is_list:
            return rows
        values = [space.type.assemble(row, self._blueprint.outline, self._rng) for row in rows]
        if place in self._restrictions.search_trees:
            return list(map(space.type.with_sorted_items, values))
        return values

    def _items(self, place: Place, space: Space, lengths: list[int], shape: Shape) -> list[Value]:
        """Return the items of all the lists with these lengths, one list after the other."""
        if not place.path and shape is Shape.HIGHEST and self._is_lower_end(place.item()):
            shape = Shape.LOWEST
        items = self.values(place.item(), space.at(None), sum(lengths), shape)
        if shape is Shape.PATTERNED and not place.path:
            disturb(items, self._narrowed(space), self._rng)
        return items

    def _may_share_items(self, place: Place, count: int) -> bool:
        """Return whether items must differ only within a row, and the rows can be built apart."""
        return count <= _MAX_ROWS_BUILT_APART and any(
            rule.group_depth and place.item() in rule.places
            for rule in self._restrictions.distinct_values
        )

    def _lengths(self, place: Place, space: Space, count: int, shape: Shape) -> list[int]:
        """Return a length for each word or row. Those that the sizes left open are drawn here."""
        longest = int(space.high)
        if space.low < longest:
            return self.short_lengths(space.low, longest, count)
        if shape not in _RANDOM_SHAPES or count < 2:
            return [longest] * count
        # Random words and rows differ in length where they may, but the first is the longest.
        widest = space_at(place, self._domain.spaces)
        is_linked = place.length in self._domain.linked
        if widest.is_tied or is_linked or place.length in self._restrictions.max_sums:
            return [longest] * count
        shortest = max(int(widest.low), int(longest * self._blueprint.least_row_share))
        return [longest, *self.random(min(shortest, longest), longest, count - 1)]

    def _set_own_items(self, place: Place, space: Space, row: list[Value]) -> None:
        """Replace the items that have rules of their own, such as `a[0] == 0`."""
        for index, column in space.columns.items():
            if 0 <= index < len(row):
                (row[index],) = self.values(place.item(index), column, 1, Shape.RANDOM)

    def _distinct_containers(
        self, place: Place, space: Space, count: int, shape: Shape
    ) -> list[Value]:
        """Keep those of the shape that differ, and make up the number with random ones."""
        widest = space_at(place, self._domain.spaces)
        may_differ_in_length = not widest.is_tied and place.length not in self._domain.linked
        if space.type.is_string and shape is Shape.LAST_CHANGED and may_differ_in_length:
            # A text of one letter can be cut into these in very many ways.
            lengths = range(max(int(widest.low), 1), int(space.high) + 1)[:count]
            rows = [space.letters[:1] * length for length in lengths]
        elif space.type.is_string and shape in _CONSTANT_SHAPES and space.low == space.high:
            rows = words_with_one_prefix(space, count)
        else:
            rows = self._any_values(place, space, count, shape)
        rule = next(each for each in self._restrictions.distinct_values if place in each.places)
        fresh = FreshValues(rule, space, set() if rule.group_depth else self._taken[rule])
        kept = fresh.take(rows, count)
        plain = ColumnBuilder(self._domain, self._rng)
        # The blueprint is given up only if it leaves too few values.
        for builder in [self, *[plain] * _MAX_REDRAWS]:
            if not (missing := count - len(kept)):
                break
            wanted = min(4 * missing, count) + _MIN_REDRAW_COUNT
            rows = builder._containers(place, space, wanted, Shape.RANDOM)
            kept += fresh.take(fresh.with_free_keys(rows, self._rng), missing)
        return kept

    # Numbers, letters and listed values.

    def _scalars(
        self, place: Place, space: Space, count: int, shape: Shape, are_distinct: bool = False
    ) -> list[Value]:
        shape = self._blueprint.shapes.get(place, shape)
        if shape is not Shape.SPARSE:
            # Different values need room for gaps between them.
            min_width = self._rng.randint(count, 3 * count) if are_distinct else 1
            window = self._blueprint.windows.get(place, self._blueprint.window)
            space = window.applied_to(space, min_width) if window else space
        pool = self._pool(space, count if are_distinct else 1)
        low, high, steps = 0, len(pool) - 1, 1
        if not pool:
            steps = self._float_steps(space, count) if space.type.is_float else 1
            low, high = math.ceil(space.low * steps), math.floor(space.high * steps)
            if place in self._restrictions.max_sums and count:
                high = min(high, self._restrictions.max_sums[place] * steps // count)
            high = max(low, high)
        elif shape is Shape.ONES:
            shape = Shape.LOWEST

        make = self._blueprint.given.get(place)
        given = make(count, low, high) if make else []
        if are_distinct:
            numbers = distinct_integers(shape, low, high, count, self._rng)
            # Hostile keys end with many copies of one that is slow to find in a dict.
            first = self.random(low, high, count) if self._blueprint.choose else given
            if first := [number for number, _ in groupby(first)]:
                numbers = list(dict.fromkeys(first + numbers))[:count]
        elif given:
            numbers = given
        elif shape is Shape.SPARSE:
            numbers = sparse(self._background(place, pool, low, high), low, high, count, self._rng)
        elif shape in _RANDOM_SHAPES:
            numbers = self.random(low, high, count)
        else:
            numbers = integers(shape, low, high, count, self._rng)

        if pool:
            return [pool[number] for number in numbers]
        if space.specials and place.path and shape in _RANDOM_SHAPES and not are_distinct:
            special_count = int(count * _SPECIAL_SHARE + self._rng.random())
            for index in self._rng.sample(range(count), special_count):
                numbers[index] = self._rng.choice(space.specials) * steps
        return [number / steps for number in numbers] if space.type.is_float else numbers

    def _float_steps(self, space: Space, count: int) -> int:
        """Return how many steps make a unit. There are enough for all the floats to differ."""
        enough = [steps for steps in _FLOAT_STEPS if (space.high - space.low) * steps >= count]
        return self._rng.choice(enough or _FLOAT_STEPS[-1:])

    def _pool(self, space: Space, min_size: int) -> Sequence[Value]:
        """Return the values to choose from, or nothing for the whole range of a number."""
        if space.choices:
            return space.choices
        if space.type.is_integer:
            numbers = [each for each in self._blueprint.numbers if space.low <= each <= space.high]
            return numbers if len(numbers) >= min_size else ()
        if space.type.is_float:
            return ()
        if values := space.type.all_values(space):
            return values
        some = [drawn(space, self._rng) for _ in range(_POOL_SIZE)]
        return sorted(without_repeats(some), key=repr)

    def _background(self, place: Place, pool: Sequence[Value], low: int, high: int) -> int:
        """Return the commonest value of the examples, such as an empty cell, or else zero."""
        seen = Counter(self._domain.seen_in_examples(place) if pool else [])
        for value, _ in seen.most_common():
            if value in pool:
                return pool.index(value)
        return min(max(0, low), high)


def _is_record(place: Place, space: Space) -> bool:
    """Return whether these are short rows of one length, in which each column has a meaning."""
    max_length = _MAX_RECORD_LENGTH if space.columns else _MAX_POINT_LENGTH
    return bool(place.path) and space.type.is_list and 0 < space.low == space.high <= max_length


def _cut(items: Sequence[Value], lengths: list[int]) -> list[Value]:
    return [items[start:stop] for start, stop in pairwise(accumulate(lengths, initial=0))]
