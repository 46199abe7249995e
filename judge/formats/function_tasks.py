"""Chooses the task for a function's signature, once its shapes are found to fit together."""

from dataclasses import replace

from judge.model.errors import InputError
from judge.model.signature import HIDDEN, Driver, Signature
from judge.model.value_type import ValueType
from judge.tasks.first_items import FirstItemsTask
from judge.tasks.function import FunctionTask
from judge.tasks.iterator import IteratorTask
from judge.tasks.reproduction import ReproductionTask
from judge.tasks.shaped import ShapedTask
from judge.values.linked_list import LINKED_LIST
from judge.values.shapes.dependent import DependentType, structures_in
from judge.values.shapes.linked_lists import SINGLY_LINKED
from judge.values.shapes.meeting import MEETING_NODE, MEETING_VALUE
from judge.values.shapes.nested import NESTED_INTEGER
from judge.values.shapes.node_type import NodeType, Structure

_TASKS: dict[Driver | None, type[FunctionTask]] = {
    None: ShapedTask,
    Driver.FIRST_ITEMS: FirstItemsTask,
    Driver.COPY: ReproductionTask,
    Driver.ROUND_TRIP: ReproductionTask,
    Driver.ITERATOR: IteratorTask,
}


def function_task(signature: Signature) -> FunctionTask:
    """Return the task, or raise InputError if the judge has no driver for such a function."""
    if not (signature.driver or signature.hidden or any(t.is_shape for t in signature.types)):
        return FunctionTask(signature)
    signature = _with_list_nodes_in_table(signature)
    if fault := _argument_fault(signature) or _answer_fault(signature) or _driver_fault(signature):
        raise InputError(f"{fault}; see docs/shapes.md for the signatures that are supported")
    return _TASKS[signature.driver](signature)


def _with_list_nodes_in_table(signature: Signature) -> Signature:
    """Make each `ListNode` travel in a table, if it matters which node is which."""
    refers_to_nodes = any(isinstance(kind, DependentType | NodeType) for kind in signature.types)
    if not refers_to_nodes and signature.driver is not Driver.COPY:
        return signature

    def in_table(kind: ValueType) -> ValueType:
        return SINGLY_LINKED if kind is LINKED_LIST else kind

    parameters = {name: in_table(kind) for name, kind in signature.parameters.items()}
    return replace(signature, parameters=parameters, returns=in_table(signature.returns))


def _argument_fault(signature: Signature) -> str | None:
    types = signature.parameters
    for name, kind in types.items():
        if isinstance(kind, DependentType):
            if not kind.fits(types):
                return f"{kind} needs {kind.needs}"
        elif kind is NESTED_INTEGER or isinstance(kind, NodeType) != isinstance(kind, Structure):
            return f"{kind} can only be the type of an answer"
        if name in signature.hidden and not isinstance(kind, Structure):
            return f"only nodes that a NodeRef refers to can be {HIDDEN}, and not {name}"
    if signature.hidden and not any(isinstance(t, NodeType) for t in signature.passed.values()):
        return f"a {HIDDEN} argument needs a NodeRef that refers to it"
    if any(kind.node_class not in (None, signature.node_class) for kind in signature.types):
        return "the signature mixes two classes of nodes"
    if sum(bool(kind.oracle) for kind in types.values()) > 1:
        return "the signature has two secrets"
    return None


def _answer_fault(signature: Signature) -> str | None:
    returns, types = signature.returns, signature.parameters
    if returns.is_hidden:
        return f"{returns} can only be the type of an argument"
    if returns is MEETING_NODE and MEETING_VALUE not in types.values():
        return f"{returns} needs a {MEETING_VALUE} among the arguments"
    if isinstance(returns, NodeType) and not returns.node_class and not structures_in(types):
        return f"{returns} needs a list or a tree of nodes among the arguments"
    return None


def _driver_fault(signature: Signature) -> str | None:
    driver, returns, types = signature.driver, signature.returns, signature.types
    has_shapes = any(kind.is_shape for kind in types)
    if driver is Driver.FIRST_ITEMS and (has_shapes or not returns.is_list):
        return f"{driver} needs a plain list, and no shapes"
    if driver in (Driver.COPY, Driver.ROUND_TRIP) and types != [returns, returns]:
        return f"a {driver} takes one argument, which has the type of its answer"
    if driver is Driver.COPY and not isinstance(returns, Structure):
        return f"a {driver} cannot be made of {returns}"
    if driver is Driver.ITERATOR and any(t.is_hidden or isinstance(t, NodeType) for t in types):
        return f"an {driver} takes no Node and no hidden argument"
    return None
