"""PyPy, on which contests run Python programs."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from judge.languages.template import FLAGS, TemplateLanguage
from judge.model.errors import logger
from judge.model.job import Launch
from judge.model.language import CompileError
from judge.model.limits import Limits
from judge.model.solution import Solution

_SHEBANG = re.compile(r"#!.*\bpypy3")
_IMPORT = re.compile(r"(?m)(?:^|[;:])[ \t]*+(?:from (\w+)[\w.]*+ import\b|import ([\w., ]+))")
_OWN_MODULES = {"__pypy__", "pypyjit", "_continuation", "greenlet", "cffi"}
_CHECK = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"


@dataclass
class _PyPy(TemplateLanguage):
    dialect_of = "python"
    _has_said_so = False

    def takes_over(self, solution: Solution, is_program: bool, is_submission: bool) -> bool:
        if not is_program:
            return False
        if self.settings.preferred is not None:
            return self.settings.preferred
        is_wanted = is_submission or _SHEBANG.match(solution.line(1))
        if not is_wanted or self.missing or not self._can_run(solution):
            return False
        if not self._has_said_so:
            self._has_said_so = True
            remedy = "'pypy: {preferred: false}' in judge.yaml turns that off"
            logger.info(f"Python programs run on {self.version}; {remedy}")
        return True

    def _can_run(self, solution: Solution) -> bool:
        """A program may need a newer Python than this one, or a package such as NumPy."""
        if set(_imported_packages(solution.text)) - sys.stdlib_module_names - _OWN_MODULES:
            return False
        try:
            self.prepare_program(solution)
        except CompileError:
            return False
        return True


def _imported_packages(source: str) -> Iterator[str]:
    for package, listed in _IMPORT.findall(source):
        yield from re.findall(r"(?:^|,) *(\w+)", package or listed)


PYPY = _PyPy(
    name="pypy",
    title="PyPy",
    aliases=("pypy3",),
    suffixes=(".pypy",),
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
    setting_keys=("runtime", "flags", "preferred"),
    imported_limits=Limits(cpu_s=10, memory_mb=1024),
    trivial_program="print(1)\n",
    error_pattern=r'(?s)FILE", line (?P<line>\d+).*\n(?P<text>\w+Error: [^\n]+)',
    launch=Launch(
        (),
        # The nursery is otherwise half of the processor's cache, which may be over 100 MB. Without
        # a bound on its growth, the heap may be nearly twice what is alive.
        environment={"PYPY_GC_NURSERY": "4MB", "PYPY_GC_MAX_DELTA": "{memory*0.125}MB"},
        spare_mb=80,
        stack_share=0.9,
        memory_sign=r"(?m)^MemoryError",
        error_sign=r"^Traceback \(most(?s:.*)\n  File .*\n(?:  .*\n)*(\w.*)",
        line_sign=r'(?s)\A.*solution\.pypy", line (\d+)',
    ),
)
