"""Lets each broken rule repair an input in turn, for a few rounds or until all of them hold."""

import marshal
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from random import Random

from judge.inputs.columns.values import ColumnBuilder
from judge.inputs.domain import Domain, space_at
from judge.inputs.tweaking import tweaked
from judge.model.data import Input, Value
from judge.model.terms import UNDEFINED, Address, Part, Place
from judge.model.value_type import MAX_VALUES, Outline, Space

MAX_LARGE_REPAIRS = 5000  # Each repair is slow, so a large input that needs more is given up.
_MAX_ROUNDS = 6


def repaired(
    variables: Input, domain: Domain, rng: Random, max_repairs: int | None = None
) -> Input:
    """Return the input that the variables stand for, repaired. The caller must still check it."""
    variables, _ = repair(variables, domain, rng, max_repairs=max_repairs)
    return domain.task.from_variables(variables)


def repair(
    variables: Input,
    domain: Domain,
    rng: Random,
    is_new: bool = False,
    max_repairs: int | None = None,
) -> tuple[Input, bool]:
    """Return the repaired variables and whether they meet every rule. The given ones stay as is.

    If they are new, the rules may lay them out afresh, and need not keep what they can.
    """
    task, repair_count = domain.task, 0
    for _ in range(_MAX_ROUNDS):
        # Check what the solution will get, in which calls and their arguments agree.
        variables, is_legal = task.to_variables(task.from_variables(variables)), True
        for rule in domain.rules:
            violation_count = len(list(islice(rule.violations(variables), max_repairs or 1)))
            if not violation_count:
                continue
            repair_count += violation_count
            if max_repairs and repair_count >= max_repairs:
                return variables, False
            if is_legal:
                variables, is_legal = _unshared_copy(variables), False
            with suppress(*UNDEFINED):
                rule.repair(_Editor(variables, domain, rng, is_new))
        if is_legal and domain.plugin_repair:
            input = task.from_variables(variables)
            if (changed := domain.plugin_repair(input, rng)) is None:
                return variables, False
            variables, is_legal = task.to_variables(changed), changed is input
        if is_legal:
            break
        is_new = False
    return variables, is_legal


def _unshared_copy(variables: Input) -> Input:
    """Return a deep copy in which rows that were one list have become several."""
    copy: Input = marshal.loads(marshal.dumps(variables, 2))  # Version 2 keeps no references.
    return copy


class _Editor:
    """The `InputEditor` that rules are given."""

    def __init__(self, input: Input, domain: Domain, rng: Random, is_new: bool) -> None:
        self.input, self.rng, self.is_new, self._domain = input, rng, is_new, domain

    def put(self, part: Part, address: Address, value: Value) -> None:
        if part.is_length and isinstance(value, int):
            value = self._resized(part, address, value)
        container: Value = self.input
        *steps, last = part.argument, *address
        for step in steps:
            if isinstance(text := container[step], str):
                container[step] = text[: address[-1]] + value + text[address[-1] + 1 :]
                return
            container = container[step]
        container[last] = float(value) if type(container[last]) is float else value

    def put_all(self, part: Part, cells: Iterable[tuple[Address, Value]]) -> None:
        letters: dict[Address, list[str]] = {}  # A string is copied once, not for each letter.
        for address, value in cells:
            owner = address[:-1]
            if part.is_length or not address or not isinstance(text := self._at(part, owner), str):
                self.put(part, address, value)
                continue
            if owner not in letters:
                letters[owner] = list(text)
            letters[owner][address[-1]] = value
        for owner, changed in letters.items():
            self.put(part, owner, "".join(changed))

    def _at(self, part: Part, address: Address) -> Value:
        value = self.input[part.argument]
        for step in address:
            value = value[step]
        return value

    def _resized(self, part: Part, address: Address, length: int) -> Value:
        value, place = self._at(part, address), _widest_place(part)._replace(is_length=False)
        space = space_at(place, self._spaces)
        resized = space.type.truncate(value, length)
        if space.type.is_sequence:  # A tree is never extended, since that needs a new shape.
            extra = [
                self._builder.value(place.item(), space.at(index))
                for index in range(len(value), min(length, MAX_VALUES))
            ]
            resized = resized + space.type.assemble(extra, Outline.RANDOM, self.rng)
        return resized

    def allowed_range(self, part: Part) -> tuple[float, float]:
        space = space_at(_widest_place(part), self._domain.spaces)
        return space.low, space.high

    def another_value(self, part: Part, value: Value) -> Value:
        place = _widest_place(part)
        space = space_at(place, self._spaces)
        if part.is_length:
            return self._builder.short_lengths(space.low, space.high, count=1)[0]
        if value != [] and self.rng.random() < 0.7:
            return tweaked(value, space, self.rng)
        return self._builder.value(place, space)

    def options(self, part: Part) -> Sequence[Value]:
        space = space_at(_widest_place(part), self._spaces)
        return space.choices or space.type.all_values(space)

    @cached_property
    def _builder(self) -> ColumnBuilder:
        return ColumnBuilder(self._domain, self.rng)

    @cached_property
    def _spaces(self) -> dict[str, Space]:
        return self._domain.spaces_for_sizes_of(self.input)


def _widest_place(part: Part) -> Place:
    """Return the part's place, or that of all the items at its depth if it has none."""
    return part.place or Place(part.argument, (None,) * len(part.path))
