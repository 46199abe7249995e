"""A failure's report shows its cause."""

from dataclasses import replace
from pathlib import Path

import pytest

from judge.grading.tokens import Leniency, difference
from judge.model.errors import case_location
from judge.reports.failures import evidence


def report(workspace, source, expected, input=""):
    workspace.write("test/one.in", input)
    workspace.write("test/one.out", expected)
    workspace.write("main.py", source)
    return workspace.command("run", "main.py", "--cases=test").out


def test_long_outputs_are_shown_around_their_first_difference(workspace):
    lines = "".join(f"{number}\n" for number in range(1, 41))
    shown = report(workspace, "for n in range(1, 41): print(n + 100 * (n == 21))", lines)
    expected, got = shown.split("    got ")
    assert "line 21: 21\n" in expected
    assert "line 20: 20\n" in got
    assert "line 21: 121\n" in got


def test_long_answers_are_shown_around_their_first_difference(workspace):
    workspace.write("cases/p/problem.yaml", 'signature: "zeros(n: int) -> list[int]"')
    workspace.write("cases/p/cases.yaml", f"- {{input: [999], expected: {[0] * 999}}}")
    workspace.write("mine.py", "def zeros(n): return [77 * (i == 500) for i in range(n)]")
    (got,) = [
        line for line in workspace.command("run", "mine.py").out.split("\n") if " got " in line
    ]
    assert ",0,77,0," in got


def test_a_float_that_differs_in_its_last_digits_suggests_a_tolerance(workspace):
    assert "--tolerance 1e-6" in difference("0.3333333", "0.333333", Leniency())
    assert "--tolerance" not in difference("0.3", "0.4", Leniency())
    assert "--tolerance" not in difference("1000000000", "1000000001", Leniency())
    workspace.write("cases/p/problem.yaml", 'signature: "f() -> float"\ncompare: exact')
    workspace.write("cases/p/cases.yaml", "- {input: [], expected: 0.3}")
    assert "--tolerance 1e-9" in workspace.judge("def f(): return 0.1 + 0.2").message


def test_a_long_number_is_compared_in_linear_time():
    digits = "1" * 2_000_000  # A quadratic comparison would take a day.
    assert difference("1.5", f"{digits}-1", Leniency(1e-6, 1e-6))


@pytest.mark.parametrize(
    ("source", "expected", "input", "cause"),
    [
        ("print(1, 2)", "1\u00a02", "", "answer holds an invisible character: non-breaking space"),
        ("print('1\\u200b')", "1", "", "output holds an invisible character: zero-width space"),
        ("print(int(input()))", "1", "1\u200b", "input holds an invisible character: zero-width"),
    ],
)
def test_an_invisible_character_is_named(workspace, source, expected, input, cause):
    assert cause in report(workspace, source, expected, input)


def test_an_installed_case_is_named_without_the_way_to_it():
    path = Path("/env/lib/site-packages/judge/_bundled/cases/add/cases.yaml")
    assert case_location(path, 3) == "bundled cases/add/cases.yaml:3"


def test_a_runs_note_is_shown_beside_a_pass(workspace):
    workspace.write("cases/p/problem.yaml", 'signature: "keys(n: int) -> list[int]"')
    workspace.write("cases/p/cases.yaml", "- {input: [1], expected: [1]}")
    workspace.write("mine.py", "def keys(n): return {0: n}.values()")
    outcome = workspace.command("run", "mine.py")
    assert (outcome.status, "LeetCode refuses that type" in outcome.out) == (0, True)


def test_a_long_token_is_shown_with_its_true_length():
    assert "(5,000 bytes)" in difference("7", "1" * 5000, Leniency())


def test_the_line_of_a_call_that_ended_too_late_is_not_called_a_traceback(workspace):
    workspace.write("cases/p/problem.yaml", 'signature: "f() -> int"\nlimits: {time: 0.2s}')
    workspace.write("cases/p/cases.yaml", "- {input: [], expected: 1}")
    result = workspace.judge("def f():\n    while True: pass")
    (failure,) = result.failures
    ended = replace(failure, run=replace(failure.run, stop=None))
    assert "while True" in dict(evidence(ended, result))["stopped"]
