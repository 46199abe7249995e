"""`judge debug`, with each language's real debugger."""

import os
import select
import shutil
import subprocess
import sys

import pytest

DEPTH = {
    "py": 'class Solution:\n  def depth(self, root):\n    """Wrong."""\n    return root.left.val\n',
    "cpp": "struct Solution {\n  int depth(TreeNode* root) {\n\n    return root->left->val; } };",
    "java": "class Solution {\n  int depth(TreeNode root) {\n\n    return root.left.val; } }",
    "js": "// Wrong.\n\n\nvar depth = function(root) { return root.left.val; };",
}
TALLY = {
    "py": "class Tally:\n def __init__(s, x): pass\n def add(s, x): s.x = x\n"
    " def best(s): return s.x + 4",
    "cpp": "struct Tally { int t; Tally(int) {} void add(int x) { t = x; } "
    "int best() { return t + 4; } };",
    "java": "class Tally { int t; Tally(int x) {} void add(int x) { t = x; } "
    "int best() { return t + 4; } }",
    "js": "class Tally { add(x) { this.x = x } best() { return this.x + 4 } }",
}
CORNERS = {
    "cpp": "int corners(const vector<vector<int>> &g) { return g[1][1] + 4; }",
    "java": "int corners(final List<List<Integer>> g) { return g.get(1).get(1) + 4; }",
}
EVENS = {
    "py": "print(sum(map(int, open(0).read().split())) - 3)",
    "c": '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 3 * n); }',
    "java": "public class Main { public static void main(String[] a) { "
    "System.out.print(3 * new java.util.Scanner(System.in).nextInt()); } }",
    "js": "console.log(3 * parseInt(require('fs').readFileSync('/dev/stdin', 'utf8')))",
}
WRONG = {"depth": DEPTH, "tally": TALLY, "corners": CORNERS, "evens": EVENS}
RUNNING = {
    "py": f"{sys.executable} -I -S plain.py",
    "c": "gcc plain.c && ./a.out",
    "cpp": "g++ plain.cpp && ./a.out",
    "java": "javac plain.java && java Debug",
    "js": "node plain.js",
}


@pytest.mark.parametrize(("problem", "suffix"), [(p, s) for p in WRONG for s in WRONG[p]])
def test_the_written_file_runs_the_input_without_the_judge(small, needs, problem, suffix):
    needs(suffix)
    small.write(f"mine.{suffix}", WRONG[problem][suffix])
    options = ["--problem", problem, "--generated=0", "--write", f"plain.{suffix}"]
    outcome = small.command("debug", f"mine.{suffix}", *options)
    assert (outcome.status, outcome.out[:2], "not confined" in outcome.err) == (0, "WA", True)
    done = subprocess.run(RUNNING[suffix], shell=True, cwd=small.path, capture_output=True)
    assert done.stdout.strip() == b"9", done.stderr


def test_the_written_file_has_only_the_submitted_part_and_repeats_a_leak(small):
    source = """
        import only_in_my_editor
        # @lc code=start
        seen = []
        def above(nums, k):
            seen.append(k)
            return sum(x for x in nums if x > k) + 1000 * (len(seen) - 1)
        # @lc code=end
        """
    small.write("mine.py", source)
    assert "state leaks" in small.command("debug", "mine.py", "--write=plain.py").out
    done = subprocess.run(RUNNING["py"], shell=True, cwd=small.path, capture_output=True)
    assert [int(answer) > 500 for answer in done.stdout.split()] == [False, True]


def read_until(process, sign):
    said = b""
    while sign.encode() not in said:
        assert select.select([process.stdout], [], [], 120)[0], said
        more = os.read(process.stdout.fileno(), 4096)
        assert more, said
        said += more
    return said.decode()


@pytest.mark.parametrize(
    ("suffix", "stopped", "question", "ending"),
    [
        ("py", "mine.py(4)depth()", "p root.left.val * 11", "quit"),
        ("cpp", "mine.cpp:4", "print root->left->val * 11", "continue"),
        ("java", "line=4", "print root.left.val * 11", "exit"),
        ("js", "solution.js:4", "exec root.left.val * 11", ".exit"),
    ],
    ids=["py", "cpp", "java", "js"],
)
def test_the_debugger_stops_at_the_first_line(small, needs, suffix, stopped, question, ending):
    needs(suffix)
    if suffix == "cpp" and not (shutil.which("gdb") or os.environ.get("CI")):
        pytest.skip("gdb is not installed")
    small.write(f"mine.{suffix}", DEPTH[suffix])
    arguments = "debug", f"mine.{suffix}", "--problem=depth", "--input=[1,6061]"
    with small.start(*arguments, stdin=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        assert "not confined" in read_until(process, stopped)
        print(question, file=process.stdin, flush=True)
        read_until(process, "66671")
        process.communicate(f"{ending}\n", timeout=120)
    assert process.returncode == 0


def test_it_replaces_no_file_and_opens_nothing_after_a_pass(small):
    mine = small.write("mine.py", "def above(nums, k): return sum(x * (x > k) for x in nums)")
    refused = small.command("debug", "mine.py", "--write=mine.py")
    assert (refused.status, "exists already" in refused.err) == (2, True)
    passed = small.command("debug", "mine.py", "--generated=0", "--write=plain.py")
    assert (passed.status, "choose one with --input" in passed.err) == (0, True)
    assert "above" in mine.read_text()
    assert not (small.path / "plain.py").exists()
