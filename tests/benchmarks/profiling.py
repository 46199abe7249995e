"""How true the exponents of `judge profile` are, and how long a default profile takes."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from planted import CASES, POWERS, PROBLEM

RUNS, WANTED, TOLERANCE = 10, 9, 0.3
BUNDLED = ["word-ladder-ii/forward_graph_bfs", "word-search-ii/naive", "word-search-ii/trie_dfs"]


def judge(folder, *arguments):
    started = time.perf_counter()
    command = [sys.executable, "-m", "judge", *arguments, "--json=-"]
    done = subprocess.run(command, cwd=folder, capture_output=True)
    assert done.returncode in (0, 1), done.stderr  # The slower powers get TLE on a large input.
    return json.loads(done.stdout)["results"][0], time.perf_counter() - started


def main(folder):
    (folder / "cases/work").mkdir(parents=True)
    (folder / "cases/work/problem.yaml").write_text(PROBLEM)
    (folder / "cases/work/cases.yaml").write_text(CASES)
    holds = True
    for power, source in POWERS.items():
        (folder / "mine.py").write_text(source)
        results = [judge(folder, "profile", "mine.py", f"--seed={n}")[0] for n in range(RUNS)]
        exponents = [result["profile"]["growth"]["exponent"] for result in results]
        close = sum(e is not None and abs(e - power) <= TOLERANCE for e in exponents)
        print(f"power {power}: {close} of {RUNS} within {TOLERANCE}: {exponents}")
        holds &= close >= WANTED
    for target in BUNDLED:
        ran, profiled = (judge(folder, command, target)[1] for command in ("run", "profile"))
        print(f"{target}: profile takes {profiled:.0f} s, {profiled / ran:.1f} times run")
    return holds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
