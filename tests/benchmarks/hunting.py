"""How well `judge stress` hunts. Each part prints its figures, and fails if it misses its target.

hunting.py [catching] [innocent] [slow] [classic] [memory]
"""

import json
import os
import random
import shutil
import string
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from memory_profiler import memory_usage

import judge
from judge.model.data import volume

sys.path.insert(0, str(Path(__file__).parents[1]))
from mistakes import LARGE_ONLY, LEAKING, MISTAKES, is_one_line
from planted import CLASSICS

RIGHT = [
    "word-search-ii/trie_dfs",
    "word-search-ii/pruned_trie_dfs",
    "word-ladder-ii/reverse_graph_bfs",
    "word-ladder-ii/bidirectional_bfs",
]
ONE_CASE = {"word-search-ii": "[[a], [a]]", "word-ladder-ii": "[a, b, [b]]"}


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def stress(target, problem, **options):
    """With one trivial case in place of the stored ones."""
    cases = write("one.yaml", f"- input: {ONE_CASE[problem]}")
    started = time.monotonic()
    return judge.stress(target, cases=cases, **options), time.monotonic() - started


def catching():
    missed = False
    for name, source in (MISTAKES | LEAKING | LARGE_ONLY).items():
        problem = "word-search-ii" if "findWords" in source else "word-ladder-ii"
        runs = [stress(write("wrong.py", source), problem, seed=seed) for seed in range(10)]
        found = [result.counterexample.input for result, _ in runs if result.counterexample]
        short = sum(map(is_one_line, found))
        print(
            f"{name}: caught {len(found)}/10 as {'/'.join({r.verdict for r, _ in runs})}, "
            f"{short} fit one line, largest {max(map(volume, found), default=0):,} letters, "
            f"at most {max(seconds for _, seconds in runs):.1f} s with shrinking",
            flush=True,
        )
        missed |= len(found) < 10 or (name in MISTAKES and short < 10)
    return missed


def innocent():
    missed = False
    for name in RIGHT:
        results = [stress(name, name.split("/")[0], seed=seed)[0] for seed in range(10)]
        accused = sum(result.verdict != "AC" for result in results)
        print(f"{name}: accused {accused}/10, {sum(r.generated for r in results):,} inputs")
        missed |= accused > 0
    return missed


def slow():
    missed = False
    for name in [
        "word-search-ii/naive",
        "word-ladder-ii/naive",
        "word-ladder-ii/forward_graph_bfs",
    ]:
        options = {"slow": True, "seconds": 60}
        runs = [stress(name, name.split("/")[0], seed=seed, **options) for seed in range(5)]
        print(f"{name}:", ", ".join(f"{r.verdict} in {s:.0f} s" for r, s in runs), flush=True)
        over = sum(result.verdict in ("TLE", "MLE") and s <= 60 for result, s in runs)
        missed |= "naive" in name and over < 4

    rng = random.Random(0)
    cases = []
    for _ in range(50):
        board = [rng.choices(string.ascii_lowercase, k=12) for _ in range(12)]
        words = {"".join(rng.choices(string.ascii_lowercase, k=10)) for _ in range(30_000)}
        cases.append({"input": [board, sorted(words, key=hash)]})
    path = write("uniform.yaml", json.dumps(cases))
    # One at a time, as the winner of the search is timed.
    (uniform,) = judge.run("word-search-ii/trie_dfs", cases=path, generated=0, jobs=1)
    worst = max(case.cpu_s for case in uniform.cases)
    result, _ = stress("word-search-ii/trie_dfs", "word-search-ii", slow=True, seconds=60, seed=0)
    cpu_s = result.slowest.cpu_s
    print(f"trie_dfs: {cpu_s:.2f} s, {cpu_s / worst:.1f} x the worst uniform input (target 5)")
    return missed or cpu_s < 5 * worst


def classic():
    """Problems that are constraints alone, and solutions that only a shaped input exposes."""
    missed = False
    for name, (problem, source) in CLASSICS.items():
        write(f"cases/{name}/problem.yaml", problem)
        path, times = write(f"solutions/{name}/slow.py", source), []
        for seed in range(5):
            started = time.monotonic()
            result = judge.stress(path, slow=True, seconds=60, seed=seed)
            times.append(f"{result.verdict} in {time.monotonic() - started:.0f} s")
            missed |= result.verdict != "TLE"
        print(f"{name}: {', '.join(times)}")
    return missed


def quiet_oj():
    """Its path, and an environment in which it does not look for updates."""
    oj = os.environ.get("OJ") or shutil.which("oj") or sys.exit("oj is not installed")
    fresh = {"time": int(time.time()), "version": "0.0.0"}
    packages = dict.fromkeys(["online-judge-tools", "online-judge-api-client"], fresh)
    write("cache/online-judge-tools/pypi.json", json.dumps(packages))
    return oj, os.environ | {"XDG_CACHE_HOME": os.path.abspath("cache")}


def clean_python():
    """The interpreter of an empty environment. Another's `.pth` files may cost 50 ms a start."""
    if not os.path.exists("clean"):
        venv.create("clean", symlinks=True)
    return os.path.abspath("clean/bin/python")


def inputs_a_second(jobs):
    """Adding two numbers, as a function for us and on standard input for `oj`."""
    (oj, environment), python = quiet_oj(), clean_python()
    write(
        "cases/add/problem.yaml",
        'signature: "add(a: int, b: int) -> int"\nconstraints: ["0 <= a, b <= 10^9"]',
    )
    write("solutions/add/mine.py", "def add(a, b): return a + b")
    write("solutions/add/trusted.py", "def add(a, b): return b + a")  # A copy would not be run.
    write("log", "")
    command = [sys.executable, "-m", "judge", "stress", "add/mine", "--against", "add/trusted"]
    command += ["--jobs", str(jobs), "--json=-"]
    started = time.monotonic()
    (result,) = json.loads(subprocess.check_output(command))["results"]
    ours = result["generated"] / (time.monotonic() - started)

    # oj hunts until the two differ, so its solution goes wrong after 10 s. Each input logs a byte.
    write("gen.py", "import random\nprint(random.randrange(10**9), random.randrange(10**9))")
    write("trusted.py", "print(sum(map(int, input().split())))")
    write(
        "mine.py",
        "import time\nopen('log', 'a').write('.')\n"
        f"print(sum(map(int, input().split())) + (time.time() > {time.time() + 10}))",
    )
    hack = ["--hack-expected", f"{python} trusted.py", "--hack-actual", f"{python} mine.py"]
    started = time.monotonic()
    command = [oj, "g/i", *(["-j", str(jobs)] if jobs > 1 else []), *hack, f"{python} gen.py"]
    subprocess.run(command, env=environment, capture_output=True, check=True)
    return ours, os.path.getsize("log") / (time.monotonic() - started)


def memory():
    target = "word-search-ii/pruned_trie_dfs"
    process = subprocess.Popen([sys.executable, "-m", "judge", "stress", target, "--seconds=600"])
    samples = memory_usage(process, interval=0.5)
    fifth = len(samples) // 5
    peaks = [max(samples[n * fifth : (n + 1) * fifth]) for n in range(5)]
    print("the host's peak in each two minutes, MB:", *(f"{peak:.0f}" for peak in peaks))
    return process.wait() != 0 or peaks[-1] > 1.2 * max(peaks[:2])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (catching, innocent, slow, classic, memory)}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        misses = [parts[name]() for name in sys.argv[1:] or parts]
        sys.exit(any(misses))
