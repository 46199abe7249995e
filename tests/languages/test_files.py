"""Files as people write them, every shape of a call, the cache, and missing tools."""

import json
import os
import shutil
import sys

import pytest

FORMS = {
    "cpp": [
        "int add(int a, int b) { return a + b; }",
        "\ufeff#include <bits/stdc++.h>\r\n#define int long long\r\n// caf\u00e9 {\r\n"
        "class Solution { int add(vector<int> v) { return v[0] + v[1]; } char big[65 << 20];\r\n"
        "public: int add(const int& a, int b) { return add({a, b}); } };\r\nsigned main() "
        "{ return 7; }",
        "namespace mine { struct Solution { static long add(long a, long b); };\n"
        "long Solution::add(long a, long b) { return a + b; } } using namespace mine;",
    ],
    "java": [
        "package a.b;\nimport javafx.util.Pair;\npublic final class Other { private static "
        "class H {}\n"
        "public static void main(String[] x) {} public int add(int a, int b) {\n"
        "return new Pair<>(a, b).getKey() + List.of(b).get(0); } }",
        "import java.util.List;\nint helper(int a) { return a; }\npublic int add(int a, int b) "
        "{ return helper(a) + b; }",
    ],
    "js": [
        "function add(a, b) { return a + b }\nconsole.log(add(5, 5))\nmodule.exports = add",
        "'use strict'\nconst add = (a, b) => a + b\nexport default add",
        "class Solution { add(a, b) { const q = new MinPriorityQueue(); q.enqueue(b); "
        "q.enqueue(a);\n"
        "return q.dequeue() + q.front() } }\nif (require.main === module) throw 1",
    ],
}


@pytest.mark.parametrize(
    ("suffix", "source"), [(s, f) for s, forms in FORMS.items() for f in forms]
)
def test_an_ordinary_file_is_judged_unchanged(add, needs, suffix, source):
    needs(suffix)
    add.use_sanitizers()
    result = add.judge(source, suffix, generated=60)
    assert (result.verdict, result.message, result.generated) == ("AC", "", 60)


@pytest.mark.parametrize("suffix", ["c", "cpp"])
def test_the_formats_of_windows_read_and_print_64_bits(workspace, needs, suffix):
    needs(suffix)
    workspace.use_sanitizers()
    workspace.write("test/1.in", "5000000000")
    workspace.write("test/1.out", "10000000000 005")
    source = """
        #include <stdio.h>
        int main() { long long n; scanf("%I64d", &n); printf("%I64d %03I64u", 2 * n, 5ULL); }
    """
    outcome = workspace.command("run", workspace.write(f"a.{suffix}", source), "--cases=test")
    assert outcome.status == 0, outcome.out
    assert outcome.err.count(f"%I64d in a.{suffix} is run as %lld") == 1


PROBLEM = """
signature:
  - "Box(seed: list[long])"
  - "texts(words: list[str], grid: list[list[char]]) -> list[str]"
  - "half(x: float, flags: list[bool]) -> float"
  - "last(lists: list[ListNode]) -> ListNode"
  - "left(root: TreeNode) -> TreeNode"
  - "first() -> long"
  - "rest()"
compare: float
"""
CASE = r"""
- input:
    - [Box, texts, half, last, last, left, left, first, rest]
    - [[[5000000000]], [["a\"\\\n, ]\u00e9\U0001F600", ""], [[x, y]]],
       [3, [false, true]], [[[1], [2, 3]]],
       [[[]]], [[1, 2, 3, null, 4]], [[1]], [], []]
  expected: [null, ["a\"\\\n, ]\u00e9\U0001F600", "y"],
    1.5, [2, 3], [], [2, null, 4], [], 5000000000, null]
"""
BOXES = {
    "cpp": """class Box { long long s; public: Box(vector<long long>& seed) : s(seed[0]) {}
        vector<string> texts(vector<string> w, const vector<vector<char>>& g)
        { return {w[0], {g[0][1]}}; }
        double half(double x, vector<bool>& f) { return x / (1 + f[1]); }
        ListNode* last(vector<ListNode*>& l) { return l.back(); }
        TreeNode* left(TreeNode* root) { return root->left; }
        long long first() { return s; } void rest() {} };""",
    "java": """class Box { long s; Box(long[] seed) { s = seed[0]; }
        List<String> texts(List<String> w, char[][] g) { return List.of(w.get(0), "" + g[0][1]); }
        double half(double x, List<Boolean> f) { return f.get(1) ? x / 2 : x; }
        ListNode last(ListNode[] l) { return l[l.length - 1]; }
        TreeNode left(TreeNode root) { return root.left; }
        long first() { return s; } void rest() {} }""",
    "js": """var Box = function(seed) { this.s = BigInt(seed[0]) };
        Box.prototype.texts = function(w, g) { return new Set([w[0], g[0][1]]) };
        Box.prototype.half = (x, f) => x / (1 + f[1]); Box.prototype.last = l => l.at(-1);
        Box.prototype.left = root => root.left;
        Box.prototype.first = function() { return this.s }; Box.prototype.rest = () => 5;""",
}


@pytest.mark.parametrize("suffix", BOXES)
def test_every_type_goes_in_and_out_of_a_class(workspace, needs, suffix):
    needs(suffix)
    workspace.use_sanitizers()
    workspace.write("cases/box/problem.yaml", PROBLEM)
    workspace.write("cases/box/cases.yaml", CASE)
    result = workspace.judge(BOXES[suffix], suffix)
    assert (result.verdict, result.message) == ("AC", "")


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        ("cpp", "void f(TreeNode* r, TreeNode* p, vector<int>& out) { out[0] = p->left->val; }"),
        ("java", "void f(TreeNode r, TreeNode p, int[] out) { out[0] = p.left.val; }"),
        ("js", "function f(r, p, out) { out[0] = p.left.val }"),
    ],
)
def test_a_node_by_its_value_and_a_change_in_place(workspace, needs, suffix, source):
    needs(suffix)
    workspace.use_sanitizers()
    signature = "signature: 'f(r: TreeNode, p: TreeRef, out: list[int]) -> None'\nanswer: out"
    workspace.write("cases/p/problem.yaml", signature)
    workspace.write("cases/p/cases.yaml", "- {input: [[1, 2, 3, 4], 2, [0, 9]], expected: [4, 9]}")
    assert workspace.judge(source, suffix).verdict == "AC"


@pytest.mark.parametrize("suffix", FORMS)
def test_the_bundled_strategies_pass(workspace, needs, suffix):
    needs(suffix)
    workspace.use_sanitizers()
    names = [f"word-search-ii/trie_dfs.{suffix}", f"word-ladder-ii/reverse_graph_bfs.{suffix}"]
    assert [result.verdict for result in workspace.run(*names, generated=20)] == ["AC", "AC"]


@pytest.mark.parametrize("problem", ["window-maximum", "lookout-nodes"])
@pytest.mark.parametrize("suffix", FORMS)
def test_a_starter_file_compiles(workspace, needs, suffix, problem):
    needs(suffix)
    workspace.command("new", "solution", problem, "mine", "--language", suffix)
    (result,) = workspace.run(f"{problem}/mine")
    placeholder = "UnsupportedOperationException" if suffix == "java" else "not written yet"
    assert (result.verdict, placeholder in result.message) == ("RE", True), result.message


def test_cpp_is_stressed_against_python_and_shrunk(add, needs):
    needs("cpp")
    add.write("mine.cpp", "int add(int a, int b) { return a + b + (a > 40); }")
    (result,) = add.command("stress", "mine.cpp", "--seconds=120", "--seed=1", "--json=-").results
    assert result["counterexample"]["input"] == {"a": 41, "b": 0}


def test_state_that_leaks_in_java_is_found(add, needs):
    needs("java")
    result = add.judge(
        "static int n; int add(int a, int b) { return a + b + n++; }", "java", generated=9
    )
    assert (result.verdict, "state leaks" in result.message) == ("WA", True)


# A program needs no precompiled prelude, which would be built again for each set of flags.
SILENT_PROGRAMS = {
    "cpp": "int main() {}",
    "java": "class Main { public static void main(String[] words) {} }",
}


@pytest.mark.parametrize(
    ("suffix", "name", "tool"), [("cpp", "cpp", "g++"), ("java", "java", "javac")]
)
def test_a_file_is_compiled_once_for_each_source_and_flags(add, needs, suffix, name, tool):
    needs(suffix)
    log = add.write("log", "")
    add.write("tool", f'#!/bin/sh\necho "$@" >> {log}\nexec {shutil.which(tool)} "$@"').chmod(0o755)
    path = add.write(f"mine.{suffix}", SILENT_PROGRAMS[suffix])
    add.write("one.out", "")
    case = add.write("one.in", "")

    def compiles(flags="[]"):
        add.write("judge.yaml", f"{name}: {{compiler: ./tool, flags: {flags}}}")
        log.write_text("")
        assert add.command("run", path, "--cases", case).status == 0
        return bool(log.read_text())

    assert [compiles(), compiles(), compiles("[-g]"), compiles()] == [True, False, True, False]
    path.write_text(path.read_text() + " ")
    assert compiles()


def test_a_change_in_an_own_header_is_compiled(add, needs):
    needs("cpp")
    verdicts = []
    for sign in "+-":
        add.write("sum.h", f"#define SUM(a, b) a {sign} b")
        source = '#include "sum.h"\nint add(int a, int b) { return SUM(a, b); }'
        verdicts.append(add.judge(source, "cpp").verdict)
    assert verdicts == ["AC", "WA"]


def test_a_missing_tool_is_named_and_its_files_are_skipped(add):
    add.write("solutions/add/other.cpp", "int add(int a, int b) { return a + b; }")
    bare = {"PATH": os.path.dirname(sys.executable) + "/none"}
    named = add.command("run", "solutions/add/other.cpp", **bare)
    assert (named.status, "needs g++ or clang++; install it" in named.err) == (2, True)
    every = add.command("run", "add", **bare)
    assert (every.status, "skipped other.cpp" in every.err) == (0, True)
    languages = json.loads(add.command("list", "--json=-", **bare).out)["languages"]
    assert [each["name"] for each in languages if each["version"]] == ["python"]
