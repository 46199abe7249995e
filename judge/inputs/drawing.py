"""The hypothesis strategy that is made from a problem's constraints.

Hypothesis chooses each length and each value. It favours the ends of a range, zero and repeats,
and it makes new inputs by copying parts of earlier ones.
"""

from hypothesis import strategies as st

from judge.inputs.blueprints.blueprint import Blueprint, Pick
from judge.inputs.blueprints.sizing import sizer_of
from judge.inputs.building import input_from
from judge.inputs.domain import Domain
from judge.model.data import Input

_MAX_DRAWN_VALUES = 300  # Hypothesis is slow for more, and soon gives an input up as too large.


def can_be_drawn(domain: Domain) -> bool:
    """Return whether even the least inputs are small enough for hypothesis."""
    sizer = sizer_of(domain)
    return sizer.volume(sizer.largest(1)) <= _MAX_DRAWN_VALUES


@st.composite
def small_inputs(draw: st.DrawFn, domain: Domain) -> Input:
    """Return an input, which the caller must check."""
    # A repair may need more draws than hypothesis allows for one input, so it only gets a seed.
    rng = draw(st.randoms(use_true_random=True))
    blueprint = Blueprint(
        sizes={},
        picks={name: rng.choice([Pick.RANDOM, Pick.FOUND]) for name in domain.spaces},
        relates_arguments=rng.random() < 0.3,
        has_plan=False,
        choose=lambda low, high: draw(st.integers(low, high)),
    )
    return input_from(domain, blueprint, rng)
