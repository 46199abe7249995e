"""How C++ declares each type of value."""

from collections.abc import Sequence

_NAMES = {
    "int": "int",
    "long": "long long",
    "float": "double",
    "bool": "bool",
    "str": "string",
    "char": "char",
    "ListNode": "ListNode*",
    "TreeNode": "TreeNode*",
    "TreeRef": "TreeNode*",
    "Node": "Node*",
    "NodeCopy": "NodeCopy*",
    "NestedInteger": "NestedInteger",
    "None": "void",
}


def result_type(codec: Sequence[str]) -> str:
    """Return the declared type of a result, such as `vector<int>` for `["list", "int"]`."""
    if codec[0] == "list":
        return f"vector<{result_type(codec[1:])}>"
    return _NAMES[codec[0]]


def parameter_type(codec: Sequence[str]) -> str:
    """Return the declared type of a parameter. A list is passed by reference."""
    if codec[0] == "list":
        return f"{result_type(codec)}&"
    return result_type(codec)
