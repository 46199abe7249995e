"""Writes the classes that one problem provides to a Java solution."""

from collections.abc import Collection

from judge.model.provided import FieldKind, NodeClass, Oracle
from judge.model.signature import Signature

_FIELD_TYPES = {
    FieldKind.NUMBER: "int",
    FieldKind.FLAG: "boolean",
    FieldKind.LINK: "{name}",
    FieldKind.LINKS: "java.util.List<{name}>",
}
# A solution gets the oracle by extending this class.
_ORACLE_CLASSES = {"isBadVersion": "VersionControl", "guess": "GuessGame"}


def provided_source(signature: Signature, own_names: Collection[str]) -> str:
    """Return the classes that the signature needs, without those that the file has."""
    classes: dict[str, str] = {}
    if node_class := signature.node_class:
        classes |= {name: _node_class(name, node_class) for name in node_class.names}
    if oracle := signature.oracle:
        classes[oracle_class(oracle)] = _oracle(oracle)
    return "".join(source for name, source in classes.items() if name not in own_names)


def oracle_class(oracle: Oracle) -> str:
    return _ORACLE_CLASSES[oracle.name]


def _node_class(name: str, node_class: NodeClass) -> str:
    """There is a constructor for the first field, one for the first two, and so on."""
    fields = [
        (field, _FIELD_TYPES[kind].format(name=name)) for field, kind in node_class.fields.items()
    ]
    members = []
    for field, kind in fields:
        is_list = node_class.fields[field] is FieldKind.LINKS
        members.append(
            f"public {kind} {field}{' = new java.util.ArrayList<>()' if is_list else ''};"
        )
    for count in range(len(fields) + 1):
        parameters = ", ".join(f"{kind} {field}" for field, kind in fields[:count])
        body = " ".join(f"this.{field} = {field};" for field, _ in fields[:count])
        members.append(f"public {name}({parameters}) {{ {body} }}")
    return f"class {name} {{ {' '.join(members)} }}\n"


def _oracle(oracle: Oracle) -> str:
    """`runner/Codec.java` sets the secret."""
    below, equal, above = (str(reply).lower() for reply in oracle.replies)
    head = f"{'boolean' if oracle.is_boolean else 'int'} {oracle.name}(int asked)"
    method = f"{head} {{ return asked < secret ? {below} : asked == secret ? {equal} : {above}; }}"
    return f"class {oracle_class(oracle)} {{ private static int secret; {method} }}\n"
