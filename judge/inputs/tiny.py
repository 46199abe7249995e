"""Lists every tiny input, in the order of their distance from the least one.

An input is a sequence of choices, one for each length and value. A choice is a number of steps from
the value that is nearest to zero, and an input's distance is the sum of its choices.
"""

from collections import deque
from collections.abc import Iterator
from random import Random

from judge.inputs.blueprints.blueprint import Blueprint
from judge.inputs.building import input_from
from judge.inputs.domain import Domain
from judge.model.data import Input


def tiny_inputs(domain: Domain) -> Iterator[Input]:
    """Yield inputs, which the caller must check. A repair may make two of them the same."""
    waiting: deque[list[int]] = deque([[]])
    while waiting:
        choices = waiting.popleft()
        input, last_steps = _built(domain, choices)
        yield input
        # Each sequence has one parent, since only its last choice or a later one is raised.
        padded = choices + [0] * (len(last_steps) - len(choices))
        for index in range(max(len(choices) - 1, 0), len(last_steps)):
            if padded[index] < last_steps[index]:
                waiting.append([*padded[:index], padded[index] + 1])


def _built(domain: Domain, choices: list[int]) -> tuple[Input, list[int]]:
    """Return the input, and the most that each choice could have been. Missing ones are zero."""
    coming, last_steps = iter(choices), []

    def choose(low: int, high: int) -> int:
        last_steps.append(high - low)
        return _after_steps(next(coming, 0), low, high)

    input = input_from(domain, Blueprint({}, has_plan=False, choose=choose), Random(0))
    return input, last_steps


def _after_steps(steps: int, low: int, high: int) -> int:
    """Count 0, 1, -1, 2, -2 and so on, and leave out what is not in the range."""
    both_ways = min(-low, high)
    if steps <= 2 * both_ways:
        return (steps + 1) // 2 if steps % 2 else -steps // 2
    return low + steps if -low < high else high - steps
