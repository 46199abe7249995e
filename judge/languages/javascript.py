"""JavaScript, by Node."""

import json
import re
from functools import cached_property
from pathlib import Path

from judge.languages import braces
from judge.languages.starters import header
from judge.languages.toolchain import (
    RUNNERS,
    Settings,
    asked,
    compiled,
    find,
    listed_errors,
    run_tool,
)
from judge.model.job import Launch, Probe, Program
from judge.model.problem import Problem
from judge.model.solution import Solution

_NODE = (
    *("--max-old-space-size={memory*1}", "--max-semi-space-size=8", "--single-threaded-gc"),
    *("--stack-size={memory*400}", "--no-warnings", "--require", "{folder}/start.js"),
)
_SYSTEM = ("/etc/ssl/openssl.cnf", "/etc/pki/tls", "/etc/crypto-policies", "/usr/share/nodejs")
_EXPORT = re.compile(r"(?m)^[ \t]*export\s+(?:default\s+(?:\w+\s*;?$)?|\{[^{}]*\};?)?")


class JavaScript:
    name = "javascript"
    suffixes: tuple[str, ...] = (".js", ".mjs", ".cjs")
    probes = frozenset([Probe.CLOCK, Probe.COUNTS])

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def _node(self) -> list[str]:
        """Its version, and the program itself, which a version manager hides behind a script."""
        found = find(*([self._settings.runtime] if self._settings.runtime else ["node", "nodejs"]))
        question = "process.version + ' ' + process.execPath"
        return asked(found, "-p", question).strip().split(" ", 1) if found else [""]

    @property
    def version(self) -> str:
        return self._node[0] and f"Node {self._node[0]}"

    @property
    def missing(self) -> str | None:
        wanted = self._settings.runtime or "Node"
        return (
            None if self.version else f"JavaScript needs {wanted}; install it (apt install nodejs)"
        )

    outline = staticmethod(braces.outline)

    def prepare(self, solution: Solution, problem: Problem, probe: Probe | None = None) -> Program:
        signature, source, node = problem.signature, solution.text, self._node[1]
        is_module = signature.is_stdio and re.search(r"(?m)^(import\b[^(]|export )", source)
        name = "solution.mjs" if is_module else "solution.js"
        if not signature.is_stdio:
            source = _EXPORT.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), source)

        def build(into: Path) -> tuple[int, str]:
            (into / name).write_text(source, errors="replace")
            (into / "package.json").write_text("{}")  # so that none above it counts
            return run_tool([node, "--check", name], into, is_capped=False)

        def explain(said: str) -> str:
            errors = re.findall(r"(?s)solution\.m?js:(\d+).*?\n(\w*Error: [^\n]*)", said)
            return listed_errors(errors, solution.lines, said)

        files = compiled([self.version, name, source], build, explain)
        files |= {path.name: path.read_bytes() for path in RUNNERS.glob("*.js")}
        call = [f"{{folder}}/{name}"]
        if not signature.is_stdio:
            code = braces.code_of(source)
            entry = braces.entry_of(code, signature)
            description = {
                "entry": entry.function.name,
                "owner": entry.owners[0] if entry.owners else None,
                "shapes": signature.shapes,
                "names": braces.method_names(code, signature),
            }
            call = ["{folder}/call.js", "{probe}", json.dumps(description)]
        launch = Launch(
            (node, *_NODE, *self._settings.flags, *call),
            reads=(node, str(Path(node).parents[1] / "lib"), *_SYSTEM),
            has_startup=True,
            spare_mb=64,
            stack_share=1,
            memory_sign="heap out of memory|Fatal JavaScript (?:invalid size|out of memory)",
            tool="node",
        )
        return Program(probe=probe, is_stdio=signature.is_stdio, files=files, launch=launch)

    def starter(self, problem: Problem) -> str:
        signature, body = problem.signature, 'throw new Error("not written yet");'
        if signature.is_stdio:
            return header(problem, "//") + 'const input = require("fs").readFileSync(0, "utf8");\n'
        if not signature.methods:
            head = f"var {signature.written_name} = function({', '.join(signature.parameters)})"
            return header(problem, "//") + f"{head} {{\n    {body}\n}};\n"
        stubs = [
            f"    {'constructor' if name == signature.name else name}({', '.join(each.parameters)})"
            f" {{\n        {body}\n    }}\n"
            for name, each in signature.methods.items()
        ]
        return header(problem, "//") + f"class {signature.name} {{\n" + "\n".join(stubs) + "}\n"
