"""A solution's source as a tree: the steps that run, and the values and variables in them."""

import re
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from judge.languages.syntax import parse, walk
from judge.model.solution import Solution
from judge.model.syntax import Syntax

# The grammars' names for their nodes. No name has two meanings, so one set serves all languages.
STATEMENTS = {"expression_statement", "return_statement", "break_statement", "continue_statement"}
BINARY = {"binary_operator", "boolean_operator", "comparison_operator", "binary_expression"}
ASSIGNMENTS = {"assignment", "augmented_assignment", "assignment_expression"}
CALLS = {"call", "call_expression", "method_invocation"}
NUMBERS = {
    *("integer", "float", "number_literal"),
    *("decimal_integer_literal", "decimal_floating_point_literal"),
}
INDEXING = {"subscript", "subscript_expression", "array_access"}
MEMBERS = {"attribute", "field_expression", "field_access"}
_FUNCTIONS = {"function_definition", "method_declaration", "constructor_declaration"}
_HEADS = {"function_declarator", "method_declaration"}
_DECLARATORS = {"init_declarator", "variable_declarator"}
_WITH_CONDITION = {
    "if_statement",
    "elif_clause",
    "while_statement",
    "do_statement",
    "for_statement",
}
_AROUND_A_CONDITION = {"condition_clause", "parenthesized_expression"}
_NO_EXPRESSIONS = {"initializer_list", "argument_list", "array_initializer", "declaration"}
_BINDING_FIELDS = ("left", "declarator", "name")
_BINDERS = {
    *("assignment", "for_statement", "for_in_clause", "named_expression", "default_parameter"),
    *("declaration", "parameter_declaration", "array_declarator", "for_range_loop", *_DECLARATORS),
    *("formal_parameter", "enhanced_for_statement"),
}
_LISTS_OF_NAMES = {
    *("pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern", "parameters"),
    *(
        "typed_parameter",
        "reference_declarator",
        "pointer_declarator",
        "structured_binding_declarator",
    ),
}
_SCOPES = {
    *("compound_statement", "block", "class_body", "field_declaration_list", "lambda_expression"),
    *("for_statement", "for_range_loop", "enhanced_for_statement", "if_statement", *_FUNCTIONS),
}
_DECLARATIONS = {"declaration", "function_definition"}
_CONSTANT = re.compile(r"[\w\s]*?\bconst(?:expr|eval)\b|(?:const|static) [\w\s]+=[\d\se+*<(]+[;)]")
_LOOP_MACRO = re.compile(rb"#\s*define\s+(\w\w+)\(.*?\)\s*for\b")


class Code:
    def __init__(self, solution: Solution, syntax: Syntax) -> None:
        self.solution, self.syntax = solution, syntax
        self.source = solution.text.encode(errors="replace")
        self.root = parse(syntax.grammar, _with_loops_as_ifs(self.source).decode())

    def text(self, node: Node) -> str:
        return self.between(node.start_byte, node.end_byte)

    def between(self, start: int, end: int) -> str:
        return self.source[start:end].decode()

    @cached_property
    def steps(self) -> list[Node]:
        """The statements and expressions that run as a whole. None is inside another."""
        found = [step for node in walk(self.root) for step in self._steps_of(node)]
        found = [step for step in found if not self._must_be_constant(step)]
        found.sort(key=lambda step: (step.start_byte, -step.end_byte))
        ends = [*(step.start_byte for step in found[1:]), len(self.source)]
        return [step for step, end in zip(found, ends, strict=False) if step.end_byte <= end]

    def _steps_of(self, node: Node) -> Iterator[Node]:
        if node.type in STATEMENTS:
            if not node.has_error and self.text(node) != ";":
                yield node
        elif node.type in _DECLARATORS and self.function_of(node):
            value = node.child_by_field_name("value")
            for each in (
                value.named_children if value and value.type == "argument_list" else [value]
            ):
                if each and each.type not in _NO_EXPRESSIONS:
                    yield each
        elif node.type in _WITH_CONDITION:
            for name in ("initializer", "condition", "right"):
                if part := node.child_by_field_name(name):
                    yield from self._parts_of_a_head(part)

    def _parts_of_a_head(self, part: Node) -> Iterator[Node]:
        if part.type in _AROUND_A_CONDITION and part.named_child_count == 1:
            part = part.named_children[0]
        if part.type == "comma_expression":  # These are the arguments of a macro for a loop.
            yield from list(_items_of(part))[1:]
        elif part.type not in (*_NO_EXPRESSIONS, "condition_clause") and not part.has_error:
            yield part

    def _must_be_constant(self, step: Node) -> bool:
        if self.syntax.choices and step.type == "true":  # Java knows that such a loop never ends.
            return True
        declarations = (each for each in _above(step) if each.type in _DECLARATIONS)
        return any(_CONSTANT.match(self.text(each)[:40]) for each in declarations)

    def function_of(self, node: Node) -> Node | None:
        """Return the outermost function around the node."""
        return next((each for each in reversed([*_above(node)]) if each.type in _FUNCTIONS), None)

    @cached_property
    def bindings(self) -> list[Node]:
        """The places where a variable gets its name."""
        return [node for node in walk(self.root) if node.type == "identifier" and _is_bound(node)]

    @cached_property
    def variables(self) -> set[str]:
        return set(map(self.text, self.bindings))

    def visible_at(self, use: Node) -> Iterator[Node]:
        """Yield the bindings that a name in this place could mean."""
        for binding, start, end in self._scopes:
            if start <= use.start_byte < end:
                yield binding

    @cached_property
    def _scopes(self) -> list[tuple[Node, int, int]]:
        """A compiled language knows a variable from its declaration to the end of its block."""
        scopes = []
        for binding in self.bindings:
            scope, declared = self.function_of(binding) or self.root, binding.parent
            start = scope.start_byte
            if self.syntax.choices and declared:
                scope = next((each for each in _above(binding) if each.type in _SCOPES), self.root)
                start = (declared if declared.type in _DECLARATORS else binding).end_byte
            scopes.append((binding, start, scope.end_byte))
        return scopes

    def type_of(self, step: Node) -> str | None:
        """Return the type of the variable that the step initializes, if it is a plain one."""
        declarator = step.parent
        if declarator and declarator.parent and declarator.type in _DECLARATORS:
            kind = declarator.parent.child_by_field_name("type")
            is_plain = declarator.child_count == 3 and declarator.children[0].type == "identifier"
            if kind and is_plain and re.fullmatch(r"(?!auto|var)[\w ]+", self.text(kind)):
                return self.text(kind)
        return None

    @cached_property
    def containers(self) -> set[str]:
        """The variables that are indexed somewhere, or have a member."""
        holders = (node for node in walk(self.root) if node.type in INDEXING | MEMBERS)
        names = {self.text(node.children[0]) for node in holders}
        methods = (node for node in walk(self.root) if node.type == "method_invocation")
        return names | {self.text(node.children[0]) for node in methods}

    @cached_property
    def sizes(self) -> set[str]:
        """The words and numbers in the sizes of the arrays that it declares."""
        arrays = (node for node in walk(self.root) if node.type == "array_declarator")
        sizes = filter(None, (array.child_by_field_name("size") for array in arrays))
        return {self.text(node) for size in sizes for node in walk(size)}

    def names_in(self, node: Node) -> list[str]:
        return [self.text(each) for each in walk(node) if "identifier" in each.type]

    @cached_property
    def functions(self) -> set[str]:
        """The names of its own functions, and of the variables that it calls."""
        heads = (node for node in walk(self.root) if node.type in _HEADS)
        names = (
            n.child_by_field_name("declarator") or n.child_by_field_name("name") for n in heads
        )
        called = {self.text(n.children[0]) for n in walk(self.root) if n.type in CALLS}
        return {*map(self.text, filter(None, names)), *called & self.variables}

    def replaced(self, changes: list[tuple[int, int, str]]) -> str:
        """Return the source with new text between each pair of offsets, which are in order."""
        pieces, done = [], 0
        for start, end, text in changes:
            pieces += [self.source[done:start].decode(), text]
            done = end
        return "".join([*pieces, self.source[done:].decode()])


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def is_field(node: Node, *names: str) -> bool:
    """Return whether the node has one of these roles in its parent."""
    parent = node.parent
    return bool(parent and any(node in parent.children_by_field_name(name) for name in names))


def _above(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def _is_bound(name: Node) -> bool:
    kind = name.parent.type if name.parent else ""
    if kind == "comma_expression":  # It may be the counter of a macro for a loop.
        return is_field(name, "left") and bool(name.parent and is_field(name.parent, "value"))
    return kind in _LISTS_OF_NAMES or (kind in _BINDERS and is_field(name, *_BINDING_FIELDS))


def _items_of(commas: Node) -> Iterator[Node]:
    while commas.type == "comma_expression":
        first, commas = commas.named_children[0], commas.named_children[-1]
        yield first
    yield commas


def _with_loops_as_ifs(source: bytes) -> bytes:
    """Spell `rep(i, n)` as `if (i, n)`, which the grammar knows. Nothing moves."""
    if names := _LOOP_MACRO.findall(source):
        uses = rb"(?m)^[ \t]*#.*|\b(%s)(?=\s*\()" % b"|".join(names)
        return re.sub(uses, lambda use: b"if".ljust(len(use[1])) if use[1] else use[0], source)
    return source
