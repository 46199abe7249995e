"""The cost of a whole `judge run` on a new problem, and the wait for the samples' verdict in C++.

    whole_runs.py [runs] [samples]

`runs` compares with the release 62abe7d, which it installs from this repository's history.
`samples` compares with `g++ -O2` and `oj t`. It exits with 1 if it misses a target.
"""

import itertools
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from hunting import quiet_oj, write
from peers import JUDGE, medians, seconds

RELEASE = "62abe7d"
TOP = Path(__file__).absolute().parents[2]
CONTEST = """Task
time limit per test: 4 seconds

Input
The first line contains an integer n (1 ≤ n ≤ {}).
The second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 1000000).

Output
Print one integer.

Example
Input
2
1 2
Output
3
"""
FUNCTION = """Return the total of nums.

Example 1:
Input: nums = [1,2]
Output: 3

Constraints:
1 <= nums.length <= {}
1 <= nums[i] <= 1000
"""
READ = "input()\na = list(map(int, input().split()))\n"
CPP = (
    "#include <bits/stdc++.h>\nusing namespace std;\n"
    "int main() { size_t n, x, s = 0; cin >> n; while (cin >> x) s += x; cout << s << endl; }\n"
)
PROGRAMS = {
    "quick.py": READ + "print(sum(a))",
    "plain.py": READ + "print(sum(sorted(a)))",
    "table.py": "squares = [n * n for n in range(10**6)]\n" + READ + "print(sum(a))",
    "square.py": READ + "print(sum(x for x in a for _ in a) // len(a))",
    "sum.cpp": CPP,
    "Main.java": """public class Main { public static void main(String[] z) {
        var in = new java.util.Scanner(System.in); long s = 0;
        for (int n = in.nextInt(); n > 0; n--) s += in.nextInt();
        System.out.println(s); } }""",
}
FUNCTIONS = {
    "f.py": "def total(nums: list[int]) -> int: return sum(nums)",
    "g.py": "def total(nums: list[int]) -> int: return sum(sorted(nums))",
    "slow.py": "def total(nums): return sum(x for x in nums for _ in nums) // len(nums)",
    "f.cpp": "int total(vector<int>& a) { return accumulate(a.begin(), a.end(), 0); }",
    "F.java": "class Solution { int total(int[] a) { return Arrays.stream(a).sum(); } }",
}
# Each group has its statement, the least ratios of the median and of the slowest, and its runs.
GROUPS = {
    "programs": (
        *(CONTEST, 1.5, 3),
        [
            *[("quick.py", "plain.py", 200_000), ("table.py", "quick.py", 200_000)],
            *[("square.py", "quick.py", 6000), ("sum.cpp", "Main.java", 200_000)],
            ("quick.py", "sum.cpp", 100),
        ],
    ),
    "functions": (
        *(FUNCTION, 1, 2),
        [
            *[("f.py", "g.py", 100_000), ("f.cpp", "g.py", 100_000), ("f.py", "g.py", 100)],
            *[("slow.py", "f.py", 8000), ("f.py", "F.java", 100_000)],
        ],
    ),
}
edits = itertools.count()


def installed_release():
    archive = subprocess.check_output(["git", "-C", TOP, "archive", "--prefix=source/", RELEASE])
    subprocess.run(["tar", "-x"], input=archive, check=True)
    venv.create("release", with_pip=True)
    subprocess.run(["release/bin/pip", "install", "--quiet", "./source"], check=True)
    return [os.path.abspath("release/bin/judge"), "run"]


def cpu_of_a_run(judge, statement, solution, reference, size):
    """The problem and both files are new to the cache, and the precompiled headers are not."""
    write("statement.md", statement.format(size + next(edits)))
    for name in (solution, reference):
        mark = "#" if name.endswith(".py") else "//"
        write(name, f"{(PROGRAMS | FUNCTIONS)[name]}\n{mark} {next(edits)}\n")
    command = [*judge, solution, "--statement", "statement.md", "--against", reference, "--jobs=1"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, capture_output=True, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])


def runs():
    release = installed_release()
    for group, (statement, least_median, least_slowest, rows) in GROUPS.items():
        for judge in (release, JUDGE, JUDGE):
            cpu_of_a_run(judge, statement, *next(row for row in rows if row[0].endswith(".cpp")))
        times = [[cpu_of_a_run(each, statement, *row) for each in (release, JUDGE)] for row in rows]
        for row, (old, new) in zip(rows, times, strict=True):
            print(f"  {row}: {new:.1f} s against {old:.1f} s")
        old, new = zip(*times, strict=True)
        yield f"{group}, the median", statistics.median(old) / statistics.median(new), least_median
        yield f"{group}, the slowest", max(old) / max(new), least_slowest


def samples():
    (oj, environment), statement = quiet_oj(), write("statement.md", CONTEST.format(1000))
    write("test/1.in", "2\n1 2\n")
    write("test/1.out", "3\n")
    for name, first_line in [("no #pragma", ""), ("a #pragma", '#pragma GCC optimize("O3")\n')]:

        def save(first_line=first_line):
            return write("a.cpp", f"{first_line}{CPP}// {next(edits)}\n")

        def theirs():
            return seconds(["g++", "-O2", save()]) + seconds(
                [oj, "t", "-c", "./a.out"], environment
            )

        def ours():
            command, started = [*JUDGE, save(), "--statement", statement], time.perf_counter()
            streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
            with subprocess.Popen(command, **streams) as process:
                next(line for line in process.stderr if line.startswith(b"samples:"))
                return time.perf_counter() - started

        peer, own = medians(theirs, ours)
        yield f"the samples with {name}, {own:.2f} s against {peer:.2f} s", peer / own, 2


def main(*parts):
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = os.path.abspath("cache")
        for part in parts or ("runs", "samples"):
            for name, ratio, least in {"runs": runs, "samples": samples}[part]():
                print(f"{name}: {ratio:.1f} times as quick; the target is {least}", flush=True)
                missed += ratio < least
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
