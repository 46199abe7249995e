"""Reads that intervals or rectangles do not overlap, and how many islands a grid has."""

from judge.constraints.english.subjects import only_container, read_subjects
from judge.constraints.notation.functions import read_function
from judge.constraints.notation.grammar import first_match, require, require_match
from judge.constraints.notation.scope import Scope
from judge.constraints.rules.regions import Disjoint
from judge.model.constraints import Rule

_OVERLAP = r"(?:overlap|intersect)(?: with)?(?: each other| one another)?"
_DISJOINT = [
    rf"(?:all )?(?:the )?(?:given )?(\w+) (?:do|will) not {_OVERLAP}",
    rf"no two (?:of the )?(\w+) (?:will )?{_OVERLAP}",
    r"(?:all )?(?:the )?(?:given )?(\w+) are (?:pairwise )?(?:non-?overlapping|disjoint)",
]
_ISLAND_COUNTS = {"one": 1, "two": 2, "three": 3}


def read_disjoint(line: str, scope: Scope) -> list[Rule]:
    """Read `No two tiles overlap`. Only the examples tell whether they may touch.

    So the line stands for the rule that another line gives, which the importer adds.
    """
    noun = first_match(_DISJOINT, line)[1]
    rules = [rule for rule in scope.rules if isinstance(rule, Disjoint)]
    named: list[Rule] = [each for each in rules if each.rows.argument[:4] == noun.lower()[:4]]
    require(named or len(rules) == 1)
    return named or [rules[0]]


def read_islands(line: str, scope: Scope) -> list[Rule]:
    """Read `There is exactly one island in grid`."""
    pattern = rf"there (?:is|are) exactly ({'|'.join(_ISLAND_COUNTS)}) islands?(?: in (.+))?"
    count, where = require_match(pattern, line).groups()
    (grid,) = read_subjects(where, scope) if where else [only_container(scope)]
    return read_function(f"islands({grid}, {_ISLAND_COUNTS[count.lower()]})", scope)
