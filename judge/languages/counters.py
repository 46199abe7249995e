"""Puts a counter into each loop and function of a file in Java or JavaScript. No line moves."""

from typing import TYPE_CHECKING

from judge.languages.syntax import walk

if TYPE_CHECKING:
    from tree_sitter import Node

_LOOPS = {
    *("for_statement", "while_statement", "do_statement"),
    *("enhanced_for_statement", "for_in_statement"),
}
# A constructor is not among these, since in Java nothing may come before its call of `super`.
_FUNCTIONS = {
    *("method_declaration", "lambda_expression", "method_definition", "arrow_function"),
    *("function_declaration", "function_expression", "function"),
}
_BLOCKS = ("block", "statement_block")


def with_counters(root: "Node", text: str, array: str, with_branches: bool) -> tuple[str, int]:
    """Return the source, in which each counter is an item of the array, and how many there are.

    The first is left to the runner. It gives a solution without loops a count too.
    """
    insertions, count = list[tuple[int, str]](), 1
    for node in walk(root):
        is_branch = with_branches and node.type == "if_statement"
        body = node.child_by_field_name("consequence" if is_branch else "body")
        if body is None or not (is_branch or node.type in _LOOPS or node.type in _FUNCTIONS):
            continue
        tick = f"{array}[{count}]++"
        if body.type in _BLOCKS:
            insertions.append((body.start_byte + 1, f"{tick};"))
        elif node.type == "arrow_function":
            insertions += [(body.start_byte, f"({tick},"), (body.end_byte, ")")]
        elif node.type not in _FUNCTIONS:
            insertions += [(body.start_byte, f"{{{tick};"), (body.end_byte, "}")]
        count += 1
    source = bytearray(text.encode(errors="replace"))
    # At one offset, what belongs to an inner node goes in last, and so comes first.
    for offset, words in sorted(insertions, key=lambda insertion: -insertion[0]):
        source[offset:offset] = words.encode()
    return source.decode(), count
