"""Makes inputs that are an edit or two away from an example.

An example may hold a value that means something, such as a keyword, which chance would never draw.
"""

from collections.abc import Iterator
from random import Random

from judge.inputs.domain import Domain
from judge.inputs.mutation import nudge
from judge.judging.guide import MAX_VARIED_VOLUME
from judge.judging.spec import ProblemSpec
from judge.model.data import Input, Value, volume
from judge.model.value_type import Space

_RECASED_SHARE = 0.6  # Up to this share of the edits changes the case of one letter.
_TRIES_PER_INPUT = 4
_MAX_EXAMPLES = 30


def example_edits(spec: ProblemSpec, count: int, seed: int) -> list[Input]:
    """Return at most so many new and legal inputs, each of which is a single test."""
    rng, domain = Random(f"{seed} edits"), spec.domain
    small = [test for test in spec.example_tests if volume(test) <= MAX_VARIED_VOLUME]
    chosen = rng.sample(small, min(len(small), _MAX_EXAMPLES))
    examples = [test for test in chosen if not spec.violation(test)]
    seen = set(map(repr, small))
    edits: list[Input] = []

    def add(input: Input) -> None:
        if (key := repr(input)) not in seen and not spec.violation(input):
            edits.append(input)
        seen.add(key)

    recased = [input for example in examples for input in _recased_inputs(domain, example)]
    for input in rng.sample(recased, min(len(recased), _TRIES_PER_INPUT * count)):
        if len(edits) < _RECASED_SHARE * count:
            add(input)
    for _ in range(_TRIES_PER_INPUT * count if examples else 0):
        if len(edits) >= count:
            break
        input = rng.choice(examples)
        for _ in range(rng.choice([1, 1, 2])):
            input = nudge(rng, domain, input)
        add(input)
    return edits


def _recased_inputs(domain: Domain, input: Input) -> Iterator[Input]:
    variables = domain.task.to_variables(input)
    for name, value in variables.items():
        for changed in _recased(value, domain.spaces[name]):
            yield domain.task.from_variables(variables | {name: changed})


def _recased(value: Value, space: Space) -> Iterator[Value]:
    """Yield the value with each letter in turn in its other case, where that is allowed."""
    if space.choices:
        return
    if space.type.is_text:
        for index, letter in enumerate(value):
            other = letter.swapcase()
            if other != letter and len(other) == 1 and other in space.letters:
                yield value[:index] + other + value[index + 1 :]
    elif space.type.is_list:
        for index, item in enumerate(value):
            for changed in _recased(item, space.at(index)):
                yield [*value[:index], changed, *value[index + 1 :]]
