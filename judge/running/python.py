"""Python as a language: compiles a solution, without running it, and finds its entry point."""

import ast
import marshal
import platform
import re
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from judge.hooks import hookimpl
from judge.model.job import Probe, Program
from judge.model.language import CompileError, Function, Language
from judge.model.problem import Problem
from judge.model.signature import ANY_NAME, Signature, Type
from judge.model.solution import Solution
from judge.model.values import Value, shorten
from judge.running.python_entry import ANY_ARITY, definitions, entry_of
from judge.running.python_probing import add_counters, add_pauses

_FILENAME = "<solution>"  # by which the worker knows the user's own frames
_PYTHON_2 = re.compile(r"\bprint\s+[^\s(=]|\bexcept\s+[\w.]+\s*,\s*\w+\s*:|<>")


class Python:
    name = "python"
    suffixes: tuple[str, ...] = (".py", ".py3", ".python3")
    version = f"{platform.python_implementation()} {platform.python_version()}"

    def outline(self, solution: Solution) -> tuple[list[Function], str | None]:
        try:
            with _compiling(solution):
                return [function for _, function in definitions(ast.parse(solution.source))], None
        except CompileError as error:
            names = re.findall(
                r"\b(?:def|class)\s+(\w+)", "\n".join(solution.lines).replace("\0", "")
            )
            return [Function(name, ANY_ARITY) for name in names], str(error)

    def prepare(self, solution: Solution, problem: Problem, probe: Probe | None = None) -> Program:
        with _compiling(solution):
            tree = ast.parse(solution.source)
            entry = entry_of(tree, problem.signature)
            counters = add_counters(tree) if probe is Probe.COUNTS else 0
            if probe is Probe.TIME:
                add_pauses(tree)
            # From the source where possible: a long chain of `+` is too deep to compile as a tree.
            source = tree if probe else solution.source
            code = compile(source, _FILENAME, "exec", dont_inherit=True, optimize=0)
            return Program(marshal.dumps(code), entry, probe, counters, _shapes(problem.signature))

    def starter(self, problem: Problem) -> str:
        signature = problem.signature
        notes = [problem.title, "", *textwrap.wrap(problem.statement, 96), ""]
        notes += [f"- {constraint.text}" for constraint in problem.constraints]
        comment = "".join(f"# {line}".rstrip() + "\n" for line in "\n".join(notes).splitlines())
        if signature.methods:
            owner = signature.name
            stubs = [
                _stub("__init__" if n == owner else n, m) for n, m in signature.methods.items()
            ]
        else:
            owner = "Solution"
            stubs = [_stub("solve" if signature.name == ANY_NAME else signature.name, signature)]
        return f"# problem: {problem.id}\n{comment}\n\nclass {owner}:\n" + "\n".join(stubs)


@hookimpl
def judge_languages() -> list[Language]:
    return [Python()]


@contextmanager
def _compiling(solution: Solution) -> Iterator[None]:
    if solution.source.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise CompileError("the file is UTF-16, which Python cannot read; save it as UTF-8")
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        if error.lineno and error.lineno <= len(solution.lines):
            line = solution.lines[error.lineno - 1].strip()
            if _PYTHON_2.search(line):
                message += " (this is Python 2; port the file to Python 3)"
            message = f"line {error.lineno}: {message}\n    {shorten(line, 120)}"
        raise CompileError(message) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise CompileError(f"Python cannot compile it: {error or 'too deeply nested'}") from None


def _shapes(signature: Signature) -> Value:
    """What `worker/python_shapes.py` needs to know, or None for a plain function."""
    kinds = [*signature.parameters.values(), signature.returns]
    has_nodes = any(k.innermost.item or k.innermost.name == "TreeRef" for k in kinds)
    if not (signature.methods or signature.changes or has_nodes):
        return None
    return {
        name: (
            [*map(str, method.parameters.values())],
            str(method.returns),
            [*method.parameters].index(method.changes) if method.changes else None,
        )
        for name, method in (signature.methods or {"": signature}).items()
    }


def _stub(name: str, method: Signature) -> str:
    parameters = "".join(f", {name}: {_hint(t)}" for name, t in method.parameters.items())
    returns = "None" if method.changes else _hint(method.returns)
    return f"    def {name}(self{parameters}) -> {returns}:\n        raise NotImplementedError\n"


def _hint(kind: Type) -> str:
    if kind.item:
        return f"list[{_hint(kind.item)}]" if kind.name == "list" else f"{kind} | None"
    return {"long": "int", "char": "str", "TreeRef": "TreeNode"}.get(kind.name, kind.name)
