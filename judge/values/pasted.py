"""Reads values pasted from a statement or a test box: `Input: board = [["a"]], words = [a]`."""

import ast
import json
import re
import warnings
from dataclasses import dataclass, field

from judge.model.display import shorten
from judge.model.errors import InputError
from judge.model.nodes import CURLY_QUOTES, MAX_DEPTH, Node, Scalar, Sequence, too_deep

_COLON = "[:\N{FULLWIDTH COLON}]"
_COMMAS = ",\N{FULLWIDTH COMMA}"
_QUOTES = "\"'" + CURLY_QUOTES
_LABELS = "example|input|output|expected|explanation|示例|输入|输出|解释"
_LABEL = rf"(?i:\**(?P<label>{_LABELS})[^\S\n]*+\d*+[^\S\n]*+(?:{_COLON}|\r?\n)\**)"
_QUOTED = (
    r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
    rf"|[{CURLY_QUOTES}][^{CURLY_QUOTES}]*+[{CURLY_QUOTES}]"
)
_MARK = rf"(?P<mark>[][{_COMMAS}])|(?P<quoted>{_QUOTED})"
_BARE = rf"(?P<bare>[^][{_COMMAS}\n]++)"
_TOKEN_IN_LIST = re.compile(rf"\s*+(?:{_MARK}|{_BARE})", re.DOTALL)
_TOKEN_AT_TOP = re.compile(
    rf"\s*+(?:{_LABEL}|(?P<name>[^\W\d]\w*+)\s*=|{_MARK}|{_BARE})", re.DOTALL
)


@dataclass(frozen=True, slots=True)
class Item:
    """One value, with its name if it was written as `name = value`."""

    name: str | None
    node: Node


@dataclass
class Pasted:
    items: list[Item] = field(default_factory=list)
    output: list[Item] = field(default_factory=list)  # These follow `Output:`.


def read_pasted(text: str, line: int) -> Pasted:
    """Return the values in the text. Nodes and errors get `line` as their line."""
    pasted = Pasted()
    section = pasted.items
    name: str | None = None  # The next value gets this name.
    open_lists: list[Sequence] = []
    position = 0
    is_after_value = False
    while match := (_TOKEN_IN_LIST if open_lists else _TOKEN_AT_TOP).match(text, position):
        position, kind = match.end(), match.lastgroup or ""
        token = match[kind]
        if kind == "label":
            if token.casefold() in ("explanation", "解释"):
                break
            if token.casefold() in ("output", "expected", "输出"):
                section = pasted.output
            if token.casefold() == "expected":
                section.clear()  # What came before it was the wrong answer.
        elif kind == "name":
            if name:
                raise _syntax_error(f"{name} has no value", line)
            name = token
        elif token == "]":
            if not open_lists:
                raise _syntax_error("a ']' closes nothing", line)
            open_lists.pop()
            is_after_value = True
        elif kind == "mark" and token in _COMMAS:
            if open_lists and not is_after_value:
                raise _syntax_error("a comma follows no value", line)
            is_after_value = False
        else:
            if open_lists and is_after_value:
                raise _syntax_error(f"a comma is missing before {shorten(token, 20)}", line)
            node = Sequence(line, []) if token == "[" else _scalar(token, kind, line)
            if open_lists:
                open_lists[-1].items.append(node)
            else:
                section.append(Item(name, node))
                name = None
            is_after_value = isinstance(node, Scalar)
            if isinstance(node, Sequence):
                open_lists.append(node)
                if len(open_lists) > MAX_DEPTH:
                    raise too_deep(line)
    if open_lists:
        raise _syntax_error("a '[' is never closed", line)
    if name:
        raise _syntax_error(f"{name} has no value", line)
    return pasted


def _scalar(token: str, kind: str, line: int) -> Scalar:
    if kind == "bare":
        token = token.strip()
        has_quoted_end = re.search(r" '[^']+'$", token)  # As in `Intersected at '8'`.
        if token[0] in _QUOTES or (token[-1] in _QUOTES and not has_quoted_end):
            raise _syntax_error(f"a quote is not matched in {shorten(token, 20)}", line)
        return Scalar(line, token)
    if "\\" not in token or token[0] in CURLY_QUOTES:
        return Scalar(line, token[1:-1], quoted=True)
    try:
        # LeetCode writes JSON; single quotes come from Python.
        with warnings.catch_warnings(action="ignore"):
            text = json.loads(token, strict=False) if token[0] == '"' else ast.literal_eval(token)
    except (ValueError, SyntaxError):
        raise _syntax_error(
            f"{shorten(token, 20)} has a backslash that should be doubled", line
        ) from None
    return Scalar(line, text, quoted=True)


def _syntax_error(what: str, line: int) -> InputError:
    return InputError(f'in the pasted text, {what}; write it like a = 1, b = ["x","y"]', line=line)
