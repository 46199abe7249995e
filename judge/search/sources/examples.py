"""Inputs that are made from the examples."""

from collections.abc import Callable, Iterator
from random import Random

from judge.inputs.domain import Domain
from judge.inputs.mutation import nudge
from judge.inputs.variety import any_input
from judge.judging.doubts import Legality
from judge.model.data import Input, Value, volume
from judge.model.value_type import Space
from judge.search.sources.request import MAX_VARIED_VOLUME, Candidate, Request

_RECASED_SHARE = 0.6  # Up to this share of the edits changes the case of one letter.
_TRIES_PER_INPUT = 4
_MAX_EXAMPLES = 30
_RETURNING_SHARE = 0.15


def alike(request: Request) -> list[Candidate]:
    """If a line is not understood, return inputs that are plainly legal or like the examples."""
    spec, count = request.spec, request.tries
    if not spec.has_open_lines:
        return []
    doubts, task, rng = spec.doubts, spec.task, Random(f"{request.seed} like the examples")
    examples = [each for each in doubts.examples if volume(each) <= MAX_VARIED_VOLUME]
    known = {repr(example): example for example in examples}

    def with_values_of_an_example() -> Input:
        example = task.to_variables(rng.choice(examples))
        built = task.to_variables(any_input(spec.domain, rng, request.size))
        return task.from_variables(built | {name: example[name] for name in doubts.variables})

    ways: list[Callable[[], Input]] = [
        lambda: any_input(doubts.domain_like_the_examples, rng, request.size),
        lambda: nudge(rng, doubts.domain_like_the_examples, rng.choice(list(known.values()))),
    ]
    if doubts.leaves_room_for_certainty:
        ways.append(with_values_of_an_example)
    for _ in range(_TRIES_PER_INPUT * count if examples else 0):
        input = rng.choice(ways)()
        if not spec.violation(input) and doubts.legality(input) is not Legality.UNKNOWN:
            known.setdefault(repr(input), input)
        if len(known) >= len(examples) + count:
            break
    return [request.candidate(input) for input in known.values() if input not in examples]


def edited(request: Request) -> list[Candidate]:
    """Return single tests that are an edit or two away from an example.

    An example may hold a value that means something, such as a keyword, which chance would never
    draw.
    """
    spec, count = request.spec, request.tries
    rng, domain = Random(f"{request.seed} edits"), spec.domain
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
    return list(map(request.candidate, edits))


def near_an_example(request: Request) -> Iterator[Candidate]:
    """Yield inputs that are up to a dozen edits away from an example, and keep its kind of form."""
    spec, rng = request.spec, Random(request.seed)
    examples = [test for test in spec.example_tests if volume(test) <= MAX_VARIED_VOLUME]
    last = None
    for _ in range(request.tries if examples else 0):
        if last is None or rng.random() < _RETURNING_SHARE:
            last = rng.choice(examples)
        if request.is_legal(input := nudge(rng, spec.domain, last)):
            yield request.candidate(last := input)
        if not request.has_time():
            return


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
