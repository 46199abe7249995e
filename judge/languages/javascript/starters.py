"""The source of a new JavaScript or TypeScript solution."""

from judge.languages.starters import as_declared
from judge.model.signature import ClassSignature, Signature
from judge.model.value_type import ValueType

PROGRAM = 'const input = require("fs").readFileSync(0, "utf8");\n'

_BODY = 'throw new Error("not written yet");'
_PASSED_ORACLE = "isBadVersion"  # LeetCode passes this one as an argument.
# A type that is not listed is a class of nodes, with the same name in TypeScript.
_TYPE_NAMES = {
    **dict.fromkeys(["int", "long", "float"], "number"),
    **dict.fromkeys(["str", "char"], "string"),
    "bool": "boolean",
    "None": "void",
    "TreeRef": "TreeNode",
    "NestedInteger": "NestedInteger",
}


def function(signature: Signature) -> str:
    """Return the functions in the form that LeetCode's editor starts with."""
    if signature.oracle and signature.oracle.name == _PASSED_ORACLE:
        inner = f"function({', '.join(signature.passed)}) {{\n        {_BODY}\n    }}"
        return f"var solution = function({_PASSED_ORACLE}) {{\n    return {inner};\n}};\n"
    return "\n".join(
        f"var {each.written_name} = function({', '.join(each.parameters)}) {{\n    {_BODY}\n}};\n"
        for each in as_declared(signature)
    )


def typed_function(signature: Signature) -> str:
    """Return the functions in TypeScript."""
    if signature.oracle and signature.oracle.name == _PASSED_ORACLE:
        return function(signature)
    return "\n".join(
        f"function {_head(each.written_name, each, is_typed=True)} {{\n    {_BODY}\n}}\n"
        for each in as_declared(signature)
    )


def design_class(signature: ClassSignature, is_typed: bool = False) -> str:
    """Return a class with its constructor and its methods."""
    heads = [_head("constructor", signature.constructor, is_typed)]
    heads += [_head(method.name, method, is_typed) for method in signature.methods]
    members = [f"    {head} {{\n        {_BODY}\n    }}\n" for head in heads]
    return f"class {signature.name} {{\n" + "\n".join(members) + "}\n"


def _head(name: str, signature: Signature, is_typed: bool) -> str:
    if not is_typed:
        return f"{name}({', '.join(signature.parameters)})"
    typed = [f"{each}: {_type_name(kind)}" for each, kind in signature.parameters.items()]
    returns = "" if name == "constructor" else f": {_type_name(signature.returns)}"
    return f"{name}({', '.join(typed)}){returns}"


def _type_name(kind: ValueType) -> str:
    *lists, item = kind.codec
    name = _TYPE_NAMES.get(item, f"{item} | null")
    return (f"({name})" if lists and " " in name else name) + "[]" * len(lists)
