"""Python under pdb."""

import ast
import sys
from pathlib import Path

from judge.languages.plain_calls import Callee, Spelling, calling_statements
from judge.languages.python.entry import class_entry, definitions, function_entry
from judge.languages.python.parsing import parsed
from judge.languages.python.provided import node_class_source
from judge.model.debugger import Debugger, Exercise
from judge.model.provided import USUAL_NODE_CLASSES
from judge.model.signature import ClassSignature, Interface, first_call

_SPELLING = Spelling(
    declare="{name} = {value}",
    listed=lambda _, items: f"[{items}]",
    show="print({})",
    new="{}({})",
    words=("None", "False", "True"),
    end="",
    repeat="while {}: {}",
)
_LOADING = """# Set breakpoints in the solution's own file.
exec(compile({source}, {path!r}, "exec"))"""
_PROGRAM = """import os, tempfile

INPUT = {input!r}

with tempfile.TemporaryFile() as file:
    file.write(INPUT.encode())
    file.seek(0)
    os.dup2(file.fileno(), 0)
{loading}
"""
_CALLS = """# The names that LeetCode provides.
for name in (
    "typing string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json"
).split():
    exec(f"from {{name}} import *; import {{name}}")
from builtins import *
try:
    from sortedcontainers import SortedDict, SortedList, SortedSet
except ImportError:
    pass
sys.setrecursionlimit(100_000)
{classes}
__name__ = "solution"
{loading}

{statements}
"""
# The solution may replace standard input, so pdb reads from a copy of it.
_START = """import os, pdb, sys
path, place = sys.argv[1:]
debugger = pdb.Pdb(stdin=os.fdopen(os.dup(0)), stdout=sys.stdout)
debugger.rcLines += ["tbreak " + place, "continue"]
try:
    debugger.run(compile(open(path, "rb").read(), path, "exec"), {"__name__": "__main__"})
except Exception:
    __import__("traceback").print_exc()
    debugger.reset()
    debugger.interaction(None, sys.exc_info()[2])
"""


class Pdb(Debugger):
    def plain_file(self, exercise: Exercise) -> str:
        path, interface = str(exercise.solution.path.absolute()), exercise.interface
        source = (
            f"open({path!r}, 'rb').read()"
            if exercise.is_whole_file
            else repr(exercise.solution.text)
        )
        loading = _LOADING.format(source=source, path=path)
        if interface is None:
            return _PROGRAM.format(input=exercise.input, loading=loading)
        with parsed(exercise.solution) as tree:
            callee = _callee(tree, interface)
        statements = "\n".join(calling_statements(_SPELLING, callee, exercise))
        first = first_call(interface)
        classes = "".join(
            f"\n\n{node_class_source(each)}\n"
            for each in filter(None, (*USUAL_NODE_CLASSES, first.node_class))
            if each.name in statements + exercise.solution.text
        )
        return _CALLS.format(classes=classes, loading=loading, statements=statements)

    def command(self, exercise: Exercise, folder: Path) -> list[str]:
        (path := folder / "debug.py").write_text(self.plain_file(exercise), "utf-8")
        place = f"{exercise.solution.path.absolute()}:{_first_line(exercise)}"
        return [sys.executable, "-c", _START, str(path), place]


def _callee(tree: ast.Module, interface: Interface) -> Callee:
    found = list(definitions(tree))
    if isinstance(interface, ClassSignature):
        owner = class_entry(tree, interface)
        members = interface.members.values()
        own = {m.name: f.name for m in members for of, f in found if of == owner and f.is_named(m)}
        return Callee(owner, {name: own.get(name, name) for name in interface.members})
    functions = filter(None, (interface, interface.second))
    names = {each.name: function_entry(tree, each) for each in functions}
    owners = [of or "" for of, function in found if function.name == names[interface.name]]
    return Callee("Solution" if "Solution" in owners else owners[-1], names)


def _first_line(exercise: Exercise) -> int:
    """Return the first line that does some work, in the function or the constructor."""
    with parsed(exercise.solution) as tree:
        scope, interface = tree.body, exercise.interface
        if interface:
            callee = _callee(tree, interface)
            classes = (n for n in ast.walk(tree) if getattr(n, "name", None) == callee.owner)
            wanted = (
                "__init__"
                if isinstance(interface, ClassSignature)
                else callee.names[interface.name]
            )
            functions = [n for n in ast.walk(next(classes, tree)) if isinstance(n, ast.FunctionDef)]
            named = [each for each in functions if each.name == wanted] or functions
            scope = named[0].body if named else scope
        idle = ast.Import | ast.ImportFrom | ast.Global | ast.FunctionDef | ast.ClassDef
        working = (
            each
            for each in scope
            if not isinstance(each, idle)
            and not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
        )
        return next((each.lineno for each in working), scope[0].lineno if scope else 1)
