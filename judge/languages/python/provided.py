"""Writes the Python classes that a problem provides."""

from judge.model.provided import FieldKind, NodeClass

_DEFAULTS = {FieldKind.NUMBER: "0", FieldKind.FLAG: "False"}


def node_class_source(node_class: NodeClass) -> str:
    """Return the definitions. In some problems LeetCode calls the first parameter `x`."""
    fields = node_class.fields
    parameters = ", ".join(f"{name}={_DEFAULTS.get(kind)}" for name, kind in fields.items())
    lines = [f"    def __init__(self, {parameters}, *, x=None):"]
    for name, kind in fields.items():
        value = f"[] if {name} is None else {name}" if kind is FieldKind.LINKS else name
        lines.append(
            f"        self.{name} = {'val if x is None else x' if name == 'val' else value}"
        )
    body = "\n".join(lines)
    return "".join(f"class {name}:\n{body}\n" for name in node_class.names)
