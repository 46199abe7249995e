"""The types that a signature may name. A list of any but the shapes is a type too."""

from judge.model.value_type import ValueType
from judge.values.binary_tree import BINARY_TREE, TREE_REF
from judge.values.booleans import BOOL
from judge.values.linked_list import LINKED_LIST
from judge.values.numbers import FLOAT, INT, LONG
from judge.values.shapes.binary_trees import (
    CIRCULAR_LIST,
    NEXT_LEVELS,
    NEXT_TREE,
    PARENT_TREE,
    PLAIN_TREE,
)
from judge.values.shapes.cycle import CYCLE_POSITION, NODE_INDEX
from judge.values.shapes.graph import GRAPH
from judge.values.shapes.linked_lists import DOUBLY_LINKED, MULTILEVEL_LIST
from judge.values.shapes.meeting import MEETING_NODE, MEETING_VALUE, SKIP
from judge.values.shapes.nary_tree import NARY_TREE
from judge.values.shapes.nested import FILLED_NESTED_LIST, NESTED_INTEGER, NESTED_LIST, NESTED_TEXT
from judge.values.shapes.node_reference import INNER_NODE_REF, NODE_REF
from judge.values.shapes.quad_tree import QUAD_TREE
from judge.values.shapes.random_pointers import RANDOM_LIST, RANDOM_TREE
from judge.values.shapes.secrets import BAD_VERSION, PICKED_NUMBER
from judge.values.strings import CHAR, STR

BUILT_IN_TYPES: tuple[ValueType, ...] = (
    INT,
    LONG,
    FLOAT,
    BOOL,
    STR,
    CHAR,
    TREE_REF,
    LINKED_LIST,
    BINARY_TREE,
    # Of the structures that a statement mentions, it is taken to mean the first in this order.
    *(GRAPH, NARY_TREE, RANDOM_TREE, RANDOM_LIST, PLAIN_TREE, PARENT_TREE, NEXT_TREE),
    *(MULTILEVEL_LIST, DOUBLY_LINKED),
    *(NEXT_LEVELS, CIRCULAR_LIST, QUAD_TREE, NODE_REF, INNER_NODE_REF),
    *(CYCLE_POSITION, NODE_INDEX, MEETING_VALUE, SKIP, MEETING_NODE),
    *(NESTED_INTEGER, NESTED_LIST, FILLED_NESTED_LIST, NESTED_TEXT),
    *(BAD_VERSION, PICKED_NUMBER),
)
