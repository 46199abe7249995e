"""JavaScript under Node's inspector."""

import json
from dataclasses import dataclass
from pathlib import Path

from judge.languages.javascript import modules
from judge.languages.javascript.outline import outline_of, parse
from judge.languages.plain_calls import Callee, Spelling, calling_statements
from judge.languages.syntax import text_of, walk
from judge.model.debugger import Debugger, Exercise
from judge.model.provided import USUAL_NODE_CLASSES, NodeClass
from judge.model.signature import first_call

_SPELLING = Spelling(
    declare="const {name} = {value};",
    listed=lambda _, items: f"[{items}]",
    show="console.dir({}, {{ depth: null }});",
)
_PROGRAM = """const fs = require("fs");

const INPUT = {input};

// The next file that is opened takes the place of standard input.
const path = `${{require("os").tmpdir()}}/input-${{process.pid}}`;
fs.writeFileSync(path, INPUT, {{ flag: "wx" }});
fs.closeSync(0);
fs.openSync(path, "r");
process.on("exit", () => fs.unlinkSync(path));
import({url});
"""
_CALLS = """{classes}
// Set breakpoints in the solution's own file.
const filename = {path};
Object.assign(globalThis, {{ require, module }});
require("vm").runInThisContext({source}, {{ filename }});

{{
  {statements}
}}
"""


@dataclass(frozen=True)
class Inspector(Debugger):
    node: str

    def plain_file(self, exercise: Exercise) -> str:
        return self._file(exercise, exercise.solution.path.absolute(), is_copy=False)

    def command(self, exercise: Exercise, folder: Path) -> list[str]:
        """The inspector takes no first commands, so it runs a copy with `debugger` in it."""
        script = exercise.solution.text
        is_module = exercise.interface is None and modules.is_module(script)
        copy, path = folder / ("solution.mjs" if is_module else "solution.js"), folder / "debug.cjs"
        script = modules.as_script(script) if exercise.interface else script
        source, at = script.encode(), _start_of_the_work(exercise, script)
        copy.write_bytes(source[:at] + b"debugger;" + source[at:])
        path.write_text(self._file(exercise, copy, is_copy=True), "utf-8")
        return ["env", "NODE_INSPECT_RESUME_ON_START=1", self.node, "inspect", str(path)]

    def _file(self, exercise: Exercise, path: Path, is_copy: bool) -> str:
        if (interface := exercise.interface) is None:
            return _PROGRAM.format(input=json.dumps(exercise.input), url=json.dumps(path.as_uri()))
        script = modules.as_script(exercise.solution.text)
        is_usable = is_copy or (exercise.is_whole_file and script == exercise.solution.text)
        source = 'require("fs").readFileSync(filename, "utf8")' if is_usable else json.dumps(script)
        callee = Callee.in_outline(outline_of(script), interface)
        statements = "\n  ".join(calling_statements(_SPELLING, callee, exercise))
        first = first_call(interface)
        classes = "".join(map(_class, filter(None, (*USUAL_NODE_CLASSES, first.node_class))))
        return _CALLS.format(
            classes=classes, source=source, path=json.dumps(str(path)), statements=statements
        )


def _class(nodes: NodeClass) -> str:
    defaults = {"number": "0", "flag": "false", "link": "null", "links": "[]"}
    parameters = ", ".join(f"{name} = {defaults[kind]}" for name, kind in nodes.fields.items())
    names = " = ".join(f"globalThis.{name}" for name in (*nodes.names, f"_{nodes.name}"))
    body = f"Object.assign(this, {{ {', '.join(nodes.fields)} }});"
    return f"{names} = function {nodes.name}({parameters}) {{\n  {body}\n}};\n"


def _start_of_the_work(exercise: Exercise, script: str) -> int:
    """Return the offset inside the body of the entry point, or that of a program's first step."""
    root, interface = parse(script), exercise.interface
    if interface is None:
        idle = ("comment", "hash_bang_line", "import_statement", "function_declaration")
        steps = (n for n in root.children if n.type not in idle and "use strict" not in text_of(n))
        return next((node.start_byte for node in steps), len(script.encode()))
    name = Callee.in_outline(outline_of(script), interface).names[interface.name]
    for node in walk(root):
        if text_of(node.child_by_field_name("name") or node.child_by_field_name("left")) == name:
            return next((n.start_byte + 1 for n in walk(node) if n.type == "statement_block"), 0)
    return 0
