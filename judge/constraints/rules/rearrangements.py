"""Lists that hold the items of another: anagrams, subsequences, and traversals of one tree."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from judge.constraints.rules.spelling import call, spelled, together
from judge.model.constraints import InputEditor, WholeArgumentRule
from judge.model.data import Input, Value
from judge.model.restrictions import Restrictions
from judge.model.terms import Part


@dataclass(frozen=True)
class Anagrams(WholeArgumentRule):
    """All these lists or strings have the same items."""

    parts: tuple[Part, ...]

    def __str__(self) -> str:
        return call("anagrams", *(together(part, is_short=False) for part in self.parts))

    def violations(self, input: Input) -> Iterator[str]:
        counts = [Counter[Value](value) for part in self.parts for value in part.values(input)]
        if any(each != counts[0] for each in counts):
            yield "their items differ"

    def repair(self, editor: InputEditor) -> None:
        cells = [(part, *cell) for part in self.parts for cell in part.cells(editor.input)]
        _, _, first = cells[0]
        for part, address, value in cells[1:]:
            if Counter(value) != Counter(first):
                items = _shuffled_somewhat(list(first), editor.rng)
                editor.put(part, address, "".join(items) if isinstance(first, str) else items)

    def narrow(self, restrictions: Restrictions) -> None:
        for part in self.parts[1:]:
            restrictions.decide(part)
            restrictions.decide(part.items)


def _shuffled_somewhat(items: list[Value], rng: Random) -> list[Value]:
    if rng.random() < 0.6 or len(items) < 2:
        return rng.sample(items, len(items))
    for _ in range(rng.randint(0, 2)):
        first, second = rng.sample(range(len(items)), 2)
        items[first], items[second] = items[second], items[first]
    return items


@dataclass(frozen=True)
class Subsequence(WholeArgumentRule):
    """A list or a string is what is left of another when some of its items are deleted."""

    part: Part
    whole: Part
    is_in_any_order: bool = False

    def __str__(self) -> str:
        keywords = ["any_order=true"] if self.is_in_any_order else []
        return call("subsequence", spelled(self.part), spelled(self.whole), *keywords)

    def violations(self, input: Input) -> Iterator[str]:
        part, whole = self.part.evaluate(input, {}), self.whole.evaluate(input, {})
        if self.is_in_any_order:
            part, whole = sorted(part), sorted(whole)
        remaining = iter(whole)
        if not all(item in remaining for item in part):
            yield f"{self.part} is not found in {self.whole}"

    def repair(self, editor: InputEditor) -> None:
        part, whole = self.part.evaluate(editor.input, {}), self.whole.evaluate(editor.input, {})
        positions = editor.rng.sample(range(len(whole)), min(len(part), len(whole)))
        if not self.is_in_any_order:
            positions.sort()
        items = [whole[position] for position in positions]
        editor.put(self.part, (), "".join(items) if isinstance(part, str) else items)


class Order(StrEnum):
    PRE = "preorder"
    IN = "inorder"
    POST = "postorder"


@dataclass(frozen=True)
class Traversals(WholeArgumentRule):
    """Two lists are traversals of one binary tree, whose values differ."""

    orders: tuple[Order, Order]  # They are in the order in which `Order` lists them.
    parts: tuple[Part, Part]

    def __str__(self) -> str:
        pairs = zip(self.orders, self.parts, strict=True)
        return call("traversals", *(f"{order}={spelled(part)}" for order, part in pairs))

    def violations(self, input: Input) -> Iterator[str]:
        first, second = (part.evaluate(input, {}) for part in self.parts)
        if len(set(first)) < len(first) or sorted(first) != sorted(second):
            yield "their values differ, or repeat"
        elif not self._fit_one_tree(first, second):
            yield "no tree has both"

    def _fit_one_tree(self, first: list[Value], second: list[Value]) -> bool:
        """A walk that stacks the nodes in preorder can take them off in either other order."""
        if self.orders == (Order.IN, Order.POST):  # Backward, postorder is the mirror's preorder.
            first, second = second[::-1], first[::-1]
        path: list[Value] = []
        child_counts, done = Counter[Value](), 0
        for value in first:
            child_counts[path[-1] if path else None] += 1
            path.append(value)
            while path and path[-1] == second[done]:
                path.pop()
                done += 1
        if Order.IN in self.orders:
            return not path
        return not path and child_counts[None] <= 1 and max(child_counts.values(), default=0) <= 2

    def repair(self, editor: InputEditor) -> None:
        values = list(dict.fromkeys(self.parts[0].evaluate(editor.input, {})))
        visits = _visits_of_a_random_tree(len(values), editor.rng)
        first, second = (visits[order] for order in self.orders)
        value_of = dict(zip(first, values, strict=True))
        editor.put(self.parts[0], (), values)
        editor.put(self.parts[1], (), [value_of[node] for node in second])

    def narrow(self, restrictions: Restrictions) -> None:
        restrictions.decide(self.parts[1])
        restrictions.decide(self.parts[1].items)


def _visits_of_a_random_tree(size: int, rng: Random) -> dict[Order, list[int]]:
    """Return the nodes in each order. The tree is random, balanced, or a chain."""
    # Each of these says how many of a node's descendants go to its left.
    splits: list[Callable[[int], int]] = [
        *[lambda descendants: rng.randint(0, descendants)] * 3,
        lambda descendants: descendants // 2,
        lambda descendants: descendants,
        lambda descendants: 0,
    ]
    split = rng.choice(splits)
    visits: dict[Order, list[int]] = {order: [] for order in Order}
    steps = [(Order.PRE, 0, size)] if size else []
    while steps:
        order, node, subtree_size = steps.pop()
        visits[order].append(node)
        if order is Order.PRE:
            left = split(subtree_size - 1)
            later = [
                (Order.PRE, node + 1, left),
                (Order.IN, node, 1),
                (Order.PRE, node + 1 + left, subtree_size - 1 - left),
                (Order.POST, node, 1),
            ]
            steps += [step for step in reversed(later) if step[2]]
    return visits
