"""Makes inputs that are like the examples, for a problem with a line that is not understood."""

from collections.abc import Callable
from random import Random

from judge.inputs.mutation import nudge
from judge.inputs.shapes import Size
from judge.inputs.variety import any_input
from judge.judging.doubts import Legality
from judge.judging.guide import MAX_VARIED_VOLUME
from judge.judging.spec import ProblemSpec
from judge.model.data import Input, volume

_TRIES_PER_INPUT = 4


def example_like_inputs(spec: ProblemSpec, count: int, seed: int) -> list[Input]:
    """Return at most so many inputs that are plainly legal, or keep the examples' properties."""
    doubts, task, rng = spec.doubts, spec.task, Random(f"{seed} like the examples")
    examples = [each for each in doubts.examples if volume(each) <= MAX_VARIED_VOLUME]
    known = {repr(example): example for example in examples}

    def with_values_of_an_example() -> Input:
        example = task.to_variables(rng.choice(examples))
        built = task.to_variables(any_input(spec.domain, rng, Size.SMALL))
        return task.from_variables(built | {name: example[name] for name in doubts.variables})

    ways: list[Callable[[], Input]] = [
        lambda: any_input(doubts.domain_like_the_examples, rng, Size.SMALL),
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
    return [input for input in known.values() if input not in examples]
