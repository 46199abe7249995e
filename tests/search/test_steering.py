"""What a hunt learns from the solution, what hypothesis does, and when a hunt is of no use."""

from collections import Counter

import pytest

from judge.judging.spec import ProblemSpec
from judge.model.options import Options
from judge.search.plan import Plan
from judge.search.sources.guide import _branches
from judge.search.sources.request import Request
from judge.search.sources.strategy import drawn_by_hypothesis
from judge.search.stress import stress
from judge.workspace.workspace import Workspace


def write_problem(workspace, lines, reference=None):
    workspace.write(
        "cases/score/problem.yaml",
        f"""
        signature: "score(a: list[int]) -> int"
        constraints: {lines}
        {"reference: plain.py" if reference else ""}
        """,
    )
    workspace.write("cases/score/cases.yaml", "- {input: [[0, 0, 0, 0, 0, 0, 0]]}")
    if reference:
        workspace.write("solutions/score/plain.py", reference)


def spec_of(workspace):
    catalog = Workspace(workspace.path).catalog
    return ProblemSpec(catalog, catalog.problem("score"))


def draw_with_hypothesis(spec, count, seed):
    return [each.input for each in drawn_by_hypothesis(Request(spec, tries=count, seed=seed))]


def test_a_new_branch_leads_to_a_deep_fault(workspace):
    """One input in 78,125 gets past every test."""
    write_problem(workspace, ["a.length == 7", "0 <= a[i] <= 4"])
    gates = "".join(
        f"    if a[{index}] != {item}: return 0\n" for index, item in enumerate("3140241")
    )
    result = workspace.stress(f"def score(a):\n{gates}    return 1 // 0", max_inputs=12_000)
    assert result.counterexample.input == {"a": [3, 1, 4, 0, 2, 4, 1]}
    assert "near a rare input" in result.failures[0].case.name


def test_a_rare_answer_leads_to_a_deep_fault(workspace):
    """Neither solution has a branch or a loop of its own, so only the answers tell."""
    matches = "sum(map(eq, a, b'\\3\\1\\4\\0\\2\\4\\1'))"
    write_problem(
        workspace, ["a.length == 7", "0 <= a[i] <= 4"], f"def score(a): return 2 ** {matches}"
    )
    result = workspace.stress(f"def score(a): return 2 ** {matches} % 128", max_inputs=12_000)
    assert result.counterexample.input == {"a": [3, 1, 4, 0, 2, 4, 1]}
    assert "near a rare input" in result.failures[0].case.name


def test_the_greatest_answer_is_climbed_to(workspace):
    """All the answers have seven bits, so none is of a rare kind."""
    score = "sum(map(eq, a, b'\\3\\1\\4\\0\\2\\4\\1')) + 64"
    write_problem(workspace, ["a.length == 7", "0 <= a[i] <= 4"], f"def score(a): return {score}")
    result = workspace.stress(f"def score(a): return min({score}, 70)", max_inputs=12_000)
    assert result.counterexample.input == {"a": [3, 1, 4, 0, 2, 4, 1]}


@pytest.mark.parametrize("start", [0, 1], ids=["C++", "Python"])
def test_a_branch_that_never_ran_is_told_from_one_that_did(start):
    never, *others = (kind for _, kind in _branches(list(range(start, 200))))
    assert never not in others


def test_hypothesis_chooses_the_values(workspace):
    """It starts from the simplest input and favours small numbers, which even chances would not."""
    write_problem(workspace, ["1 <= a.length <= 10^5", "-10^9 <= a[i] <= 10^9"])
    inputs = draw_with_hypothesis(spec_of(workspace), 60, seed=0)
    assert inputs == draw_with_hypothesis(spec_of(workspace), 60, seed=0)
    assert (len(inputs), inputs[0]) == (60, {"a": [0]})
    is_small = Counter(abs(item) < 10**5 for input in inputs for item in input["a"])
    assert min(is_small[True], is_small[False]) > 5


@pytest.mark.parametrize("slow", [False, True])
def test_a_hunt_that_tries_only_the_stored_cases_is_no_pass(workspace, slow):
    write_problem(workspace, ["7 <= a.length <= 50", "0 <= a[i] <= 10^9"])
    workspace.write(
        "cases/score/problem.py",
        """
        seen = []

        def judge_validate(input):
            seen.append(input["a"])
            return None if input["a"] is seen[0] else "only the example is legal"
        """,
    )
    result = workspace.stress("def score(a): return 0", slow=slow)
    assert result.verdict == "JE"
    assert result.message.startswith("only the stored cases were tried")


@pytest.mark.parametrize("slow", [False, True])
def test_a_hunt_with_no_time_stops_after_its_first_generated_inputs(workspace, monkeypatch, slow):
    monkeypatch.setattr("judge.search.effort.GRACE_S", 600)
    write_problem(workspace, ["1 <= a.length <= 1000", "0 <= a[i] <= 10^9"])
    found = Workspace(workspace.path)
    target = workspace.target(found, "a.py", "def score(a): return 0")
    result = stress(found, target, Plan(seconds=1e-9, slow=slow), Options(jobs=1))
    assert result.verdict == "AC"
    assert 1 < result.generated <= 31
