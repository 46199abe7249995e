"""Parses a signature, which is written as in Python. Nothing in it is evaluated."""

import ast

from judge.model.errors import InputError
from judge.model.signature import SCALARS, Signature, Type
from judge.model.values import shorten

_FORM = "write it like name(a: int, b: list[str]) -> bool"


def parse_signature(text: str) -> Signature:
    header = text.strip().removeprefix("def ").removesuffix(":")
    function = _parse(f"def {header}: pass", text)
    if not isinstance(function, ast.FunctionDef) or function.returns is None:
        raise InputError(f"the signature has no return type; {_FORM}")
    parameters = {}
    for argument in function.args.args:
        if argument.arg == "self":
            continue
        if argument.annotation is None or argument.arg in parameters:
            raise InputError(f"'{argument.arg}' needs a type and a name of its own; {_FORM}")
        parameters[argument.arg] = _type(argument.annotation)
    return Signature(function.name, parameters, _type(function.returns))


def parse_type(text: str) -> Type:
    statement = _parse(text, text)
    return _type(statement.value if isinstance(statement, ast.Expr) else statement)


def _parse(source: str, text: str) -> ast.stmt:
    try:
        return ast.parse(source).body[0]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise InputError(f"'{shorten(text)}' cannot be parsed; {_FORM}") from None


def _type(node: ast.AST) -> Type:
    match node:
        case ast.Name(id=name) if name in SCALARS:
            return Type(name)
        case ast.Subscript(value=ast.Name(id="list" | "List"), slice=item):
            return Type("list", _type(item))
    raise InputError(
        f"the type '{shorten(ast.unparse(node))}' is not supported; "
        f"use {', '.join(SCALARS)} or list[...]"
    )
