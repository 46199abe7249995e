"""Inputs that are built from the constraints."""

from collections.abc import Iterator
from random import Random

from judge.inputs.blueprints.crossing import crossed_blueprints
from judge.inputs.blueprints.sizing import sizer_of
from judge.inputs.blueprints.varying import at_one_scale
from judge.inputs.building import input_from
from judge.inputs.mutation import nudge
from judge.inputs.shapes import Size
from judge.inputs.tiny import tiny_inputs
from judge.inputs.variety import any_input
from judge.search.sources.request import Candidate, Request

_CROSSED_LENGTHS = {Size.SMALL: 4, Size.MODEST: 11, Size.MIDDLE: 70}
_NEW_SHARE = 0.15  # The others are changed copies, which take a third of the time to make.


def from_constraints(request: Request) -> Iterator[Candidate]:
    rng, domain = Random(request.seed), request.spec.domain
    return request.legal(lambda: any_input(domain, rng, request.size, request.numbers))


def every_tiny_input(request: Request) -> Iterator[Candidate]:
    inputs = tiny_inputs(request.spec.domain)
    return request.legal(lambda: next(inputs, None))


def crossed(request: Request) -> Iterator[Candidate]:
    rng, domain = Random(request.seed), request.spec.domain
    sizes = sizer_of(domain).largest(_CROSSED_LENGTHS[request.size])
    inputs = (input_from(domain, each, rng) for each in crossed_blueprints(domain, sizes, rng))
    return request.legal(lambda: next(inputs, None))


def of_one_scale(request: Request) -> Iterator[Candidate]:
    rng, domain = Random(request.seed), request.spec.domain
    return request.legal(lambda: input_from(domain, at_one_scale(domain, rng, request.size), rng))


def near_a_rare_input(request: Request) -> Iterator[Candidate]:
    rng, guide = Random(request.seed), request.guide
    return request.legal(lambda: guide.variation(rng) if guide else None)


def near_each_other(request: Request) -> Iterator[Candidate]:
    """Yield distinct tests cheaply. Where a process runs thousands, making them is the cost."""
    rng, spec = Random(request.seed), request.spec
    name, seen, last = f"{request.size.value}, constraints", set[str](), None
    for _ in range(request.tries):
        if last is None or rng.random() < _NEW_SHARE:
            test = any_input(spec.domain, rng, request.size, request.numbers)
        else:
            test = nudge(rng, spec.domain, last)
        if (key := repr(test)) in seen:
            continue
        if spec.violation(test) is None:
            seen.add(key)
            last = test
            yield request.candidate(test, name)
        if not request.has_time():
            return
