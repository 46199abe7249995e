"""What every failure shows, from `run` too."""

import pytest

from judge.explaining.causes import causes_of
from judge.formats.signatures import parse_function
from judge.model.case import Case
from judge.model.job import Run
from judge.model.problem import Problem
from judge.model.result import Attempt
from judge.model.verdict import Verdict
from judge.tasks.program import ProgramTask
from judge.values.binary_tree import BinaryTreeType


def report(small, problem, source, *options, suffix="py"):
    small.write(f"mine.{suffix}", source)
    return small.command("run", f"mine.{suffix}", "--problem", problem, *options).out


def test_a_tree_is_drawn():
    assert BinaryTreeType().drawing([30, 9, -2, None, None, 1, 7], "root") == (
        ".-30---.\n9    .--2-.\n     1    7"
    )


def test_a_failure_draws_its_tree_and_its_grid(small):
    assert "    root      .-3---.\n" in report(small, "depth", "def depth(root): return 0", "--all")
    out = report(small, "corners", "def corners(grid): return 0", "--all")
    assert "    grid       1  2  3\n              40  5  6\n" in out


def test_each_call_to_a_class_has_a_line(small):
    source = "class Tally:\n def __init__(s, x): pass\n def add(s, x): pass\n def best(s): return 1"
    lines = [line.strip() for line in report(small, "tally", source, "--all").splitlines()]
    assert lines[4:7] == ["calls      1  Tally(1)", "2  add(5)", "3  best() -> 1, not 5"]


CRASHES = {
    "py": ("def above(nums, k):\n  i = 0\n  return nums[i + 99] + len(str(k))", "nums = ["),
    "cpp": (
        "int above(vector<int>& nums, int k) {\n int i = 0;\n return nums.at(i + 99) + k; }",
        "",
    ),
    "java": (
        "int above(int[] nums, int k) {\n int i = 0;\n return nums[i + 99] + k; }",
        "nums = [",
    ),
}


@pytest.mark.parametrize("suffix", CRASHES)
def test_a_crash_shows_the_variables_of_its_line(small, needs, suffix):
    needs(suffix)
    source, nums = CRASHES[suffix]
    out = report(small, "above", source, "--generated=0", suffix=suffix)
    assert f"where     {nums or 'nums = (size 5)'}" in out
    assert "  i = 0\n              k = 4\n" in out


def test_values_that_may_be_a_deeper_calls_are_not_shown(small, needs):
    needs("java")
    source = "int above(int[] a, int k) {\n return k > 6 ? 0 : above(a, k + 1) + a[k - 5]; }"
    out = report(small, "above", source, "--generated=0", suffix="java")
    assert ("line 2 in above" in out, "where" in out) == (True, False)


def test_showing_a_variable_runs_none_of_the_solutions_code(small):
    source = """
        class Endless(list):
            def __repr__(self):
                while True: pass
            __iter__ = __len__ = __repr__
        def above(nums, k):
            odd = Endless([1])
            return odd[k]
        """
    assert "where     odd = [1]" in report(small, "above", source, "--generated=0")


@pytest.mark.parametrize(
    ("expected", "actual", "cause"),
    [
        ("2182618128", "-2112349168", "differ by exactly 2^32"),
        ("5 12884901890", "5 2", "differ by a multiple of 2^32"),
        ("5", "1000000012", "exactly the modulus 1000000007: the last step is not reduced"),
        ("10004", "-3", "exactly the modulus 10007: a negative remainder"),
        ("123456789012345677", "123456789012345680", "through a float"),
        ("1 2 3", "0 1 2", "one too small"),
        ("1 2 7", "7 1 2", "in another order"),
        ("1 2", "[1, 2]", "printed as a list"),
        ("ab", "a b", "the spaces between them"),
        ("3\n4\n", "3\ndp 1 2\n4\n", "`dp 1 2`: a stray print"),
        ("5", "6", None),
        ("001", "1", None),
        ("0 1", "1 0", None),
        ("Yes\nNo\n", "No\nYes\n", None),
        ("1000000012", "5", None),
    ],
)
def test_a_plain_cause_is_named_only_where_the_answer_shows_it(expected, actual, cause):
    problem = Problem("p", None, "", ProgramTask(), statement="Print it modulo 10007.")
    failure = Attempt(Case("one", {}, expected), Run(answers=(actual,)), Verdict.WA)
    assert [cause in each for each in causes_of(failure, problem)] == [True] * bool(cause)


def test_an_overflow_in_a_returned_list_is_named():
    problem = Problem("p", None, "", parse_function("f(n: int) -> list[long]"))
    failure = Attempt(Case("one", {}, [1, 2**32]), Run(answers=([1, 0],)), Verdict.WA)
    assert causes_of(failure, problem) == (
        "0 and 4294967296 differ by exactly 2^32: a 32-bit integer overflows",
    )


def test_a_failing_example_is_shrunk_unless_it_was_chosen(small):
    source = "def above(nums, k): return sum(nums)"
    result = small.judge(source)
    assert (len(result.counterexample.input["nums"]), result.certain) == (1, True)
    assert [case.verdict for case in result.cases] == ["WA"]
    chosen = small.judge(source, cases=(small.path / "cases/above/cases.yaml",))
    assert chosen.counterexample.input["nums"] == [5, 1, 9, 7, 3]


def test_an_example_that_the_reference_fails_too_is_not_shrunk(small):
    small.write("solutions/above/right.py", "def above(nums, k): return 1")
    result = small.judge("def above(nums, k): return 0")
    assert (result.verdict, result.counterexample.expected) == ("WA", 21)


@pytest.mark.parametrize(
    ("problem", "source", "input"),
    [
        (
            "above",
            "def above(nums, k):\n for i in range(2000): print('step', i)\n return 0",
            "[1]\n0",
        ),
        ("evens", "for i in range(2000): print('step', i)", "1\n2"),
    ],
)
def test_input_shows_every_print(small, problem, source, input):
    out = report(small, problem, source, "--input", input)
    assert all(f"step {i}\n" in out for i in range(2000))


def test_run_never_shows_a_fix(small):
    source = "def above(nums, k): return sum(x for x in nums if x >= k)"
    out = report(small, "above", source, "--json=report.json")
    assert out.startswith("WA")
    assert "x > k" not in out + (small.path / "report.json").read_text()
