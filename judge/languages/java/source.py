"""Adapts a Java file so that it compiles as `Solution.java`. Every line keeps its number."""

import re
from typing import TYPE_CHECKING

from judge.languages import syntax
from judge.languages.java.outline import CLASS_KEYWORDS, definitions, parse

if TYPE_CHECKING:
    from tree_sitter import Node

_IMPORTED_PACKAGES = (
    "java.io",
    "java.math",
    "java.util",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.util.function",
    "java.util.regex",
    "java.util.stream",
)
# A class of the file's own that is called Pair takes precedence over this import.
JAVAFX_IMPORT = "import javafx.util.*; "


def as_program(text: str) -> str:
    """Return the source without what ties it to a file name or a folder."""
    root = parse(text)
    if any(map(_is_javafx, root.children)):
        return JAVAFX_IMPORT + _without_packaging(text, root)
    return _without_packaging(text, root)


def as_callable(text: str) -> str:
    """Return the source with LeetCode's imports, and with a class around any bare members."""
    text = _without_packaging(text, parse(text))
    root = parse(text)
    if any(not each.owners and not each.function.is_class for each in definitions(root)):
        text = _inside_class(text, root)
    imports = "".join(f"import {package}.*; " for package in _IMPORTED_PACKAGES)
    return imports + JAVAFX_IMPORT + text


def _without_packaging(text: str, root: "Node") -> str:
    """Blank out the package, the `public` of each class, and the imports from `javafx.util`."""
    source = bytearray(text.encode(errors="replace"))
    for node in syntax.walk(root):
        if node.type == "package_declaration" or _makes_class_public(node) or _is_javafx(node):
            span = slice(node.start_byte, node.end_byte)
            source[span] = re.sub(rb"[^\n]", b" ", source[span])
    return source.decode()


def _is_javafx(node: "Node") -> bool:
    return node.type == "import_declaration" and "javafx.util." in syntax.text_of(node)


def _makes_class_public(node: "Node") -> bool:
    """Return whether the node is the `public` of a class, which would need its own file."""
    if node.type != "public" or node.parent is None or node.parent.next_sibling is None:
        return False
    following = node.parent.next_sibling
    while following.is_extra and following.next_sibling:  # Skip comments.
        following = following.next_sibling
    return following.type in (*CLASS_KEYWORDS, "@interface")


def _inside_class(text: str, root: "Node") -> str:
    """Put all that follows the imports in `class Solution`."""
    ends = [node.end_byte for node in root.children if node.type == "import_declaration"]
    source, start = text.encode(), max(ends, default=0)
    return f"{source[:start].decode()}class Solution {{ {source[start:].decode()}\n}}"
