"""Writes starter files in Java, with each type spelled as LeetCode spells it."""

from judge.languages.java.provided import oracle_class
from judge.languages.starters import as_declared, class_name, typed_head
from judge.model.signature import ClassSignature, Signature
from judge.model.value_type import ValueType

PROGRAM = """\
public class Main {
    public static void main(String[] args) {
    }
}
"""

# A type that is not listed has the same name in Java.
_TYPE_NAMES = {
    "list": "{item}[]",
    "float": "double",
    "bool": "boolean",
    "str": "String",
    "None": "void",
    "TreeRef": "TreeNode",
}


def for_function(signature: Signature) -> str:
    """Return `class Solution` with a method that is not written yet."""
    heads = [typed_head(each, _type_name, _type_name) for each in as_declared(signature)]
    base = f" extends {oracle_class(signature.oracle)}" if signature.oracle else ""
    return _class(class_name(signature) + base, heads)


def for_class(signature: ClassSignature) -> str:
    """Return the problem's class with members that are not written yet."""
    constructor = typed_head(signature.constructor, None, _type_name)
    methods = [typed_head(method, _type_name, _type_name) for method in signature.methods]
    return _class(signature.name, [constructor, *methods])


def _class(name: str, heads: list[str]) -> str:
    body = "throw new UnsupportedOperationException();"
    members = [f"    public {head} {{\n        {body}\n    }}\n" for head in heads]
    return f"class {name} {{\n" + "\n".join(members) + "}\n"


def _type_name(kind: ValueType) -> str:
    if kind.codec == ["list", "NestedInteger"]:
        return "List<NestedInteger>"
    spelled = ""
    for name in reversed(kind.codec):
        spelled = _TYPE_NAMES.get(name, name).format(item=spelled)
    return spelled
