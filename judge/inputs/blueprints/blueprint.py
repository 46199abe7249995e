"""Says what an input should be like. The rules of its problem have the last word."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from judge.inputs.blueprints.window import Window
from judge.inputs.shapes import Shape
from judge.model.data import Numbers
from judge.model.terms import Place
from judge.model.value_type import Outline

CALLS_PER_ITEM = 4  # An object needs this many more calls than a list needs items.


class Pick(StrEnum):
    """Where in its range a scalar argument lies. Earlier ones are settled first."""

    HIGH = "high"
    BELOW_HIGH = "below high"
    LOW = "low"
    MIDDLE = "middle"
    UNDER_HALF = "under half"  # It is just under half of its range, or of the longest length.
    NEAR_ZERO = "near zero"
    RANDOM = "random"
    SMALL = "small"
    LIKE_SIZE = "like the size"
    FOUND = "found"  # It is an item of a list, or the sum of two.


class CallOrder(StrEnum):
    MIXED = "mixed"
    IN_TURN = "in turn"
    BY_METHOD = "by method"


@dataclass(frozen=True)
class Blueprint:
    sizes: dict[Place, int]  # Wishes for lengths and numbers of nodes. Other lengths are short.
    shape: Shape = Shape.RANDOM
    outline: Outline = Outline.RANDOM
    picks: dict[str, Pick] = field(default_factory=dict)  # The default is RANDOM.
    call_order: CallOrder = CallOrder.MIXED
    last_method: str | None = None  # It gets the second half of the calls, once the object is full.
    window: Window | None = None  # Items keep to the few values that it leaves.
    scalar_window: Window | None = None  # Integer arguments keep to this one.
    # The numbers or letters at these places have a shape or a window of their own.
    shapes: dict[Place, Shape] = field(default_factory=dict)
    windows: dict[Place, Window | None] = field(default_factory=dict)
    given: dict[Place, Numbers] = field(default_factory=dict)  # These make their numbers.
    numbers: tuple[int, ...] = ()  # Integers are taken from these, where they are in range.
    mixes_shapes: bool = False  # Some lists and columns get a shape of their own, at random.
    relates_arguments: bool = False  # One argument is made from another.
    least_row_share: float = 0.5  # Random words and rows may be this short, beside the longest.
    # Without a plan, edges and calls are lists like any other, which the rules then repair. So
    # there are self-loops, repeated edges and calls to an empty object, where those are legal.
    has_plan: bool = True
    # If set, it chooses each length and value between two ends, in the place of chance.
    choose: Callable[[int, int], int] | None = None

    def pick_for(self, argument: str) -> Pick:
        return self.picks.get(argument, Pick.RANDOM)
