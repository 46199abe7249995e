"""How Python is edited."""

from judge.model.syntax import Syntax

_HELPERS = """
import functools as _judge_functools, os as _judge_os
@_judge_functools.lru_cache(None)
def _judge_mark(line): _judge_os.write(2, b"@judge %d\\n" % line)
"""

SYNTAX = Syntax(
    grammar="tree_sitter_python",
    siblings=(
        *("min max sum", "any all", "floor ceil", "True False", "break continue exit()", "if elif"),
        *("bisect bisect_left bisect_right", "pop popleft", "append appendleft", "set list sorted"),
        *("upper lower", "isupper islower", "find rfind", "strip lstrip rstrip", "int float round"),
        *("permutations combinations", "gcd lcm", "remove discard", "sqrt isqrt", "and or"),
        "left right",
    ),
    wrappers={
        "*{0}": 8,
        "max(0, {0})": 2,
        "abs({0})": 0.8,
        "int({0})": 0.6,
        "len({0})": 0.4,
        "sorted({0})": 0.5,
        "{0}[::-1]": 0.3,
        "-{0}": 0.3,
        "set({0})": 0.2,
        "{0}[0]": 0.2,
        "''.join({0})": 0.3,
        "{0} // 2": 0.2,
        "2 * {0}": 0.4,
    },
    huge=("10**18", "10**30"),
    nothing="pass",
    mark="_judge_mark({})",
    helpers=_HELPERS,
    helpers_follow="future_import_statement",
)
