"""Lists the small edits of a solution, each of which undoes a slip that people really make.

An edit's weight is a rough guess at how often, in a thousand, one of its kind is the author's fix.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import TypeAlias

from tree_sitter import Node

from judge.explaining.code import (
    ASSIGNMENTS,
    BINARY,
    CALLS,
    INDEXING,
    MEMBERS,
    NUMBERS,
    STATEMENTS,
    Code,
    is_field,
    line_of,
)
from judge.inputs.mentioned_numbers import mentioned_numbers
from judge.languages.syntax import walk

# For each operator, those that may have been meant.
_OPERATORS: dict[str, dict[str, float]] = {
    "<": {"<=": 20, ">": 3, "!=": 1, "==": 1, ">=": 1},
    ">": {">=": 20, "<": 3, "!=": 1, "==": 1, "<=": 1},
    "<=": {"<": 12, ">=": 2, "==": 2, ">": 1},
    ">=": {">": 12, "<=": 2, "==": 2, "<": 1},
    "==": {"!=": 2, "<=": 2, ">=": 2, "<": 0.3, ">": 0.3},
    "!=": {"==": 3, "<": 2, ">": 2},
    "+": {"-": 1, "*": 0.4},
    "-": {"+": 1.5},
    "*": {"+": 0.4, "**": 0.2},
    "/": {"//": 30, "%": 1, "*": 0.5},
    "//": {"/": 1, "%": 1, "*": 0.3},
    "%": {"//": 0.5, "/": 0.2},
    "=": {"+=": 0.4, "|=": 0.05},
    "+=": {"=": 1, "-=": 1, "*=": 0.3},
    "-=": {"+=": 2},
    "&": {"|": 1},
    "|": {"&": 1, "^": 1},
    "<<": {">>": 0.3},
    ">>": {"<<": 0.3},
    "in": {"not in": 1},
    "not in": {"in": 1},
}
_ONLY_IN_PYTHON = ("//", "**")
_LOGIC = ("and", "or", "&&", "||")
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=", "in", "not in", "is", "is not")
_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**")
_SYMMETRIC = ("+", "*", "==", "!=", "&", "|", "^", *_LOGIC)
_TEXTS = {"string_content", "string_fragment", "character"}
_ARGUMENTS = {"argument_list", "subscript_argument_list", "slice", "dimensions_expr"}
_PARAMETERS = {"parameters", "typed_parameter", "lambda_parameters", "preproc_params"}
_ATOMS = {"identifier", "parenthesized_expression", *CALLS, *INDEXING, *MEMBERS}
_NEGATIONS = {"not_operator", "unary_operator", "unary_expression"}
_PRINTING = re.compile(r"(?:print|printf|puts|(?:std::)?cout|(?:System\.)?out\.print\w*)\b")
_STREAM = re.compile(r"(?:std::)?c(?:in|out|err)\b")
_CONSTANT = re.compile(r"(?:[\d\s*+<()'_-]|(?<=\d)(?:[eE]\d|[lL]+))+")
_NEVER_WIDE = re.compile(r"int (?:main|[ijk])\b")
_LARGE = 100  # A smaller number is not taken for a bound, a modulus or infinity.
_MAX_NAMES = 12
_MAX_LENGTH = 300  # A longer expression is not edited as a whole.

_Change: TypeAlias = tuple[Node, str, float]  # The node gets this text, with this weight.


@dataclass(frozen=True, slots=True)
class Edit:
    """New text between two offsets of the source, within one line."""

    line: int
    start: int
    end: int
    text: str
    weight: float = field(compare=False)


class Edits:
    def __init__(
        self, code: Code, statement: str, answers: Sequence[str], overflowing: Iterable[str] = ()
    ) -> None:
        """The problem's `statement`, and right `answers`, supply numbers and words.

        The variables that may be `overflowing` are the first to get a wider type.
        """
        self._overflowing = set(overflowing)
        self._code, self._syntax, self._text = code, code.syntax, code.text
        self._numbers = [each for each in mentioned_numbers(statement) if each >= _LARGE]
        self._words = [*dict.fromkeys(re.findall(r"[A-Za-z]+|-1\b", " ".join(answers)))]
        texts = (code.text(node) for node in walk(code.root) if node.type in _TEXTS)
        self._own_words = [*dict.fromkeys(text for text in texts if len(text) < 10)][:_MAX_NAMES]

    def on(self, lines: set[int]) -> list[Edit]:
        """Return each edit of these lines once."""
        weights: dict[Edit, float] = {}
        for node in walk(self._code.root):
            if line_of(node) in lines and node.start_point[0] == node.end_point[0]:
                for edit in self._edits_of(node):
                    weights[edit] = max(edit.weight, weights.pop(edit, 0))
        return [Edit(e.line, e.start, e.end, e.text, weight) for e, weight in weights.items()]

    def _edits_of(self, node: Node) -> Iterator[Edit]:
        if node.end_byte - node.start_byte > _MAX_LENGTH:
            return
        for kind in (self._words_for, self._constants, self._parts, self._values, self._names):
            for old, text, weight in kind(node):
                if text.startswith("-") and self._code.source[old.start_byte - 1] in b"+-":
                    text = f"({text})"
                if text != self._text(old):
                    yield Edit(line_of(old), old.start_byte, old.end_byte, text, weight)
        if node.type in STATEMENTS:
            yield from self._of_a_statement(node)

    def _words_for(self, node: Node) -> Iterator[_Change]:
        """Another operator, keyword, function, type or text."""
        text, parent = self._text(node), node.parent
        if node.type in _TEXTS:
            others = self._texts_for(text).items()
            yield from ((node, *e) for e in others if len(e[0]) == 1 or node.type != "character")
        if (node.child_count and text != "not in") or not parent:
            return
        if parent.type in BINARY | ASSIGNMENTS and not (node.is_named or self._is_stream(parent)):
            for other, weight in _OPERATORS.get(text, {}).items():
                if self._syntax.choices is None or other not in _ONLY_IN_PYTHON:
                    yield node, other, weight
        for siblings in map(str.split, self._syntax.siblings):
            if text in siblings and not self._is_declared(node):
                yield from ((node, other, 3 / len(siblings)) for other in siblings)
        wider = self._syntax.wider
        if wider and text == wider.narrow and not _NEVER_WIDE.match(self._text(parent)):
            names = self._code.names_in(
                parent.parent if parent.child_count == 1 and parent.parent else parent
            )
            yield node, wider.wide, 20 if self._overflowing.intersection(names[:_MAX_NAMES]) else 2

    def _texts_for(self, text: str) -> dict[str, float]:
        alike = get_close_matches(text.lower(), [word.lower() for word in self._words], 2)
        others = dict.fromkeys((text.swapcase(), text.strip(), " ", "", *self._own_words), 0.5)
        return others | {w: 60 if w.lower() in alike else 1 for w in self._words[:_MAX_NAMES]}

    def _constants(self, node: Node) -> Iterator[_Change]:
        """A number that is off by one, too small, or not the statement's."""
        text = self._text(node)
        if node.type in NUMBERS and text.isdecimal() and len(text) < 20:
            number = int(text)
            yield from [(node, str(number + 1), 2), (node, str(number - 1), 1.2)]
            yield from ((node, other, 0.3) for other in ("0", "1", "2", "-1"))
            if number > 2:
                yield from [(node, str(2 * number), 2), (node, str(10 * number), 1)]
            if number == 0 and node.parent and node.parent.type not in (*BINARY, *_ARGUMENTS):
                yield from ((node, f"-{huge}", 1) for huge in self._syntax.huge)
        if self._is_large(node) and not (node.parent and self._is_large(node.parent)):
            yield from ((node, f"{factor} * {self._operand(node)}", 3) for factor in (2, 10))
            if self._is_a_size(node):  # A huge array would pass only since it is never touched.
                largest = max(mentioned_numbers(text))
                yield from ((node, str(n + 5), 8) for n in self._numbers if largest <= n <= 10**7)
                return
            for larger in (*self._syntax.huge, f"1000 * {self._operand(node)}"):
                yield node, larger, 8
            for number in self._numbers:
                yield from [(node, str(number), 8), (node, str(number + 1), 1)]

    def _is_a_size(self, node: Node) -> bool:
        """Return whether it is in the size of an array, or is the value of a name that is."""
        named = node.parent.children[0] if node.parent and is_field(node, "value") else node
        return self._text(named) in self._code.sizes

    def _is_large(self, node: Node) -> bool:
        text = self._text(node)
        is_constant = node.type in BINARY | NUMBERS and _CONSTANT.fullmatch(text)
        return bool(is_constant) and max(mentioned_numbers(text), default=0) >= _LARGE

    def _parts(self, node: Node) -> Iterator[_Change]:
        """A part too many, two parts in the wrong order, or parentheses that are missing."""
        parts = node.named_children
        if node.type in _NEGATIONS:
            yield node, self._text(parts[0]), 1.5
        if node.type in CALLS and parts[-1].named_child_count in (1, 2):
            yield from ((node, self._operand(each), 0.3) for each in parts[-1].named_children)
        if self._syntax.choices is None and not is_field(node, "left"):  # These change the type.
            if node.type in INDEXING:
                yield node, self._text(parts[0]), 0.2
            elif node.type in CALLS and parts[0].type in MEMBERS:
                yield node, self._text(parts[0].children[0]), 0.2
        if node.type == "argument_list" and len(parts) in (2, 3):
            yield self._swapped(node, 0.4)
        if self._text(node).startswith("range(") and parts[-1].named_child_count == 1:
            yield parts[-1], f"(1, {self._text(parts[-1])[1:]}", 2
        if node.type not in BINARY or len(parts) != 2 or self._is_stream(node):
            return
        (left, right), operator = parts, _operator(node)
        if operator in ("*", "<<") and self._syntax.wider and left.type not in BINARY:
            yield left, self._syntax.wider.product.format(self._text(left)), 4
        if operator not in _COMPARISONS:
            is_extra = operator in _LOGIC or self._text(right) == "1"
            yield node, self._text(left), 4 if is_extra else 0.6
            yield node, self._text(right), 4 if operator in _LOGIC else 0.3
        if operator not in (*_SYMMETRIC, *_COMPARISONS):
            yield self._swapped(node, 0.6)
        if right.type in BINARY and right.named_child_count == 2 and operator not in _COMPARISONS:
            first, _ = right.named_children
            inside, rest = self._code.between(node.start_byte, first.end_byte), first.end_byte
            yield node, f"({inside}){self._code.between(rest, node.end_byte)}", 2
        if left.type in BINARY and left.named_child_count == 2 and operator not in _COMPARISONS:
            start = left.named_children[1].start_byte
            inside = self._code.between(start, node.end_byte)
            yield node, f"{self._code.between(node.start_byte, start)}({inside})", 0.5

    def _swapped(self, node: Node, weight: float) -> _Change:
        first, second, *_ = node.named_children
        before = self._code.between(node.start_byte, first.start_byte)
        middle = self._code.between(first.end_byte, second.start_byte)
        after = self._code.between(second.end_byte, node.end_byte)
        return node, f"{before}{self._text(second)}{middle}{self._text(first)}{after}", weight

    def _values(self, node: Node) -> Iterator[_Change]:
        """A whole value that is off by one, or lacks a modulus or a function around it."""
        parent = node.parent
        if not parent or not self._is_value(node):
            return
        text, operand = self._text(node), self._operand(node)
        if _operator(parent) in ("/", "//", "%") and is_field(node, "left"):
            inner = text[1:-1] if node.type == "parenthesized_expression" else text
            yield from ((node, f"({inner} {sign} 1)", 1) for sign in "+-")
        if not _stands_alone(node, parent):
            return
        term = text if _operator(node) in _ARITHMETIC else operand
        is_result = parent.type == "return_statement" or self._is_printed(node, parent)
        is_stored = parent.type in ASSIGNMENTS or is_field(node, "value")
        is_bound = bool(parent.parent and self._text(parent.parent).startswith("range("))
        if not re.search(r"- ?1$", text):
            yield node, f"{term} + 1", 10 if is_bound else 1
        if not re.search(r"\+ ?1$", text):
            yield node, f"{term} - 1", 2 if is_bound else 0.6
        for form, weight in self._syntax.wrappers.items():
            if is_result or not form.startswith("*"):
                inner = text if re.search(r"[(,] ?\{0\}\)", form) else operand
                yield node, form.format(inner), weight if is_result else weight / 4
        if is_result or is_stored:
            for modulus in self._moduli:
                yield node, f"{operand} % {modulus}", 15 if is_result else 1
        if parent.type in ASSIGNMENTS and _operator(parent) == "=":
            old = self._text(parent.children[0])
            yield from ((node, f"{name}({old}, {text})", 0.4) for name in ("max", "min"))

    @cached_property
    def _moduli(self) -> list[str]:
        used = re.findall(r"% *=? *([A-Za-z_]\w*)", self._code.solution.text)
        moduli = [
            name for name in sorted(self._code.variables) if "mod" in name.lower() or name in used
        ][:3]
        return moduli or [str(each) for each in self._numbers if each > 10**8 and each % 10][:1]

    def _names(self, node: Node) -> Iterator[_Change]:
        """One variable in the place of another, or of a number. Near ones are likelier."""
        text, code = self._text(node), self._code
        is_variable = node.type == "identifier" and text in self._code.variables
        is_declared = self._is_declared(node)
        if node.parent and node.parent.type in _PARAMETERS:
            return
        if node.type == "identifier" and not is_variable and not self._syntax.choices:
            yield from (
                (node, name, 1) for name in get_close_matches(text, self._code.variables, 1, 0.8)
            )
        if is_variable and not is_declared and not is_field(node, "attribute", "field", "name"):
            weight = 0.8 if self._is_value(node) else 0.15
        elif node.type in NUMBERS:
            weight = 0.12
        else:
            return
        distances: dict[str, int] = {}
        for binding in code.visible_at(node):
            name, distance = code.text(binding), abs(line_of(binding) - line_of(node))
            if name != text and (name in code.containers) == (text in code.containers):
                distances[name] = min(distance, distances.get(name, distance))
        nearest = sorted(distances, key=distances.__getitem__)[:_MAX_NAMES]
        for rank, name in enumerate(nearest):
            yield node, name, weight * 4 / (rank + 3)
        if is_variable and text not in code.containers and self._is_value(node):
            yield from ((node, number, 0.15) for number in "01")

    def _of_a_statement(self, node: Node) -> Iterator[Edit]:
        """A statement too many, or one that is indented wrongly."""
        line, start, text = line_of(node), node.start_byte, self._text(node)
        has_company = node.parent and node.parent.type in ("block", "module", "compound_statement")
        siblings = node.parent.named_children if node.parent and has_company else []
        is_alone = sum(not each.is_extra for each in siblings) < 2
        weight = 25 if _PRINTING.match(text) else 1.5
        if node.type != "return_statement" or self._syntax.choices is None:
            yield Edit(line, start, node.end_byte, self._syntax.nothing * is_alone, weight)
        indent = self._code.between(start - node.start_point[1], start)
        if self._syntax.choices is None and not indent.strip():
            earlier = self._code.solution.lines[: line - 1]
            for other in {each[: len(each) - len(each.lstrip())] for each in earlier[-8:]}:
                if other != indent:
                    yield Edit(line, start - len(indent), start, other, 0.5)
        if re.fullmatch(r"\w+\.sort\(\)", text):
            yield Edit(line, node.end_byte - 1, node.end_byte - 1, "reverse=True", 5)

    def _is_value(self, node: Node) -> bool:
        """Return whether it is a value that is read, and not a test, a target or a stream."""
        parent = node.parent
        if node.type in BINARY:
            return _operator(node) not in (*_LOGIC, *_COMPARISONS) and not self._is_stream(node)
        if node.type == "identifier" and self._text(node) not in self._code.variables:
            return False
        if self._syntax.choices and self._text(node) in self._code.containers:
            return False
        if parent and parent.type in BINARY:
            return node.type in _ATOMS and not (
                self._is_stream(parent) and ">" in _operator(parent)
            )
        return node.type in _ATOMS and not is_field(node, "left", "function", "declarator")

    def _is_declared(self, node: Node) -> bool:
        return self._syntax.choices is not None and node in self._code.bindings

    def _is_stream(self, node: Node) -> bool:
        return _operator(node) in ("<<", ">>") and bool(_STREAM.match(self._text(node)))

    def _is_printed(self, node: Node, parent: Node) -> bool:
        call = parent.parent if parent.type == "argument_list" else parent
        return bool(call and _PRINTING.match(self._text(call)))

    def _operand(self, node: Node) -> str:
        """Return its text, in parentheses unless it binds more tightly than any operator."""
        return self._text(node) if node.type in _ATOMS | NUMBERS else f"({self._text(node)})"


def _operator(node: Node) -> str:
    is_infix = node.type in BINARY | ASSIGNMENTS and node.child_count > 2
    return node.children[1].type if is_infix else ""


def _stands_alone(node: Node, parent: Node) -> bool:
    """Return whether it is an argument, an index, a side of a comparison, or a whole result."""
    if parent.type in INDEXING:
        return node != parent.children[0]
    if parent.type in BINARY:
        return _operator(parent) in (*_COMPARISONS, "<<")
    return parent.type in (*_ARGUMENTS, "return_statement") or is_field(node, "right", "value")
