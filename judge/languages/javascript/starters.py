"""The source of a new JavaScript solution."""

from judge.languages.starters import as_declared
from judge.model.signature import ClassSignature, Signature

PROGRAM = 'const input = require("fs").readFileSync(0, "utf8");\n'

_BODY = 'throw new Error("not written yet");'
_PASSED_ORACLE = "isBadVersion"  # LeetCode passes this one as an argument.


def function(signature: Signature) -> str:
    """Return the functions in the form that LeetCode's editor starts with."""
    if signature.oracle and signature.oracle.name == _PASSED_ORACLE:
        inner = f"function({', '.join(signature.passed)}) {{\n        {_BODY}\n    }}"
        return f"var solution = function({_PASSED_ORACLE}) {{\n    return {inner};\n}};\n"
    return "\n".join(
        f"var {each.written_name} = function({', '.join(each.parameters)}) {{\n    {_BODY}\n}};\n"
        for each in as_declared(signature)
    )


def design_class(signature: ClassSignature) -> str:
    """Return a class with its constructor and its methods."""
    members = [_member("constructor", signature.constructor)]
    members += [_member(method.name, method) for method in signature.methods]
    return f"class {signature.name} {{\n" + "\n".join(members) + "}\n"


def _member(name: str, signature: Signature) -> str:
    return f"    {name}({', '.join(signature.parameters)}) {{\n        {_BODY}\n    }}\n"
