"""Python as a language: compiles a solution, without running it, and finds its entry point."""

import ast
import marshal
import platform
import re
import site
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from judge.languages.python import python_2
from judge.languages.python.declarations import declarations
from judge.languages.python.entry import class_entry, definitions, function_entry
from judge.languages.python.instrumentation import add_counters, add_pauses
from judge.languages.python.parsing import parsed
from judge.languages.python.provided import node_class_source
from judge.languages.python.syntax import SYNTAX
from judge.languages.starters import Stub, class_name, spelled, stubs_of
from judge.model.data import Value
from judge.model.debugger import Debugger
from judge.model.job import Probe, Program
from judge.model.language import ANY_ARITY, CompileError, Declaration, Function, Language, WeakSpot
from judge.model.limits import Limits
from judge.model.signature import ClassSignature, Interface, Signature
from judge.model.solution import Solution

_FILENAME = "<solution>"  # The runner knows the user's own frames by this name.
_SCRIPT_NAME = "solution.py"  # The runner gives this as `__file__`.
_READS_ITS_FILE = re.compile(r"\bnumba\b|open\((?:__file__|sys\.argv\[0\])")  # Numba's cache too.
_READS_THE_CLOCK = re.compile(r"(?m)^[^#\n]*(?:time|perf_counter|monotonic|now)(?:_ns)?\(\)")
_PLAIN_ANSWERS = {"int", "long", "float", "str", "char"}
_PLAIN_ARGUMENTS = _PLAIN_ANSWERS | {"bool"}
# The annotations of the types whose names are not Python's.
_HINTS = {
    "list": "list[{item}]",
    "long": "int",
    "char": "str",
    "ListNode": "ListNode | None",
    "TreeNode": "TreeNode | None",
    "TreeRef": "TreeNode",
    "Node": "Node | None",
    "NodeCopy": "NodeCopy | None",
}


class Python(Language):
    comment_mark = "#"
    is_slower_than_in_contests = True
    version = f"{platform.python_implementation()} {platform.python_version()}"
    missing = None
    probes = frozenset(Probe) - {Probe.CRASH, Probe.STACK, Probe.SANITIZE}
    syntax = SYNTAX
    imported_limits = Limits(cpu_s=10, memory_mb=1024)
    empty_program = "import sys\n\nwords = sys.stdin.read().split()\n"
    trivial_program = "print(1)\n"
    trivial_function = "def echo(n):\n    return n\n"

    @property
    def tools_key(self) -> tuple[str, ...]:
        return (self.version, *self._installed_packages)

    @cached_property
    def _installed_packages(self) -> list[str]:
        """The name and version of each package that a solution may import."""
        folders = map(Path, [*site.getsitepackages(), site.getusersitepackages()])
        return sorted(path.name for folder in folders for path in folder.glob("*.*-info"))

    def outline(self, solution: Solution) -> tuple[list[Function], str | None]:
        try:
            with parsed(solution) as tree:
                return [function for _, function in definitions(tree)], None
        except CompileError as error:
            names = re.findall(
                r"\b(?:def|class)\s+(\w+)", "\n".join(solution.lines).replace("\0", "")
            )
            return [Function(name, ANY_ARITY) for name in names], str(error)

    def declarations(self, source: str) -> list[Declaration]:
        return declarations(source)

    def unsupported_dialect(self, solution: Solution) -> str | None:
        return "Python 2" if python_2.looks_like_python_2(solution) else None

    def debugger(self) -> Debugger | None:
        from judge.languages.python.debugging import Pdb

        return Pdb()

    def runs_series_of(self, solution: Solution) -> bool:
        return not _READS_THE_CLOCK.search(solution.text)

    def weak_spots(self, solution: Solution) -> list[WeakSpot]:
        from judge.languages.python.hash_tables import weak_spots_in  # It is needed last, if ever.

        return weak_spots_in(solution.text)

    def prepare_program(self, solution: Solution, probe: Probe | None = None) -> Program:
        python_2.check_if_marked(solution)
        with parsed(solution) as tree:
            return replace(_compile(solution, tree, probe), is_stdio=True)

    def prepare_calls(
        self, solution: Solution, signature: Interface, probe: Probe | None = None
    ) -> Program:
        python_2.check_if_marked(solution)
        with parsed(solution) as tree:
            if isinstance(signature, ClassSignature):
                entry = class_entry(tree, signature)
                members = {name: each.description for name, each in signature.members.items()}
                description = [{"members": members, "is_iterator": signature.is_iterator}, None]
            else:
                entry = function_entry(tree, signature)
                second = function_entry(tree, signature.second) if signature.second else None
                description = _describe(signature, second)
            return replace(_compile(solution, tree, probe), entry=entry, description=description)

    def starter(self, signature: Interface) -> str:
        return f"\nclass {class_name(signature)}:\n" + "\n".join(map(_method, stubs_of(signature)))


def _describe(signature: Signature, second_name: str | None) -> Value:
    """Return how to bind the arguments, and the answer's type. Each is None if JSON alone will do.

    A trivial case would spend a tenth of its time on a description that it does not need.
    `second_name` is the file's own name for the second function of a round trip.
    """
    if signature.driver or signature.node_class or signature.oracle:
        description: Value = signature.description | {"has_driver": True}
        if signature.node_class:
            description["provided"] = node_class_source(signature.node_class)
        if second_name:
            description["inverse"]["name"] = second_name
        return [description, None]
    has_nodes = any(
        kind.codec[-1] not in _PLAIN_ARGUMENTS for kind in signature.parameters.values()
    )
    returns = signature.returns.codec
    return [
        signature.description | {"has_driver": False} if has_nodes or signature.changes else None,
        None if returns[-1] in _PLAIN_ANSWERS else returns,
    ]


def _compile(solution: Solution, tree: ast.Module, probe: Probe | None) -> Program:
    """Return the solution's bytecode, with what the probe needs added to it."""
    counters = 0
    if probe in (Probe.COUNTS, Probe.BRANCHES):
        counters = add_counters(tree, with_branches=probe is Probe.BRANCHES)
    if probe is Probe.TIME:
        add_pauses(tree)
    # A long chain of `+` is too deep to compile as a tree, so the source is used where possible.
    source = tree if probe else solution.source
    code = compile(source, _FILENAME, "exec", dont_inherit=True, optimize=0)
    # A worker is replaced after a run that leaves files, so only those who need them get them.
    names = (_FILENAME, _SCRIPT_NAME) if _READS_ITS_FILE.search(solution.text) else ()
    files = dict.fromkeys(names, solution.source)
    return Program(code=marshal.dumps(code), probe=probe, setting=counters, files=files)


def _method(stub: Stub) -> str:
    hints = "".join(
        f", {name}: {spelled(codec, _HINTS)}" for name, codec in stub.parameters.items()
    )
    head = f"def {'__init__' if stub.is_constructor else stub.name}(self{hints})"
    return f"    {head} -> {spelled(stub.returns, _HINTS)}:\n        raise NotImplementedError\n"
