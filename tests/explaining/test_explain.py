"""`judge explain`."""

import json
import textwrap

import pytest

from judge.explaining.code import Code
from judge.explaining.edits import Edits
from judge.languages import c_syntax
from judge.languages.python import syntax as python_syntax
from judge.languages.syntax import parse
from judge.model.solution import Solution

ABOVE = """\
def above(nums, k):
    total = 0
    for x in nums:
        if x >= k:
            total += x
    return total
"""
EVENS_IN_C = """\
#include <stdio.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
int main(void) {
    int n, x;
    long long total = 0;
    scanf("%d", &n);
    rep(i, n - 1) {
        scanf("%d", &x);
        if (x % 2 == 0)
            total += x;
    }
    printf("%lld\\n", total);
}
"""
FIXES = {
    "a function": ("above", "py", ABOVE, 4, "if x > k:"),
    "a crash": ("above", "py", ABOVE.replace(">=", ">").replace("total\n", "totl\n"), 6, "total"),
    "an endless loop": (
        "above",
        "py",
        """\
        def above(nums, k):
            total = i = 0
            while i < len(nums):
                total += nums[i] * (nums[i] > k)
                i += 0
            return total
        """,
        5,
        "i += 1",
    ),
    "a class": (
        "tally",
        "py",
        """\
        class Tally:
            def __init__(self, start):
                self.top = start
            def add(self, x):
                self.top = x
            def best(self):
                return self.top
        """,
        5,
        "self.top = max(self.top, x)",
    ),
    "a stray print": (
        "evens",
        "py",
        "input()\na = [*map(int, input().split())]\nprint(a)\n"
        "print(sum(x * (1 - x % 2) for x in a))",
        3,
        "",
    ),
    "a function in cpp": (
        "depth",
        "cpp",
        """\
        class Solution { public:
            int depth(TreeNode* root) {
                if (!root) return 0;
                int left = depth(root->left), right = depth(root->right);
                return 1 + min(left, right);
            }
        };
        """,
        5,
        "return 1 + max(left, right);",
    ),
    "a program with a macro": ("evens", "c", EVENS_IN_C, 7, "rep(i, n) {"),
    "an overflow": (
        "evens",
        "c",
        EVENS_IN_C.replace("n - 1", "n")
        .replace("long long total", "int total")
        .replace('", total', '", 1LL * total'),
        5,
        "long long total = 0;",
    ),
    "a function in Java": (
        "corners",
        "java",
        """\
        int corners(int[][] grid) {
            int m = grid.length, n = grid[0].length;
            return grid[0][0] + grid[m - 1][m - 1];
        }
        """,
        3,
        "return grid[0][0] + grid[m - 1][n - 1];",
    ),
}


@pytest.mark.parametrize("name", FIXES)
def test_it_finds_the_line_and_a_fix(small, explain, name):
    problem, suffix, source, line, after = FIXES[name]
    explanation = explain(problem, source, suffix).explanation
    assert (explanation.lines[0], explanation.fix.line) == (line, line)
    assert explanation.fix.after.endswith(after)
    assert explanation.fix.before == textwrap.dedent(source).splitlines()[line - 1]
    assert (small.path / f"mine.{suffix}").read_text() == textwrap.dedent(source)


def test_the_command_shows_a_diff_and_reports_it(small):
    small.write("mine.py", ABOVE.replace("\n", "\r\n").encode("utf-8-sig"))
    outcome = small.command("explain", "mine.py", "--seconds=600", "--json=report.json")
    assert outcome.status == 1
    assert "suspect   line 4: if x >= k:" in outcome.out
    assert "-        if x >= k:\n              +        if x > k:\n" in outcome.out
    (result,) = json.loads((small.path / "report.json").read_text())["results"]
    fix = {"line": 4, "before": "        if x >= k:", "after": "        if x > k:"}
    assert (result["explanation"]["lines"][0], result["explanation"]["fix"]) == (4, fix)


def test_an_edit_that_fails_only_a_large_input_is_no_fix(small, explain):
    problem = small.path / "cases/above/problem.yaml"
    problem.write_text(problem.read_text().replace("<= 8", "<= 5000"))
    source = ABOVE.replace("return total", "return total * (len(nums) * len(nums) < 9e6)")
    explanation = explain("above", source).explanation
    assert (explanation.lines[0], explanation.fix) == (4, None)
    assert "gets WA in a whole run" in explanation.suspects[0].reason


def test_an_edit_that_mends_some_inputs_counts_toward_its_line(explain):
    source = ABOVE.replace("x >= k:", "x >= k and x * x != 49 * k * k + 0 and x * x != 1:")
    explanation = explain("above", source).explanation
    assert (explanation.lines[0], explanation.fix) == (4, None)


def test_weak_evidence_is_called_weak(explain):
    explanation = explain("above", "def above(nums, k):\n    return hash(k) ^ 12345").explanation
    assert explanation.fix is None
    assert any("the evidence is weak" in note for note in explanation.notes)


def test_without_a_reference_it_names_the_line_and_proves_no_fix(small, explain):
    problem = small.path / "cases/above/problem.yaml"
    problem.write_text(problem.read_text().replace("reference: right.py", ""))
    small.write("cases/above/more.yaml", "- {input: [[4, 6, 9], 4], expected: 15}")
    explanation = explain("above", ABOVE).explanation
    assert (explanation.lines[0], explanation.fix) == (4, None)
    assert any("stored cases alone" in note for note in explanation.notes)


def test_a_given_input_is_explained_and_its_fix_is_still_proved(explain):
    result = explain("above", ABOVE, input="[4, 6]\n4", generated=None)
    assert result.counterexample.input == {"nums": [4, 6], "k": 4}
    assert result.explanation.fix.after.endswith("x > k:")


def test_an_edit_is_no_fix_if_the_file_passes_the_same_run_without_it(explain):
    source = ABOVE.replace(">=", ">").replace(
        "return total", "return total + (hash((*nums, k)) % 10**9 == KEY)"
    )
    source = source.replace("KEY", str(hash((13, -17, 11, 6)) % 10**9))
    result = explain("above", source, input="[13, -17, 11]\n6")
    assert (result.verdict, result.explanation.lines[0], result.explanation.fix) == ("WA", 6, None)


def test_an_array_is_never_made_huge():
    source = "const int N = 1000; int a[N + 5], b[500];\nint main() { int inf = 1000; }"
    code = Code(Solution("mine").edited(source.encode()), c_syntax.SYNTAX)
    edits = Edits(code, "N is at most 200000, and each value 1000000000", [])
    sizes, infinity = ({each.text for each in edits.on({line})} for line in (1, 2))
    assert ("200005" in sizes, max(map(len, sizes)) < 10, "2000000000" in infinity) == (True,) * 3


def test_a_timeout_in_java_gets_its_hot_line(small, explain):
    source = """\
        int above(int[] nums, int k) {
            double total = k;
            while (total != 0.5)
                total = Math.cbrt(Math.exp(Math.sin(total))) + Math.pow(total, 0.3);
            return 0;
        }
        """
    result = explain("above", source, "java", time_limit=0.5, seconds=0.01, generated=0)
    assert "% of the time" in result.explanation.suspects[0].reason
    assert result.explanation.lines[0] in (3, 4)


def test_a_timeout_gets_its_hot_line_and_its_growth(small, explain):
    problem = small.path / "cases/above/problem.yaml"
    problem.write_text(problem.read_text().replace("<= 8", "<= 100000"))
    source = ABOVE.replace(">=", ">").replace("total += x", "total += x + 0 * sum(nums)")
    result = explain("above", source, time_limit=0.3)
    assert (result.verdict, result.explanation.lines[0]) == ("TLE", 5)
    assert "% of the time" in result.explanation.suspects[0].reason
    assert result.explanation.growth.time.exponent > 1.4


def test_a_pass_has_no_explanation(explain):
    assert explain("above", ABOVE.replace(">=", ">")).explanation is None


def test_a_language_without_edits_says_so(explain):
    explanation = explain("above", "function above(nums, k) {\n return k.a.b }", "js").explanation
    assert explanation.lines == [2]
    assert "but not in JavaScript" in explanation.notes[0]


def test_ctrl_c_shows_what_it_has(small):
    small.write("mine.py", ABOVE)
    small.write(
        "cases/above/problem.py",
        """
        import sys
        def judge_check(expected, actual):
            frame = sys._getframe()
            while frame := frame.f_back:
                if frame.f_code.co_name == "_whole_run": raise KeyboardInterrupt
            return expected == actual
        """,
    )
    outcome = small.command("explain", "mine.py", "--seconds=600", "--json=-")
    explanation = outcome.results[0]["explanation"]
    assert (outcome.status, explanation["lines"][0], explanation["fix"]) == (130, 4, None)


@pytest.mark.parametrize(
    ("syntax", "source"),
    [(python_syntax.SYNTAX, FIXES["an endless loop"][2]), (c_syntax.SYNTAX, EVENS_IN_C)],
    ids=["Python", "C"],
)
def test_every_edit_changes_one_line_and_keeps_the_grammar(syntax, source):
    source = textwrap.dedent(source).replace("rep(i, n - 1) {", "while (n-1 + 'é') {")
    code = Code(Solution("mine").edited(source.encode()), syntax)
    edits = Edits(code, "modulo 998244353", ["Yes"]).on(set(range(99)))
    assert len(edits) > 100
    for edit in edits:
        edited = code.replaced([(edit.start, edit.end, edit.text)])
        pairs = enumerate(zip(source.splitlines(), edited.split("\n"), strict=True), 1)
        assert [number for number, (old, new) in pairs if old != new] == [edit.line]
        assert not parse(syntax.grammar, edited).has_error or not edit.text.strip(), edit
