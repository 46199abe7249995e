"""JavaScript, which is checked and run by Node."""

import json
import re
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from judge.languages.counters import with_counters
from judge.languages.javascript import modules, starters
from judge.languages.javascript.node import MIN_VERSION, InstalledNode, find_node, paths_in_flags
from judge.languages.javascript.outline import outline_of, parse
from judge.languages.javascript.packages import Packages
from judge.languages.tool_process import run_tool
from judge.languages.toolchain import Compilation, cached_build, listed_errors
from judge.model.debugger import Debugger
from judge.model.dependencies import Dependencies
from judge.model.errors import JudgeError
from judge.model.job import Probe, Program, source_line
from judge.model.language import Function, Language
from judge.model.limits import Limits
from judge.model.signature import Interface
from judge.model.solution import Solution

_RUNNER = Path(__file__).with_name("runner")
_SCRIPT, _MODULE = "solution.js", "solution.mjs"


class JavaScript(Language):
    probes = frozenset([Probe.CLOCK, Probe.COUNTS, Probe.BRANCHES])
    imported_limits = Limits(cpu_s=4, memory_mb=512)
    empty_program = starters.PROGRAM
    trivial_program = "console.log(1);\n"
    trivial_function = "function echo(n) { return n; }\n"
    _is_typed = False

    @cached_property
    def _found(self) -> InstalledNode | None:
        return find_node(self.settings)

    @property
    def _node(self) -> InstalledNode:
        if self._found is None:
            raise JudgeError(self.missing)
        return self._found

    @property
    def version(self) -> str:
        return f"Node {self._found.version}" if self._found else ""

    @property
    def missing(self) -> str | None:
        if self._found is None:
            wanted = self.settings.runtime or "Node"
            return f"{self.title} needs {wanted}; install it (apt install nodejs)"
        if self._found.major_version < MIN_VERSION:
            return (
                f"{self.title} needs Node {MIN_VERSION} or later, and {self._found.path} is "
                f"{self._found.version}; install a newer one"
            )
        return None

    def outline(self, solution: Solution) -> tuple[list[Function], str | None]:
        return outline_of(solution.text).functions, None

    def prepare_program(self, solution: Solution, probe: Probe | None = None) -> Program:
        source, packages = self._script(solution), self._packages(solution)
        urls = packages.urls(self._node.path, modules.imported_names(source))
        is_module = solution.path.suffix == ".mjs" or modules.is_module(source)
        name = _MODULE if is_module else _SCRIPT
        files = self._checked(solution, name, modules.with_imports_from(source, urls))
        program = self._program(solution, files, [f"{{folder}}/{name}"], probe)
        return replace(program, is_stdio=True)

    def prepare_calls(
        self, solution: Solution, signature: Interface, probe: Probe | None = None
    ) -> Program:
        source = modules.as_script(self._script(solution))
        files = self._checked(solution, _SCRIPT, source)
        calls = json.dumps(vars(outline_of(source).calls(signature)))
        if probe in (Probe.COUNTS, Probe.BRANCHES):
            has_branches = probe is Probe.BRANCHES
            source, count = with_counters(parse(source), source, "judgeCounters", has_branches)
            source = f"globalThis.judgeCounters = new Float64Array({count}); {source}"
            files = self._checked(solution, _SCRIPT, source)
        return self._program(solution, files, ["{folder}/call.js", "{probe}", calls], probe)

    def debugger(self) -> Debugger | None:
        from judge.languages.javascript.debugging import Inspector

        return None if self._is_typed else Inspector(self._node.path)

    def starter(self, signature: Interface) -> str:
        return starters.starter(signature, self._is_typed)

    def _script(self, solution: Solution) -> str:
        """Return the solution as JavaScript, or raise CompileError."""
        return solution.text

    def _source_lines(self, solution: Solution) -> tuple[int, ...]:
        """Return the solution's own line for each line of its script, unless they are the same."""
        return ()

    def _packages(self, solution: Solution) -> Packages:
        return Packages.around(solution.path.parent, self.settings.folder)

    def _checked(self, solution: Solution, name: str, source: str) -> dict[str, bytes]:
        """Return the files that hold the source under that name, or raise CompileError."""

        def check(folder: Path) -> Compilation:
            return Compilation(*run_tool([self._node.path, "--check", name], folder))

        def explain(output: str) -> str:
            # Node prints the place, then the line of source, and then the error.
            place = re.search(r"solution\.m?js:(\d+)", output)
            errors = re.findall(r"(?m)^\w*Error: .*", output)
            line = source_line(self._source_lines(solution), int(place[1])) if place else 0
            found = [(str(line), errors[-1])] if place and errors else []
            return listed_errors(found, solution.lines, output)

        # Without a package.json of its own, Node would obey one in a folder above.
        sources = {name: source.encode(errors="replace"), "package.json": b"{}"}
        return cached_build([self.version], sources, check, explain).files

    def _program(
        self, solution: Solution, files: dict[str, bytes], arguments: list[str], probe: Probe | None
    ) -> Program:
        """Return the program that runs Node with the arguments, beside the runner and the files."""
        packages = self._packages(solution)
        watched = packages.watched(solution.text)
        return Program(
            probe=probe,
            files=files | _runner_files() | packages.built_in_files(solution.text),
            source_lines=self._source_lines(solution),
            launch=self._node.launch(self.settings, packages, arguments),
            dependencies=Dependencies.on([*watched, *paths_in_flags(self.settings)]),
        )


def _runner_files() -> dict[str, bytes]:
    return {str(path.relative_to(_RUNNER)): path.read_bytes() for path in _RUNNER.rglob("*.js")}
