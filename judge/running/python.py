"""Python as a language: compiles a solution, without running it, and finds its entry point."""

import ast
import marshal
import platform
import re
import sys
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from judge.hooks import hookimpl
from judge.model.job import Probe, Program
from judge.model.language import CompileError, Function, Language
from judge.model.problem import Problem
from judge.model.signature import Signature, Type
from judge.model.solution import Solution
from judge.model.values import count, shorten
from judge.running.python_probing import add_counters, add_pauses

_FILENAME = "<solution>"  # by which the worker knows the user's own frames
_ANY_ARITY = range(sys.maxsize)
_PYTHON_2 = re.compile(r"\bprint\s+[^\s(=]|\bexcept\s+[\w.]+\s*,\s*\w+\s*:|<>")


class Python:
    name = "python"
    suffixes: tuple[str, ...] = (".py", ".py3", ".python3")
    version = f"{platform.python_implementation()} {platform.python_version()}"

    def outline(self, solution: Solution) -> tuple[list[Function], str | None]:
        try:
            with _compiling(solution):
                return [function for _, function in _definitions(ast.parse(solution.source))], None
        except CompileError as error:
            names = re.findall(r"\bdef\s+(\w+)", "\n".join(solution.lines).replace("\0", ""))
            return [Function(name, _ANY_ARITY) for name in names], str(error)

    def prepare(self, solution: Solution, problem: Problem, probe: Probe | None = None) -> Program:
        with _compiling(solution):
            tree = ast.parse(solution.source)
            entry = _entry(tree, problem.signature)
            counters = add_counters(tree) if probe is Probe.COUNTS else 0
            if probe is Probe.TIME:
                add_pauses(tree)
            # From the source where possible: a long chain of `+` is too deep to compile as a tree.
            source = tree if probe else solution.source
            code = compile(source, _FILENAME, "exec", dont_inherit=True, optimize=0)
            return Program(marshal.dumps(code), entry, probe, counters)

    def starter(self, problem: Problem) -> str:
        signature = problem.signature
        parameters = "".join(f", {name}: {_hint(t)}" for name, t in signature.parameters.items())
        notes = [problem.title, "", *textwrap.wrap(problem.statement, 96), ""]
        notes += [f"- {constraint.text}" for constraint in problem.constraints]
        comment = "".join(f"# {line}".rstrip() + "\n" for line in "\n".join(notes).splitlines())
        return (
            f"# problem: {problem.id}\n{comment}\n\n"
            "class Solution:\n"
            f"    def {signature.name}(self{parameters}) -> {_hint(signature.returns)}:\n"
            "        raise NotImplementedError\n"
        )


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


def _entry(tree: ast.Module, signature: Signature) -> str:
    """The name under which the file defines the problem's function."""
    definitions = list(_definitions(tree))
    # The last definition counts, and one in `Solution` comes before any other.
    definitions.sort(key=lambda definition: definition[0] == "Solution")
    named = [function for _, function in definitions if function.is_named(signature)]
    if fitting := [function for function in named if function.fits(signature)]:
        return fitting[-1].name
    arguments = (
        f"{count(len(signature.parameters), 'argument')} ({', '.join(signature.parameters)})"
    )
    if named:
        raise CompileError(f"{named[-1].name} must take {arguments}, after self if it is a method")
    message = f"no entry point: define {signature.name} with {arguments}, in class Solution or bare"
    if others := {f.name for _, f in definitions if f.fits(signature) and f.name[0] != "_"}:
        message += f"; if {' or '.join(sorted(others)[:5])} is meant, rename it"
    raise CompileError(message)


def _definitions(node: ast.AST, owner: str | None = None) -> Iterator[tuple[str | None, Function]]:
    """The functions outside any other function, each with the name of its class."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield owner, Function(child.name, _arity(child, is_method=owner is not None))
        elif isinstance(child, ast.Assign):  # `findWords = trie_search`
            for target in child.targets:
                if isinstance(target, ast.Name) and _may_be_function(child.value):
                    yield owner, Function(target.id, _ANY_ARITY)
        elif isinstance(child, ast.ClassDef):
            yield from _definitions(child, child.name)
        elif isinstance(child, ast.If | ast.Try):
            yield from _definitions(child, owner)


def _may_be_function(value: ast.expr) -> bool:
    return isinstance(value, ast.Name | ast.Attribute | ast.Lambda | ast.Call)


def _arity(function: ast.FunctionDef, is_method: bool) -> range:
    arguments = function.args
    static = any(ast.unparse(name) == "staticmethod" for name in function.decorator_list)
    most = len(arguments.posonlyargs) + len(arguments.args) - (is_method and not static)
    return range(most - len(arguments.defaults), sys.maxsize if arguments.vararg else most + 1)


def _hint(kind: Type) -> str:
    if kind.item:
        return f"list[{_hint(kind.item)}]"
    return {"long": "int", "char": "str"}.get(kind.name, kind.name)
