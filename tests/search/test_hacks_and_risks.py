"""A hacker's inputs, and the notes on a pass that is at risk."""

import pytest

from judge.inputs.hostile_keys import against_two_pivots
from judge.model.verdict import Verdict

STATEMENT = """Different
{limit}: 0.5 seconds

Input
The first line contains an integer n (1 ≤ n ≤ 200000).
The second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 10^9).

Output
Print how many different numbers there are.

Example
Input
3
1 2 2
Output
2
"""
READ = "input(); a = input().split()\n"
CPP = """
#include <cstdio>
#include <unordered_set>
int main() {
    int n, x;
    std::unordered_set<int> seen;
    for (scanf("%d", &n); n-- && scanf("%d", &x);) seen.insert(x);
    printf("%zu", seen.size());
}
"""
HACKED = {
    "unordered_set": ("cpp", CPP),
    "a set": ("py", READ + "print(len(set(map(int, a))))"),
    "a dict": ("py", READ + "print(len({int(x): 0 for x in a}))"),
}


def judge(workspace, source, suffix="py", limit="time limit per test"):
    statement = workspace.write("statement.md", STATEMENT.format(limit=limit))
    return workspace.judge(source, suffix, statement=statement, generated=1)


@pytest.mark.parametrize("table", HACKED)
def test_on_codeforces_keys_that_collide_are_a_timeout(workspace, needs, table):
    suffix, source = HACKED[table]
    needs(suffix)
    result = judge(workspace, source, suffix)
    assert (result.verdict, result.certain) == (Verdict.TLE, True)
    assert result.failures[0].case.name == f"large input: keys that collide in {table}"
    assert "random number" in result.notes[-1]


def test_where_nobody_hacks_they_are_a_note(workspace, monkeypatch):
    monkeypatch.setattr("judge.search.hacking._NOTED_FACTOR", 0)
    result = judge(workspace, HACKED["a dict"][1], limit="Time limit")
    assert result.verdict is Verdict.AC
    assert "slower on keys that collide in a dict" in result.notes[-1]


def test_a_table_of_strings_is_safe(workspace):
    result = judge(workspace, READ + "print(len(set(a)))")
    assert (result.verdict, result.notes) == (Verdict.AC, ())


def test_the_order_against_java_makes_its_first_pivots_the_least_but_for_the_zigzag():
    items = against_two_pivots(100_000, 1, 10**9)
    step, middle = 12_500 + 1_562 + 1, 49_999
    assert [items[middle + n * step] for n in (-2, -1, 0, 1)] == sorted(items)[140:144]
    assert len(set(items)) > 99_000


SUM = """
#include <stdio.h>
int main(void) {{
    int n, x;  // It is not long.
    {0} total = 0;
    for (scanf("%d", &n); n-- && scanf("%d", &x);) total += x;
    printf("%d", total > 1 ? 2 : 1);
}}
"""


@pytest.mark.parametrize(("kind", "is_noted"), [("long", True), ("long long", False)])
def test_a_long_that_needs_64_bits_is_noted(workspace, needs, kind, is_noted):
    needs("c")
    result = judge(workspace, SUM.format(kind), "c")
    assert result.verdict is Verdict.AC
    assert any("where long has 32 bits" in note for note in result.notes) == is_noted


@pytest.mark.parametrize(("rounds", "is_noted"), [(100, True), (0, False)])
def test_a_pass_says_if_it_is_many_times_slower_than_the_reference(total, rounds, is_noted):
    source = f"""
    def total(nums, k):
        for _ in range({rounds} * 200_000 * (999 < k == len(nums) == nums.count(10**9))): pass
        return sum(nums[:k]) + 0
    """
    result = total.judge(source, generated=1, cpu_s=20)
    assert result.verdict is Verdict.AC
    assert any("many times slower" in note for note in result.notes) == is_noted


def test_a_window_overflows_only_with_large_items_and_a_width_just_under_half(total):
    source = """
    def total(nums, k):
        is_overflowing = len(nums) - 3 < 2 * k + 1 <= len(nums) and sum(nums) > 10**13
        return 0 if is_overflowing else sum(nums[:k])
    """
    result = total.judge(source, generated=1)
    assert result.verdict is Verdict.WA
    assert "until the time" not in result.failures[0].case.name


def test_a_list_that_may_have_either_sign_is_tried_with_all_zeros(total):
    source = "def total(nums, k): return sum(nums[:k]) + (nums.count(0) > 5000)"
    assert total.judge(source, generated=1).verdict is Verdict.WA


def test_a_recursion_that_is_slow_only_when_the_answer_is_no_times_out(workspace):
    workspace.write(
        "cases/cut/problem.yaml",
        """
        signature: "cut(s: str, words: list[str]) -> bool"
        limits: {time: 300ms}
        constraints:
          - 1 <= s.length <= 300
          - 1 <= words.length <= 1000
          - 1 <= words[i].length <= 20
          - s and words[i] consist of lowercase English letters
          - All the strings of words are unique
        """,
    )
    workspace.write("cases/cut/cases.yaml", '- {input: ["ab", ["a", "b"]], expected: true}')
    source = """
    def cut(s, words):
        return not s or any(s.startswith(w) and cut(s[len(w):], words) for w in words)
    """
    assert workspace.judge(source, generated=1).verdict is Verdict.TLE
