"""What a trivial stored case costs beside a fork, and how the host grows with the cases.

Run it with `make bench-cases` on an idle machine. It exits with 1 if a target is missed.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from memory_profiler import memory_usage

ROUNDS = 5
FORKS = """
import gc, os, time
gc.freeze()
start = time.perf_counter()
for _ in range(2000):
    if (pid := os.fork()) == 0:
        os._exit(0)
    os.wait4(pid, 0)
print((time.perf_counter() - start) / 2000)
"""
# What LeetCode imports for every solution, so any Python that can run one holds them.
WARM = """import bisect, collections, copy, datetime, functools, heapq, itertools, json, math
import operator, random, re, statistics, string, typing"""


def fork_s(imports):
    return float(subprocess.check_output([sys.executable, "-S", "-c", imports + FORKS]))


def workspace(folder, cases):
    root = Path(folder, str(cases))
    rows = [f"- {{input: [{n}, 1], expected: {n + 1}}}\n" for n in range(cases)]
    for name, text in {
        "cases/add/problem.yaml": 'signature: "add(a: int, b: int) -> int"',
        "cases/add/cases.yaml": "".join(rows),
        "solutions/add/sum.py": "class Solution:\n    def add(self, a, b):\n        return a + b\n",
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def start(root, jobs):
    command = [sys.executable, "-m", "judge", "run", "add", "--jobs", str(jobs), "--json", "r.json"]
    return subprocess.Popen(command, cwd=root, stdout=subprocess.DEVNULL)


def judge_s(root, jobs):
    """The whole command."""
    began = time.perf_counter()
    assert start(root, jobs).wait() == 0
    seconds = time.perf_counter() - began
    (result,) = json.loads((root / "r.json").read_text())["results"]
    assert len(result["cases"]) == int(root.name)
    return seconds


def host_mb(root):
    return memory_usage(start(root, 1), interval=0.01, max_usage=True)


def main():
    cores = os.cpu_count()
    with tempfile.TemporaryDirectory() as folder:
        one, thousand, many = (workspace(folder, cases) for cases in (1, 1000, 10_000))
        rounds = [
            [
                fork_s(""),
                fork_s(WARM),
                (judge_s(thousand, 1) - judge_s(one, 1)) / 999,
                (judge_s(thousand, cores) - judge_s(one, cores)) / 999,
            ]
            for _ in range(ROUNDS)
        ]
        seconds = [judge_s(root, 1) for root in (thousand, many)]
        megabytes = [host_mb(root) for root in (thousand, many)]

    empty, warm, single, parallel = map(statistics.median, zip(*rounds, strict=True))
    print(f"Python {sys.version.split()[0]}, {cores} cores, medians of {ROUNDS} rounds")
    print(f"fork and wait: warm Python {warm * 1000:.2f} ms, empty Python {empty * 1000:.2f} ms")
    for name, cost in [("--jobs 1", single), (f"--jobs {cores}", parallel)]:
        print(
            f"a case, {name}: {cost * 1000:.2f} ms, "
            f"{cost / warm:.2f} x the warm fork (target 2), {cost / empty:.2f} x the empty one"
        )
    for name, unit, (small, large) in [("time", "s", seconds), ("host memory", "MB", megabytes)]:
        print(
            f"{name}, 1,000 to 10,000 cases: {small:.1f} to {large:.1f} {unit}, "
            f"{large / small:.1f} x (target 10)"
        )
    return single > 2 * warm or seconds[1] > 10 * seconds[0] or megabytes[1] > 10 * megabytes[0]


if __name__ == "__main__":
    sys.exit(main())
