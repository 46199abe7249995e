"""The kinds of fault that only the rounds after the first 200 inputs find."""

from itertools import combinations, islice, product
from random import Random

import pytest

from judge.inputs.blueprints.crossing import all_pairs
from judge.inputs.tiny import tiny_inputs
from judge.judging.spec import ProblemSpec
from judge.model.verdict import Verdict
from judge.search import further_inputs, run_schedule
from judge.workspace.workspace import Workspace


@pytest.fixture(autouse=True)
def without_time_budgets(monkeypatch):
    monkeypatch.setattr(run_schedule, "_SMALL_INPUTS_S", 1000)
    monkeypatch.setattr(run_schedule, "_MAX_SMALL_INPUTS_S", 1000)
    monkeypatch.setattr(further_inputs, "_MAX_BUILDING_S", 1000)


def write_problem(workspace, parameters, lines, reference, example):
    names = ", ".join(each.partition(":")[0] for each in parameters)
    workspace.write(
        "cases/f/problem.yaml",
        f"""
        signature: "f({", ".join(parameters)}) -> int"
        constraints: {lines}
        reference: plain.py
        """,
    )
    workspace.write("cases/f/cases.yaml", f"- {{input: {example}}}")
    workspace.write("solutions/f/plain.py", f"def f({names}): return {reference}")
    return names


LIST = "1 <= a.length <= 50"
FAULTS = {
    "one tiny input": (
        ["a: list[int]", "k: int"],
        [LIST, "1 <= a[i] <= 10^9", "1 <= k <= 10^9"],
        [[5], 5],
        "(a, k) == ([2, 1, 1, 2], 2)",
    ),
    "one number at its end and another near zero": (
        ["x: int", "y: int", "z: int"],
        ["-10^9 <= x, y, z <= 10^9"],
        [5, 5, 5],
        "(x, z) == (-10**9, -1)",
    ),
    "one list at its top and another at its bottom": (
        ["a: list[int]", "b: list[int]"],
        [LIST, "b.length == a.length", "1 <= a[i], b[i] <= 10^9"],
        [[5], [5]],
        "len(a) > 8 and min(a) > 10**9 - 5 and b == sorted(b) and b[0] < b[-1] < 200",
    ),
    "values of a middling scale": (
        ["a: list[int]", "k: int"],
        [LIST, "1 <= a[i] <= 10^9", "1 <= k <= 10^4"],
        [[5], 5],
        "len(set(a)) > 7 and 20 <= min(a) and max(a) <= 200 and 30 < k < 400",
    ),
    "a target that is the total": (
        ["a: list[int]", "k: int"],
        [LIST, "1 <= a[i] <= 1000", "1 <= k <= 10^9"],
        [[5], 5],
        "len(set(a)) > 4 and k == sum(a) > 100",
    ),
    "a number inside a text": (
        ["s: str"],
        ["1 <= s.length <= 30", "s consists of digits and '.'"],
        ["192.168.17.41"],
        "s.count('.') == 3 and s.startswith('192.168.') and {'0', '00', '256'} & {*s.split('.')}",
    ),
}


@pytest.mark.parametrize(("parameters", "lines", "example", "fault"), FAULTS.values(), ids=FAULTS)
def test_a_kind_of_input_is_reached(workspace, parameters, lines, example, fault):
    names = write_problem(workspace, parameters, lines, "0", example)
    result = workspace.judge(f"def f({names}): return 1 if {fault} else 0", generated=None)
    assert (result.verdict, result.certain) == (Verdict.WA, True)


@pytest.fixture
def total(workspace):
    write_problem(workspace, ["a: list[int]"], [LIST, "-99 <= a[i] <= 99"], "sum(a)", [[1]])
    return workspace


RIGHT = "def f(a): return sum(a[::-1])"


@pytest.mark.parametrize("asked", [30, 200, 700])
def test_a_number_that_is_asked_for_is_kept_to(total, asked):
    assert total.judge(RIGHT, generated=asked).generated == asked


def test_a_file_and_a_seed_get_the_same_inputs_with_or_without_the_cache(total, monkeypatch):
    counts = [total.judge(RIGHT, generated=None).generated for _ in range(2)]
    monkeypatch.setenv("XDG_CACHE_HOME", str(total.path / "another cache"))
    assert counts == [total.judge(RIGHT, generated=None).generated] * 2
    assert counts[0] > 1000


def test_a_slow_solution_gets_no_further_rounds(total, monkeypatch):
    monkeypatch.setattr(run_schedule, "_MAX_SMALL_INPUTS_S", 0)
    assert 25 <= total.judge(RIGHT, generated=None).generated < 200


def test_tiny_inputs_are_all_there_once_and_the_least_come_first(workspace):
    write_problem(
        workspace, ["a: list[int]"], ["1 <= a.length <= 3", "-1 <= a[i] <= 2"], "0", [[1]]
    )
    catalog = Workspace(workspace.path).catalog
    domain = ProblemSpec(catalog, catalog.problem("f")).domain
    listed = [tuple(each["a"]) for each in islice(tiny_inputs(domain), 1000)]
    every = [items for length in (1, 2, 3) for items in product(range(-1, 3), repeat=length)]
    assert (listed[0], sorted(listed)) == ((0,), sorted(every))


@pytest.mark.parametrize("seed", range(3))
def test_every_two_levels_meet_in_far_fewer_rows_than_all_combinations(seed):
    factors = {name: range(count) for name, count in zip("abcde", [6, 5, 5, 4, 1], strict=True)}
    rows = list(all_pairs(factors, Random(seed)))
    for one, other in combinations(factors, 2):
        assert {(row[one], row[other]) for row in rows} == {*product(factors[one], factors[other])}
    assert len(rows) < 50
