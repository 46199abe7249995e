"""Java under jdb."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from judge.languages.java import compiling, source
from judge.languages.java.flags import Flags
from judge.languages.java.jdk import Jdk
from judge.languages.java.outline import main_classes, outline_of, parse
from judge.languages.java.provided import provided_source
from judge.languages.plain_calls import Callee, Spelling, calling_statements
from judge.model.debugger import Debugger, Exercise
from judge.model.errors import JudgeError
from judge.model.files import unpack
from judge.model.language import CompileError
from judge.model.signature import ClassSignature, first_call

_DEBUG = """

// All above is a copy of the solution, in which each line has its own number.
class Debug {{
    public static void main(String[] arguments) throws Throwable {{
        {statements}
    }}

    static void show(Object answer) {{
        String text = java.util.Arrays.deepToString(new Object[] {{answer}});
        System.out.println(text.substring(1, text.length() - 1));
    }}
}}
"""
_MAX_ARGUMENTS = 20_000  # A method has at most 65,535 bytes of code.
_PIECE = 10_000  # A string in a class file has at most 65,535 bytes.


def _listed(type: str, items: str) -> str:
    return f"new {type}{{{items}}}" if "[" in type else f"new ArrayList<>(Arrays.asList({items}))"


_SPELLING = Spelling(declare="{type} {name} = {value};", listed=_listed, show="show({});")


@dataclass(frozen=True)
class Jdb(Debugger):
    jdk: Jdk
    flags: Flags

    def plain_file(self, exercise: Exercise) -> str:
        return self._file_and_entry(exercise)[0]

    def command(self, exercise: Exercise, folder: Path) -> list[str]:
        assert self.jdk.compiler_jvm
        if not (jdb := self.jdk.compiler_jvm.home / "bin/jdb").exists():
            raise JudgeError("jdb is missing; install a whole JDK, or give --write")
        text, entry = self._file_and_entry(exercise)
        lines = exercise.solution.lines
        classes = compiling.compile_solution(self.jdk, self.flags, text, [], lines, "").files
        # jdb reads its first commands from this file in the user's home.
        own = {"Solution.java": text.encode(), ".jdbrc": f"stop in {entry}\nrun\n".encode()}
        unpack(classes | own, folder)
        paths = ":".join(map(str, [folder, *self.flags.class_path]))
        options = [f"-J-Duser.home={folder}", "-sourcepath", str(folder), "-classpath", paths]
        return [str(jdb), *options, "Debug"]

    def _file_and_entry(self, exercise: Exercise) -> tuple[str, str]:
        solution, interface, input = exercise.solution, exercise.interface, exercise.input
        if interface is None:
            if not (classes := main_classes(parse(solution.text), solution.path.stem)):
                raise CompileError("no entry point: define public static void main(String[] args)")
            pieces = [json.dumps(input[at : at + _PIECE]) for at in range(0, len(input), _PIECE)]
            statements = [
                f'String input = String.join("", {", ".join(pieces or [json.dumps("")])});',
                'System.setIn(new java.io.ByteArrayInputStream(input.getBytes("UTF-8")));',
                f"{classes[0].replace('$', '.')}.main(arguments);",
            ]
            return _whole(source.as_program(solution.text), statements, ""), f"{classes[0]}.main"
        if len(input) > _MAX_ARGUMENTS:
            raise JudgeError("this input is too large for a Java method; give a smaller --input")
        text = source.as_callable(solution.text)
        outline, is_class = outline_of(text), isinstance(interface, ClassSignature)
        first = first_call(interface)
        callee = Callee.in_outline(outline, interface)
        statements = calling_statements(_SPELLING, callee, exercise)
        entry = f"{callee.owner}.{'<init>' if is_class else callee.names[first.name]}"
        return _whole(text, statements, provided_source(first, outline.outermost_names)), entry


def _whole(text: str, statements: list[str], provided: str) -> str:
    """Add the main class, and a copy of each class of the judge's own that the text uses."""
    text = text.replace(source.JAVAFX_IMPORT, "") + _DEBUG.format(
        statements="\n        ".join(statements)
    )
    text += provided
    for path in sorted([*compiling.NODES.rglob("*.java"), *compiling.LIBRARY.rglob("*.java")]):
        if re.search(rf"\b{path.stem}\b", text) and not re.search(
            rf"(?m)^[^*/\n]*class {path.stem}\b", text
        ):
            own = re.sub(r"(?m)^(?:package|import) .*\n|^public ", "", path.read_text("utf-8"))
            text += f"\n{own}"
    return text
