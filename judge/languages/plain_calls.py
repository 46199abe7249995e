"""Writes the statements that build a solution's arguments and call it, in any language."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from judge.languages.syntax import SourceOutline, parse, text_of, walk
from judge.model.data import Value
from judge.model.debugger import Exercise
from judge.model.errors import JudgeError
from judge.model.provided import NODES, FieldKind
from judge.model.signature import ClassSignature, Interface, Signature

_PARAMETERS = ("parameter_declaration", "formal_parameter")


@dataclass(frozen=True)
class Spelling:
    """How a language writes things. A form may leave out the `{type}`."""

    declare: str  # It gives a `{name}` its `{value}`.
    listed: Callable[[str, str], str]  # It gets a list's type, and its items with commas.
    show: str  # The statement that shows the value `{}`.
    new: str = "new {}({})"
    member: str = "{}.{}"
    pointer: str = "{}"  # The type of a variable that holds a `{}` made by `new`.
    links: str = ""  # The type of a list of the nodes `{}`.
    words: tuple[str, str, str] = ("null", "false", "true")
    end: str = ";"
    repeat: str = "while ({}) {}"


@dataclass(frozen=True)
class Callee:
    """The file's own names for what a problem calls."""

    owner: str  # The class, or an empty string for a bare function.
    names: dict[str, str]  # By the problem's name for each function.
    types: Callable[[str], list[str]] = lambda name: []  # Those of a function's parameters.

    @classmethod
    def in_outline(cls, outline: SourceOutline, interface: Interface, joint: str = ".") -> "Callee":
        calls = outline.calls(interface)
        owner = joint.join(calls.owners)
        names = {each["name"]: each["own_name"] or owner for each in calls.members}
        return cls(owner, names, cache(partial(_declared_types, outline)))


def calling_statements(spelling: Spelling, callee: Callee, exercise: Exercise) -> list[str]:
    if exercise.earlier is None:
        return _statements(spelling, callee, exercise, exercise.input)
    earlier = _statements(spelling, callee, exercise, exercise.earlier)
    block = ["{", *earlier, "}"] if spelling.end else earlier  # Its names are used again.
    return [*block, "", *_statements(spelling, callee, exercise, exercise.input)]


def _statements(spelling: Spelling, callee: Callee, exercise: Exercise, input: str) -> list[str]:
    writer, values, interface = _Writer(spelling, callee), json.loads(input), exercise.interface
    assert interface
    if isinstance(interface, Signature):
        writer.call_function(interface, values)
    elif interface.is_iterator:
        writer.iterate(interface, values)
    else:
        writer.call_class(interface, *values)
    return writer.statements


class _Writer:
    def __init__(self, spelling: Spelling, callee: Callee) -> None:
        self._spelling, self._callee = spelling, callee
        self.statements: list[str] = []
        self._count = 0
        self._table: list[str] = []  # The nodes that were given as a table.
        self._in_a_tree: dict[Value, str] = {}  # The nodes of the first tree, by their values.

    def call_function(self, function: Signature, values: list[Value]) -> None:
        arguments = self._arguments(function, values, "")
        if self._callee.owner:
            self._create("solution", self._callee.owner, "")
        call = self._call(function, arguments)
        if function.second:
            call = self._call(function.second, call)
        if function.changes or function.returns.codec == ["None"]:
            self.statements.append(call + self._spelling.end)
            call = function.changes or "solution"
        self.statements.append(self._spelling.show.format(call))

    def iterate(self, iterator: ClassSignature, values: list[Value]) -> None:
        self._create(
            "solution", self._callee.owner, self._arguments(iterator.constructor, values, "")
        )
        has_next, take = (self._call(iterator.members[name], "") for name in ("hasNext", "next"))
        self.statements.append(
            self._spelling.repeat.format(has_next, self._spelling.show.format(take))
        )

    def call_class(self, owner: ClassSignature, calls: list[str], rows: list[Value]) -> None:
        self._create(
            "solution", self._callee.owner, self._arguments(owner.constructor, rows[0], "")
        )
        for number, (name, values) in enumerate(zip(calls[1:], rows[1:], strict=True), 2):
            method = owner.members[name]
            call = self._call(method, self._arguments(method, values, str(number)))
            is_void = method.returns.codec == ["None"]
            self.statements.append(
                call + self._spelling.end if is_void else self._spelling.show.format(call)
            )

    def _call(self, function: Signature, arguments: str) -> str:
        call = f"{self._callee.names[function.name]}({arguments})"
        return self._spelling.member.format("solution", call) if self._callee.owner else call

    def _arguments(self, function: Signature, values: list[Value], suffix: str) -> str:
        """Declare them, and return them with commas. A method's plain values stay in its call."""
        if function.oracle or any("NestedInteger" in kind.codec for kind in function.types):
            raise JudgeError("its input cannot be written as code; try --input, with some prints")
        types, passed = iter(self._callee.types(self._callee.names[function.name])), []
        for (name, kind), value in zip(function.parameters.items(), values, strict=True):
            type = next(types, "") if name in function.passed else ""
            written = self._value(value, kind.codec, type, function)
            if name in function.passed and suffix and not isinstance(value, list | str):
                passed.append(written)
            elif name in function.passed:
                self._declare(type, name + suffix, written)
                passed.append(name + suffix)
        return ", ".join(passed)

    def _value(self, value: Value, codec: list[str], type: str, function: Signature) -> str:
        if codec == ["list", "char"] and type.lower().endswith("string"):
            return json.dumps("".join(value))
        if codec[0] == "list":
            items = [self._value(item, codec[1:], _item_type(type), function) for item in value]
            return self._spelling.listed(type, ", ".join(items))
        if codec == [NODES]:
            return self._from_a_table(function, *value)
        if codec == ["TreeRef"]:
            return self._in_a_tree.get(value, self._spelling.words[0])
        if codec[0] in ("ListNode", "TreeNode"):
            return self._from_levels(codec[0], value)
        if value is None or isinstance(value, bool):
            return self._spelling.words[0 if value is None else 1 + value]
        if type.lower() in ("char", "character"):
            return "'{}'".format(json.dumps(value)[1:-1].replace("'", "\\'"))
        return json.dumps(value) + {"long": "L", "double": " * 1.0"}.get(type.lower(), "")

    def _from_levels(self, kind: str, levels: list[Value]) -> str:
        nodes: list[str] = []
        for position, value in enumerate(levels):
            if value is not None:
                nodes.append(self._node(kind, value))
                if position and kind == "ListNode":
                    self._set(nodes[-2], "next", nodes[-1])
                elif position:
                    self._set(
                        nodes[(position - 1) // 2], "left" if position % 2 else "right", nodes[-1]
                    )
        if not self._in_a_tree and kind == "TreeNode":
            self._in_a_tree = dict(zip([v for v in levels if v is not None], nodes, strict=True))
        return nodes[0] if nodes else self._spelling.words[0]

    def _from_a_table(self, function: Signature, head: int, columns: list[list[Value]]) -> str:
        """Only the first such argument has the columns. The row -1 is no node."""
        spelling, node_class = self._spelling, function.node_class
        assert node_class
        if columns:
            self._table = [self._node(node_class.name, value) for value in columns[0]]
        nodes = [*self._table, spelling.words[0]]
        for (field, kind), column in list(zip(node_class.fields.items(), columns, strict=False))[
            1:
        ]:
            for node, value in zip(self._table, column, strict=True):
                if kind is FieldKind.LINKS:
                    items = ", ".join(nodes[row] for row in value)
                    self._set(
                        node, field, spelling.listed(spelling.links.format(node_class.name), items)
                    )
                elif kind is FieldKind.LINK:
                    self._set(node, field, nodes[value])
                else:
                    self._set(node, field, self._value(value, [kind], "", function))
        return nodes[head]

    def _node(self, kind: str, value: Value) -> str:
        self._count += 1
        self._create(
            name := f"node{self._count}",
            kind,
            self._spelling.words[1 + value] if isinstance(value, bool) else str(value),
        )
        return name

    def _create(self, name: str, kind: str, arguments: str) -> None:
        spelling = self._spelling
        self._declare(spelling.pointer.format(kind), name, spelling.new.format(kind, arguments))

    def _declare(self, type: str, name: str, value: str) -> None:
        self.statements.append(self._spelling.declare.format(type=type, name=name, value=value))

    def _set(self, node: str, field: str, value: str) -> None:
        self.statements.append(
            f"{self._spelling.member.format(node, field)} = {value}{self._spelling.end}"
        )


def _declared_types(outline: SourceOutline, name: str) -> list[str]:
    """Return the types of the function's parameters as the file writes them, without `&`."""
    for node in walk(parse(outline.grammar, outline.text)):
        own_name = node.child_by_field_name("name") or node.child_by_field_name("declarator")
        parameters = node.child_by_field_name("parameters")
        if parameters and text_of(own_name) == name:
            written = [text_of(each) for each in parameters.children if each.type in _PARAMETERS]
            plain = [re.sub(r"\b(?:const|final)\b|&", " ", each) for each in written]
            return [
                re.sub(r"(?<=\S)\s*\b(?!long$|int$)\w+\s*((?:\[\])*)$", r"\1", each).strip()
                for each in plain
            ]
    return []


def _item_type(type: str) -> str:
    return type[:-2].strip() if type.endswith("[]") else type.partition("<")[2][:-1].strip()
