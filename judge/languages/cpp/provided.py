"""Writes the classes and functions that a C++ solution may use without defining them."""

from collections.abc import Collection, Sequence

from judge.model.provided import USUAL_NODE_CLASSES, FieldKind, NodeClass, Oracle
from judge.model.signature import Signature

_FIELD_TYPES = {
    FieldKind.NUMBER: "int",
    FieldKind.FLAG: "bool",
    FieldKind.LINK: "{name}*",
    FieldKind.LINKS: "std::vector<{name}*>",
}
_NESTED_INTEGER = (
    "class NestedInteger { bool is_integer = false; int integer = 0; "
    "std::vector<NestedInteger> items; public: NestedInteger() {} "
    "NestedInteger(int value) : is_integer(true), integer(value) {} "
    "bool isInteger() const { return is_integer; } "
    "int getInteger() const { return integer; } "
    "void setInteger(int value) { is_integer = true; integer = value; } "
    "void add(const NestedInteger& item) { is_integer = false; items.push_back(item); } "
    "std::vector<NestedInteger>& getList() { return items; } "
    "const std::vector<NestedInteger>& getList() const { return items; } };"
)


def provided_source(signatures: Sequence[Signature], own_names: Collection[str]) -> list[str]:
    """Return the definitions that the signatures need, without the classes that the file has."""
    classes: dict[str, str] = {}
    for node_class in [
        *USUAL_NODE_CLASSES,
        *filter(None, (each.node_class for each in signatures)),
    ]:
        classes |= {name: _node_class(name, node_class) for name in node_class.names}
    if any("NestedInteger" in kind.codec for each in signatures for kind in each.types):
        classes["NestedInteger"] = _NESTED_INTEGER
    oracles = [_oracle(each.oracle) for each in signatures if each.oracle]
    return [source for name, source in classes.items() if name not in own_names] + oracles


def _node_class(name: str, node_class: NodeClass) -> str:
    types = {
        field: _FIELD_TYPES[kind].format(name=name) for field, kind in node_class.fields.items()
    }
    members = " ".join(f"{kind} {field};" for field, kind in types.items())
    parameters = ", ".join(f"{kind} {field} = {{}}" for field, kind in types.items())
    initializers = ", ".join(f"{field}({field})" for field in types)
    return f"struct {name} {{ {members} {name}({parameters}) : {initializers} {{}} }};"


def _oracle(oracle: Oracle) -> str:
    below, equal, above = map(int, oracle.replies)
    reply = f"asked < judge_::secret ? {below} : asked == judge_::secret ? {equal} : {above}"
    return (
        f"{'bool' if oracle.is_boolean else 'int'} {oracle.name}(int asked) {{ return {reply}; }}"
    )
