"""The time of 100,000 queries to an interactor, under the judge and over two bare pipes."""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import judge

QUERIES = 100_000
ROUNDS = 5
TARGET = 1.5

# Each solution asks until it gets -1. The interactor answers as often as its input says.
SOURCES = {
    "interactor.c": r"""
#include <stdio.h>
int main(int count, char** arguments) {
    int left, query;
    fscanf(fopen(arguments[1], "r"), "%d", &left);
    while (left--) {
        if (scanf("%d", &query) != 1) return 1;
        printf("%d\n", left ? query + 1 : -1);
        fflush(stdout);
    }
}
""",
    "solution.c": r"""
#include <stdio.h>
int main(void) {
    for (int reply = 0; reply >= 0; scanf("%d", &reply)) {
        printf("%d\n", reply);
        fflush(stdout);
    }
}
""",
    "solution.py": """
reply = 0
while reply >= 0:
    print(reply, flush=True)
    reply = int(input())
""",
}


def bare_s(interactor: list[str], solution: list[str]) -> float:
    started = perf_counter()
    queries, replies = os.pipe(), os.pipe()
    sides = [
        subprocess.Popen(interactor, stdin=queries[0], stdout=replies[1]),
        subprocess.Popen(solution, stdin=replies[0], stdout=queries[1]),
    ]
    assert [side.wait() for side in sides] == [0, 0]
    for end in (*queries, *replies):
        os.close(end)
    return perf_counter() - started


def judged_s(solution: str) -> float:
    """This includes starting the worker and the interactor, and finding both in the cache."""
    started = perf_counter()
    (result,) = judge.run(solution, cases="1.in", interactor="interactor.c", time_limit=60, jobs=1)
    assert result.verdict == "AC", result.message
    return perf_counter() - started


def main() -> None:
    for name, source in (SOURCES | {"1.in": f"{QUERIES}\n"}).items():
        Path(name).write_text(source)
    for name in ("interactor", "solution"):
        subprocess.run(["gcc", "-O2", "-w", f"{name}.c", "-o", name], check=True)
    commands = {"solution.c": ["./solution"], "solution.py": [sys.executable, "solution.py"]}
    for name, command in commands.items():
        judged_s(name)
        pairs = [(bare_s(["./interactor", "1.in"], command), judged_s(name)) for _ in range(ROUNDS)]
        bare, judged = map(statistics.median, zip(*pairs, strict=True))
        ratios = sorted(second / first for first, second in pairs)
        print(
            f"{name}: {judged:.2f} s judged, {bare:.2f} s bare, {judged / bare:.2f} times as long "
            f"(single rounds {ratios[0]:.2f} to {ratios[-1]:.2f}; the target is {TARGET})"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
