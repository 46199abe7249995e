"""Puts the nodes of an input in a table for a runner, and reads an answer from its table.

`judge/values/shapes/table.py` describes the tables.
"""

import json

from judge.model.data import Input, Value
from judge.model.provided import NodeClass
from judge.model.signature import Driver, Signature
from judge.model.text import Text, read_text
from judge.tasks.function import FAULT
from judge.values.nothing import NOTHING
from judge.values.shapes.dependent import DependentType, structures_in
from judge.values.shapes.node_type import NodeType
from judge.values.shapes.table import NO_NODE, AnswerTable, Columns, InputTable, Misshapen


def with_node_table(signature: Signature, input: Input) -> list[Value]:
    """Return the arguments as a runner reads them. Those that only say how to link are null."""
    types = signature.parameters
    arguments = {
        name: None if types[name].codec == NOTHING.codec else input[name] for name in types
    }
    if signature.node_class:
        table = InputTable(signature.node_class)
        for name, structure in structures_in(types).items():
            table.add(name, structure.to_columns(input[name]))
        for name, kind in types.items():
            if isinstance(kind, DependentType):
                kind.link(table, name, input, types)
        columns = list(table.columns.values())
        for name in _node_arguments(signature):
            arguments[name], columns = [table.heads[name], columns], []
    return list(arguments.values())


def decode_answer(signature: Signature, input: Text, written: Value) -> Value:
    """Return the answer in its type's notation, or an object that says what is wrong with it."""
    returns, node_class = signature.returns, signature.node_class
    if not (isinstance(returns, NodeType) and node_class and isinstance(written, list)):
        return written
    origins, columns, columns_after = written
    given = _given_table(signature, node_class, input)
    table = AnswerTable(origins, _by_field(node_class, columns), given)
    try:
        if signature.driver is Driver.COPY:
            _require_new_nodes(table)
        if signature.keeps_links:
            _require_same_links(given, _by_field(node_class, columns_after))
        return returns.from_table(table)
    except Misshapen as fault:
        return {FAULT: str(fault)}


def _node_arguments(signature: Signature) -> list[str]:
    return [name for name, kind in signature.parameters.items() if isinstance(kind, NodeType)]


def _by_field(node_class: NodeClass, columns: list[list[Value]]) -> Columns:
    return dict(zip(node_class.fields, columns, strict=False))


def _given_table(signature: Signature, node_class: NodeClass, input: Text) -> InputTable:
    arguments = dict(zip(signature.parameters, json.loads(read_text(input)), strict=True))
    table = InputTable(node_class)
    for name in _node_arguments(signature):
        table.heads[name], columns = arguments[name]
        table.columns |= _by_field(node_class, columns)
    return table


def _require_new_nodes(table: AnswerTable) -> None:
    for row, origin in enumerate(table.origins):
        if origin != NO_NODE:
            raise Misshapen(f"the answer is no copy: it shares {table.name_of(row)} with the input")


def _require_same_links(given: InputTable, after: Columns) -> None:
    for link in given.node_class.links:
        for value, old, new in zip(
            given.columns["val"], given.columns[link], after[link], strict=True
        ):
            if old != new:
                fault = f"{link} of the input's node {value} was changed"
                raise Misshapen(f"{fault}; the input must be left as it was")
