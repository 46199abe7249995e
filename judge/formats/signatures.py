"""Parses a signature, which is written as in Python. Nothing in it is evaluated."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from judge.formats.function_tasks import function_task
from judge.model.display import shorten
from judge.model.errors import InputError, suggest
from judge.model.signature import HIDDEN, SAME_OBJECT, ClassSignature, Driver, Inverse, Signature
from judge.model.value_type import ValueType
from judge.tasks.design_class import DesignClassTask
from judge.tasks.function import FunctionTask
from judge.values.builtin import BUILT_IN_TYPES
from judge.values.lists import ListType
from judge.values.nothing import NOTHING
from judge.values.shapes.nested import NESTED_INTEGER, NESTED_LIST

_HOW_TO_WRITE = "write it like name(a: int, b: list[str]) -> bool"
_DRIVER_EXAMPLES = {
    Driver.FIRST_ITEMS: "compact(nums: list[int]) -> FirstItems",
    Driver.COPY: "clone(node: Graph) -> Copy[Graph]",
    Driver.ROUND_TRIP: "encode(root: TreeNode) -> RoundTrip[str, decode]",
    Driver.ITERATOR: "Flattener(items: NestedList) -> Iterator[int]",
}


class UnknownType(InputError):
    def __init__(self, name: str, types: Sequence[ValueType]) -> None:
        usual = ", ".join(kind.name for kind in types if not kind.is_shape)
        remedy = f"use {usual}, list[...] or one of the shapes in docs/shapes.md"
        super().__init__(f"the type '{shorten(name)}' is not supported; {remedy}")
        self.name = name


def parse_function(
    text: str, answer: str | None = None, types: Sequence[ValueType] = BUILT_IN_TYPES
) -> FunctionTask:
    """`answer` names the argument that the function changes in place."""
    signature = _parse_method(text, types, needs_return_type=True)
    if answer and signature.driver not in (None, Driver.FIRST_ITEMS):
        raise InputError(f"a {signature.driver} has no 'answer' argument; remove the key")
    if answer or signature.returns is NOTHING:
        signature = answered_in_place(signature, answer)
    return function_task(signature)


def parse_class(lines: list[str], types: Sequence[ValueType] = BUILT_IN_TYPES) -> DesignClassTask:
    """The lines are the constructor and then the methods, whose return types may be left out."""
    members = [_parse_method(line, types, needs_return_type=False) for line in lines]
    if len(members) < 2 or members[0].returns is not NOTHING:
        example = '["Counter(start: int)", "add(n: int) -> int"]'
        raise InputError(f"a class is its constructor, then its methods; write it like {example}")
    if len({member.name for member in members}) < len(members):
        raise InputError("two methods of the class share a name; keep one")
    return class_task(ClassSignature(members[0], tuple(members[1:])))


def class_task(signature: ClassSignature) -> DesignClassTask:
    """Return the task, or raise InputError if a method needs what only a function can have."""
    for member in signature.members.values():
        if member.driver or member.hidden or any(kind.is_shape for kind in member.types):
            fault = f"{member} has a shape that the judge supports only for a function"
            raise InputError(f"{fault}; use plain types, ListNode and TreeNode in a class")
    return DesignClassTask(signature)


def answered_in_place(signature: Signature, answer: str | None) -> Signature:
    """Make the argument `answer`, or else the first list, the answer of the function."""
    lists = [name for name, value_type in signature.parameters.items() if value_type.item]
    if not lists:
        raise InputError(f"{signature.name} has no list to change in place; give it a return type")
    if answer and answer not in lists:
        raise InputError(f"the answer '{answer}' is no list argument; {suggest(answer, lists)}")
    answer = answer or lists[0]
    return replace(signature, returns=signature.parameters[answer], changes=answer)


def parse_type(text: str, types: Sequence[ValueType] = BUILT_IN_TYPES) -> ValueType:
    statement = _parse_python(text, text)
    return _type_of(statement.value if isinstance(statement, ast.Expr) else statement, types)


def _parse_method(text: str, types: Sequence[ValueType], needs_return_type: bool) -> Signature:
    header = text.strip().removeprefix("def ").removesuffix(":")
    function = _parse_python(f"def {header}: pass", text)
    if not isinstance(function, ast.FunctionDef) or (needs_return_type and not function.returns):
        raise InputError(f"the signature has no return type; {_HOW_TO_WRITE}")
    parameters, hidden = {}, []
    for argument in function.args.args:
        if argument.arg == "self":
            continue
        if argument.annotation is None or argument.arg in parameters:
            fault = f"'{argument.arg}' needs a type and a name of its own"
            raise InputError(f"{fault}; {_HOW_TO_WRITE}")
        word, inside = _split_brackets(argument.annotation)
        if word == HIDDEN and len(inside) == 1:
            hidden.append(argument.arg)
            parameters[argument.arg] = _type_of(inside[0], types)
        else:
            parameters[argument.arg] = _type_of(argument.annotation, types)
    signature = Signature(function.name, parameters, NOTHING, hidden=tuple(hidden))
    if function.returns is None or ast.unparse(function.returns) == "None":
        return signature
    return _with_result(signature, function.returns, types)


def _with_result(signature: Signature, result: ast.expr, types: Sequence[ValueType]) -> Signature:
    word, inside = _split_brackets(result)
    if word not in list(Driver):
        return replace(signature, returns=_type_of(result, types))
    driver = Driver(word)
    signature = replace(signature, driver=driver)
    match driver, inside:
        case Driver.FIRST_ITEMS, []:
            return signature
        case Driver.COPY, [copied]:
            return replace(signature, returns=_type_of(copied, types))
        case Driver.ITERATOR, [item]:
            return replace(signature, returns=ListType(_type_of(item, types)))
        case Driver.ROUND_TRIP, [encoded, ast.Name(id=name), *options] if signature.parameters:
            if list(map(ast.unparse, options)) in ([], [SAME_OBJECT]):
                inverse = Inverse(name, _type_of(encoded, types), bool(options))
                return replace(signature, returns=signature.types[0], inverse=inverse)
    raise InputError(f"{driver} is written wrongly; write it like {_DRIVER_EXAMPLES[driver]}")


def _split_brackets(node: ast.expr) -> tuple[str, list[ast.expr]]:
    """Return `A` and `[b, c]` for `A[b, c]`. There may be no brackets."""
    if not isinstance(node, ast.Subscript):
        return ast.unparse(node), []
    inside = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    return ast.unparse(node.value), inside


def _parse_python(source: str, written: str) -> ast.stmt:
    try:
        return ast.parse(source).body[0]
    except (SyntaxError, ValueError, RecursionError, MemoryError, IndexError):
        raise InputError(f"'{shorten(written)}' cannot be parsed; {_HOW_TO_WRITE}") from None


def _type_of(node: ast.AST, types: Sequence[ValueType]) -> ValueType:
    by_name = {value_type.name: value_type for value_type in types}
    match node:
        case ast.Name(id=name) if name in by_name:
            return by_name[name]
        case ast.Constant(value=str(quoted)):
            return parse_type(quoted, types)
        case ast.List(elts=[item]):  # LeetCode's starter code has `[NestedInteger]`.
            return _list_of(_type_of(item, types))
        case ast.Subscript(value=ast.Name(id=name) | ast.Attribute(attr=name), slice=item):
            if name in ("list", "List", "Sequence"):
                return _list_of(_type_of(item, types))
            if name == "Optional":
                return _type_of(item, types)
        case ast.BinOp(left=left, op=ast.BitOr(), right=ast.Constant(value=None)):
            return _type_of(left, types)
    raise UnknownType(ast.unparse(node), types)


def _list_of(item: ValueType) -> ValueType:
    if item is NESTED_INTEGER:
        return NESTED_LIST
    if item.is_shape:
        raise InputError(f"a list of {item} is not supported; the judge has no driver for it")
    return ListType(item)
