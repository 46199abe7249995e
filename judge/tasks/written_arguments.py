"""Finds each argument in a case's `input`, in every form in which people write one."""

import re
from dataclasses import dataclass, replace

from judge.model.display import count, shorten
from judge.model.errors import InputError, suggest
from judge.model.nodes import Node, Scalar, Sequence, Table, is_blank, is_null, unexpected
from judge.model.signature import normalize_name
from judge.model.value_type import ValueType
from judge.values.pasted import Item, read_pasted
from judge.values.submission_text import as_example

_LOOKS_PASTED = re.compile(r"""\s*+(?:{_LABEL}\s*+\d*+\s*+[:\uff1a]|".*"\s*$)""")


@dataclass(frozen=True)
class WrittenArguments:
    by_name: dict[str, Node]  # These are in the order of the parameters.
    outputs: list[Node]  # A pasted example may bring its answer, after `Output:`.

    @property
    def output(self) -> Node | None:
        return self.outputs[0] if self.outputs else None


def find_arguments(input: Node, parameters: dict[str, ValueType], owner: str) -> WrittenArguments:
    """Match what is written to the parameters. Messages call their function `owner`."""
    output: list[Item] = []
    if isinstance(input, Scalar):
        input = replace(input, text=as_example(input.text))
    if isinstance(input, Table):
        items = [Item(_known_parameter(key, parameters), value) for key, value in input.pairs]
    elif len(parameters) == 1 and _is_sole_argument(input, parameters):
        items = [Item(None, input)]
    elif isinstance(input, Sequence):
        items = [Item(None, item) for item in input.items]
    else:
        pasted = read_pasted(input.text, input.line)
        items, output = pasted.items, pasted.output
    by_name = _bind(items, parameters, owner, input.line)
    return WrittenArguments(by_name, [item.node for item in output])


def find_answer(expected: Node, is_literal: bool = False) -> Node:
    """Return the answer in `expected`, which may be pasted text unless it is literal."""
    if is_blank(expected):
        remedy = "the answer, or remove the key and the reference answers"
        raise unexpected(expected, "expected", remedy)
    if isinstance(expected, Scalar) and not is_literal and _LOOKS_PASTED.match(expected.text):
        pasted = read_pasted(expected.text, expected.line)
        items = pasted.output or pasted.items
        if len(items) == 1:
            return items[0].node
    return expected


def _is_sole_argument(input: Scalar | Sequence, parameters: dict[str, ValueType]) -> bool:
    """Return whether the input, such as `[1, 2]` or `hello, world`, is the one argument itself."""
    ((name, value_type),) = parameters.items()
    if isinstance(input, Sequence):
        has_one_item = len(input.items) == 1 and not is_null(input.items[0])
        return bool(value_type.item) and not (
            has_one_item and _reads_as(input.items[0], value_type)
        )
    is_named = re.match(rf"""\s*(\w+\s*=\s*["']|{name}\s*=)""", input.text)
    return value_type.is_text and not is_named and not _LOOKS_PASTED.match(input.text)


def _reads_as(node: Node, value_type: ValueType) -> bool:
    try:
        value_type.read(node, "")
    except InputError:
        return False
    return True


def _known_parameter(key: Scalar, parameters: dict[str, ValueType]) -> str:
    if name := _parameter_called(key.text, parameters):
        return name
    remedy = suggest(key.text, parameters)
    raise InputError(f"unknown argument '{shorten(key.text)}'; {remedy}", line=key.line)


def _parameter_called(name: str | None, parameters: dict[str, ValueType]) -> str | None:
    if name is None or name in parameters:
        return name
    wanted = normalize_name(name)
    return next((known for known in parameters if normalize_name(known) == wanted), None)


def _bind(
    items: list[Item], parameters: dict[str, ValueType], owner: str, line: int
) -> dict[str, Node]:
    """Match the items to the parameters: by name where they have one, and else in order."""
    bound: dict[str, Node] = {}
    unnamed = []
    for item in items:
        name = _parameter_called(item.name, parameters)
        if name in bound:
            raise InputError(f"{name} is given twice; write one case for each input", line=line)
        if name:
            bound[name] = item.node
        else:
            unnamed.append(item.node)
    free = [name for name in parameters if name not in bound]
    if len(unnamed) != len(free):
        fault = f"has {count(len(items), 'value')}" if unnamed else f"lacks {', '.join(free)}"
        raise InputError(f"the input {fault}; give the arguments of {owner}", line=line)
    bound |= zip(free, unnamed, strict=True)
    return {name: bound[name] for name in parameters}
