"""Languages that `judge.yaml` defines or configures. A shell stands in for a compiler."""

import pytest

from judge.workspace.workspace import Workspace

SHELL = """
languages:
  Shell:
    suffixes: "*.SH"
    compile: tools/build\xa0{source} {binary}
    run: [sh, "{binary}", "{memory}"]
    comment: "#"
    out-of-memory: no room (left)
"""


@pytest.fixture
def shell(workspace):
    workspace.write("judge.yaml", SHELL)
    workspace.write("cases/p/problem.yaml", "limits: {time: 5s, memory: 100MB}")
    workspace.write("cases/p/1.in", "5\n")
    workspace.write("cases/p/1.out", "105\n")
    compiler(workspace, 'cp "$1" "$2"')
    return workspace


def compiler(workspace, script):
    workspace.write("tools/build", f"#!/bin/sh\n{script}\n").chmod(0o700)


@pytest.mark.parametrize(
    ("source", "verdict"),
    [("read n; echo $((n + $1))", "AC"), ("echo 'no room (left)' >&2; exit 1", "MLE")],
)
def test_a_program_is_judged_by_the_commands(shell, source, verdict):
    result = shell.judge(f"# problem: p\n{source}", "sh")
    assert (result.verdict, result.language) == (verdict, "shell"), result.message


def test_a_file_is_compiled_once_until_the_compiler_changes(shell):
    log = shell.path / "log"
    compiler(shell, f'echo >> {log}; cp "$1" "$2"')
    assert [shell.judge("echo 105", "sh", problem="p").verdict for _ in range(2)] == ["AC", "AC"]
    assert log.read_text() == "\n"
    compiler(shell, 'echo "$1:1: not today"; exit 1')
    result = shell.judge("echo 105", "sh", problem="p")
    assert (result.verdict, result.message) == ("CE", "line 1: not today\n    echo 105")


def test_it_may_take_a_suffix_from_a_built_in_language(workspace):
    workspace.write("judge.yaml", "languages:\n  mine:\n    suffix: .c\n    run: sh {source}")
    assert Workspace(workspace.path).languages.of(workspace.path / "a.c").name == "mine"


@pytest.mark.parametrize(
    ("suffix", "settings", "message"),
    [
        ("c", "c: {compiler: absent}", "C needs absent; install it (apt install gcc)"),
        ("rs", "rust: {compiler: absent}", "Rust needs absent; install it (apt install rustc)"),
        ("go", "go: {compiler: absent}", "Go needs absent; install it (apt install golang-go)"),
        ("pypy", "pypy: {runtime: absent}", "PyPy needs absent; install it (apt install pypy3)"),
        ("ts", "ts: {compiler: absent}", "TypeScript needs absent; install it (npm install"),
        (
            "x",
            "languages: {X: {suffixes: .x, run: 'absent {source}', install: apt install x}}",
            "X needs absent; install it (apt install x)",
        ),
    ],
)
def test_a_missing_tool_is_named_with_how_to_install_it(shell, needs, suffix, settings, message):
    needs("js")
    shell.write("judge.yaml", settings)
    outcome = shell.command("run", shell.write(f"a.{suffix}", "main"), "--problem=p")
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ("x: {suffixes: .x}", ":2: x has no 'run'; add a line such as"),
        ("x: {run: x}", ":2: x has no 'suffixes'"),
        ("x:\n    suffixes: .x\n    run: x {sorce}", ":4: '{sorce}' is unknown; did you mean"),
        ("x:\n    suffixes: .x\n    run: x 'y", ":4: a quote in the run is never closed"),
        ("x: {suffixes: .x, run: x, compil: y}", "did you mean 'compile'?"),
        ("golang: {suffixes: .x, run: x}", ":2: there is a language 'golang' already"),
        ("a b: {suffixes: .x, run: x}", ":2: 'a b' cannot name a language"),
    ],
)
def test_a_bad_definition_is_refused_with_its_line(workspace, definition, message):
    workspace.write("judge.yaml", f"languages:\n  {definition}")
    outcome = workspace.command("list")
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err
