"""Which Python files run on PyPy."""

import pytest

from judge.workspace.workspace import Workspace

SUBMISSION, OWN = "p/submissions/accepted/a.py", "a.py"
SHEBANG = "#!/usr/bin/env pypy3\n"


@pytest.fixture
def package(workspace, needs):
    needs("pypy")
    workspace.write("p/problem.yaml", "limits: {time_limit: 5}")
    workspace.write("p/data/secret/1.in", "")
    workspace.write("p/data/secret/1.ans", "pypy")
    return workspace


@pytest.mark.parametrize(
    ("name", "start", "settings", "language"),
    [
        (SUBMISSION, "", "", "pypy"),
        (SUBMISSION, "", "pypy: {preferred: false}", "python"),
        (SUBMISSION, "", "pypy: {runtime: absent}", "python"),
        (SUBMISSION, "import os, sortedcontainers\n", "", "python"),
        (SUBMISSION, "def f():\n    from numpy.linalg import det\n", "", "python"),
        (OWN, "", "", "python"),
        (OWN, "", "pypy: {preferred: true}", "pypy"),
        (OWN, SHEBANG, "", "pypy"),
        (OWN, SHEBANG, "pypy: {runtime: absent}", "python"),
    ],
)
def test_which_python_runs_a_program(package, name, start, settings, language):
    package.write("judge.yaml", settings)
    path = package.write(name, f"{start}import sys; print(sys.implementation.name)")
    (result,) = package.run(path, problem=str(package.path / "p") if name == OWN else None)
    assert (result.language, result.verdict) == (language, "AC" if language == "pypy" else "WA")


def test_a_submission_that_pypy_cannot_parse_runs_on_the_judges_python(package):
    refusing = '[ "$1" = -S ] && echo "a.py:1: too new" && exit 1\necho old'
    package.write("tools/pypy", f"#!/bin/sh\n{refusing}\n").chmod(0o700)
    package.write("judge.yaml", "pypy: {runtime: tools/pypy}")
    assert Workspace(package.path).languages.named("pypy").version == "old"
    (result,) = package.run(package.write(SUBMISSION, "print('pypy')"))
    assert (result.language, result.verdict) == ("python", "AC")


def test_pypy_is_found_behind_a_version_managers_shim(package):
    choice = package.write("tools/choice", "pypy3")
    package.write("tools/shim", f'#!/bin/sh\nexec "$(cat {choice})" "$@"\n').chmod(0o700)
    package.write("judge.yaml", "pypy: {runtime: tools/shim}")
    (result,) = package.run(package.write(SUBMISSION, "print('pypy')"))
    assert (result.language, result.verdict) == ("pypy", "AC"), result.message


def test_the_choice_is_told_once(package):
    package.write(SUBMISSION, "print('pypy')")
    package.write("p/submissions/accepted/b.py", "print('pypy')")
    assert package.command("run", "p").err.count("Python programs run on PyPy") == 1


def test_a_function_stays_on_the_judges_python(add):
    add.write("judge.yaml", "pypy: {preferred: true}")
    result = add.judge("def add(a, b): return a + b")
    assert (result.language, result.verdict) == ("python", "AC")
