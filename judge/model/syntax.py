"""What `explain` must know of a language in order to edit a solution."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Choice:
    """Code that runs the first of its options whose test holds, or else the original."""

    opening: str
    option: str  # It has a `{test}` and its `{code}`.
    closing: str  # It has the original `{code}`.


@dataclass(frozen=True)
class Choices:
    """How a compiled language holds many edits in one build, of which JUDGE_EDIT chooses one."""

    statement: Choice
    expression: Choice
    initializer: Choice  # This is for the first value of a variable, whose `{type}` is known.
    is_chosen: str  # The test for the edit with the number `{}`.


@dataclass(frozen=True)
class Wider:
    """The remedies for a type that overflows."""

    narrow: str
    wide: str
    product: str  # This makes a product wide, whose first factor is `{}`.


@dataclass(frozen=True)
class Syntax:
    grammar: str  # The module with its grammar for tree-sitter.
    siblings: tuple[str, ...]  # Each has words or operators that are mistaken for each other.
    wrappers: dict[str, float]  # Each is a form around the value `{0}`, with its edit's weight.
    huge: tuple[str, ...]  # Numbers that serve as infinity.
    nothing: str  # The statement that does nothing.
    # A test that is false, and writes "@judge {}" on standard error when it first runs.
    mark: str
    helpers: str  # This defines what the tests call.
    helpers_follow: str  # They go after the first node of this type, or else at the start.
    choices: Choices | None = None  # Without these, each edit is prepared as a file of its own.
    show: str = ""  # A test that is false, and writes "@judge {0} = " and that variable's value.
    # A test that is false, for a language with no profiler. It notes that the line `{}` runs, and
    # every few milliseconds the last such line is written as a mark is.
    sample: str = ""
    wider: Wider | None = None
