"""PyPy, on which contests run Python programs."""

import ast
import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from judge.languages.python.hash_tables import weak_spots_in
from judge.languages.python.parsing import parsed
from judge.languages.python.syntax import SYNTAX
from judge.languages.template import FLAGS, TemplateLanguage
from judge.model.errors import logger
from judge.model.job import Launch
from judge.model.language import CompileError, WeakSpot
from judge.model.limits import Limits
from judge.model.solution import Solution

_SHEBANG = re.compile(r"#!.*\bpypy3")
_ONLY_ITS_MODULES = {"__pypy__", "pypyjit", "_continuation"}
_OWN_MODULES = {*_ONLY_ITS_MODULES, "greenlet", "cffi"}
_RUNNER = Path(__file__).with_name("runner")
_CHECK = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"


class _PyPy(TemplateLanguage):
    syntax = SYNTAX
    _has_said_so = False

    def takes_over(self, solution: Solution) -> bool:
        if not self._is_wanted(solution) or self.missing or not self._parses(solution):
            return False
        if not self._has_said_so:
            self._has_said_so = True
            remedy = "'pypy: {preferred: false}' in judge.yaml turns that off"
            logger.info(f"Python programs run on {self.version}; {remedy}")
        return True

    def weak_spots(self, solution: Solution) -> list[WeakSpot]:
        return weak_spots_in(solution.text, has_one_kind_of_table=True)

    def _is_wanted(self, solution: Solution) -> bool:
        try:
            with parsed(solution) as tree:
                if not _ONLY_ITS_MODULES.isdisjoint(_imported(_sure_to_run(tree))):
                    return True
                packages = set(_imported(ast.walk(tree))) - sys.stdlib_module_names - _OWN_MODULES
        except CompileError:
            return False
        # It runs on either, and only the judge's Python may have a package such as NumPy.
        return not packages and bool(solution.is_from_a_package or _SHEBANG.match(solution.line(1)))

    def _parses(self, solution: Solution) -> bool:
        """Return whether PyPy can parse it. A program may need a newer version of Python."""
        try:
            self.prepare_program(solution)
        except CompileError:
            return False
        return True


def _sure_to_run(tree: ast.Module) -> Iterator[ast.AST]:
    """Yield the nodes that no `try` or `if` guards. `if __name__ == "__main__"` is no guard."""
    waiting: list[ast.AST] = [tree]
    while waiting:
        yield (node := waiting.pop())
        match node:
            case ast.If(ast.Compare(ast.Name("__name__"))):
                waiting += node.body
            case ast.Try() | ast.If() | ast.With():
                pass
            case _:
                waiting += ast.iter_child_nodes(node)


def _imported(nodes: Iterator[ast.AST]) -> Iterator[str]:
    """Yield the top-level package of each import among the nodes."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


PYPY = partial(
    _PyPy,
    comment_mark="#",
    version_command=(
        *("pypy3", "-c"),
        "import sys; print('PyPy %d.%d.%d,' % sys.pypy_version_info[:3], "
        "'Python %d.%d' % sys.version_info[:2])",
    ),
    compile_command=("pypy3", "-S", "-c", _CHECK, "{source}"),
    run_command=("pypy3", FLAGS, "{source}"),
    path_question=("-S", "-c", "import sys; print(sys.executable)"),
    install_hint="apt install pypy3",
    imported_limits=Limits(cpu_s=10, memory_mb=1024),
    trivial_program="print(1)\n",
    error_pattern=r'(?s)FILE", line (?P<line>\d+).*\n(?P<text>\w+Error: [^\n]+)',
    support_files={
        "sitecustomize.py": (_RUNNER / "pypy_start.py").read_bytes(),
        "judge_lacks.py": (_RUNNER / "lacks.py").read_bytes(),
    },
    launch=Launch(
        # The nursery is otherwise half of the processor's cache, which may be over 100 MB. Without
        # a bound on its growth, the heap may be nearly twice what is alive.
        environment={
            "PYPY_GC_NURSERY": "4MB",
            "PYPY_GC_MAX_DELTA": "{memory*0.125}MB",
            "PYTHONPATH": "{folder}",
        },
        spare_mb=80,
        stack_share=0.9,
        memory_sign=r"(?m)^MemoryError",
        error_sign=(
            r"\A(?=(?s:.*)^Traceback \(most)(?s:.*)\n  File .*+\n(?:  (?!File ).*+\n)*+(\w.*)"
        ),
        line_sign=r'(?s)\A.*solution\.pypy", line (\d+)',
    ),
)
