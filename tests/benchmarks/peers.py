"""The whole command beside online-judge-tools, with the same version of Python and number of jobs.

    peers.py [compare] [bulk]

Put `oj` on the PATH, or its path in the variable OJ. It exits with 1 if it misses a target.
"""

import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from hunting import clean_python, inputs_a_second, quiet_oj, write
from memory_profiler import memory_usage

ROUNDS = 5
JUDGE = [shutil.which("judge", path=Path(sys.executable).parent), "run"]
SUM = {
    "py": "print(sum(map(int, input().split())))",
    "cpp": "#include <cstdio>\n"
    'int main() { int a, b; scanf("%d%d", &a, &b); printf("%d\\n", a + b); }',
}
BUSY = "total = 0\nfor n in range({}): total += n % 7\n" + SUM["py"]


def seconds(command, environment=None):
    started = time.perf_counter()
    subprocess.run(command, env=environment, capture_output=True, check=True)
    return time.perf_counter() - started


def medians(*measures):
    """In turns, so that a noisy moment hits each alike. The first round warms the caches."""
    rounds = [[measure() for measure in measures] for _ in range(ROUNDS + 1)][1:]
    return map(statistics.median, zip(*rounds, strict=True))


def cases(count):
    for number in range(count):
        write(f"test{count}/{number}.in", f"{number} 1\n")
        write(f"test{count}/{number}.out", f"{number + 1}\n")
    return f"test{count}"


def against_oj(path, command, count, jobs):
    """Without `-j`, oj starts no threads, which is its quickest way to run one job."""
    folder, (oj, environment) = cases(count), quiet_oj()
    theirs = [oj, "t", "-t", "2", "--mle", "256", "-d", folder, "-c", command]
    theirs += ["-j", str(jobs)] if jobs > 1 else []
    ours = [*JUDGE, path, "--cases", folder, "--jobs", str(jobs)]
    peer, own = medians(lambda: seconds(theirs, environment), lambda: seconds(ours))
    return peer / own, f"{own:.2f} s against {peer:.2f} s"


def two_jobs():
    command = [*JUDGE, write("busy.py", BUSY.format(4 * 10**6)), "--cases", cases(20), "--jobs"]
    one, two = medians(lambda: seconds([*command, "1"]), lambda: seconds([*command, "2"]))
    return one / two, f"{two:.2f} s against {one:.2f} s"


def reported_time():
    def bare():
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([clean_python(), path], input=b"1 2", capture_output=True, check=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])

    def reported():
        command = [*JUDGE, path, "--cases", cases(1), "--time-limit=9", "--json=-"]
        return json.loads(subprocess.check_output(command))["results"][0]["cases"][0]["cpu_s"]

    path = write("second.py", BUSY.format(10**7))
    write(path, BUSY.format(int(10**7 / bare())))
    # Noise only adds, and by more than the difference that is looked for.
    alone, told = map(min, zip(*[(bare(), reported()) for _ in range(4 * ROUNDS)], strict=True))
    return told / alone, f"{told:.3f} s against {alone:.3f} s"


def compare():
    python = f"{clean_python()} {write('sum.py', SUM['py'])}"
    subprocess.run(["g++", "-O2", "-w", write("sum.cpp", SUM["cpp"]), "-o", "sum"], check=True)
    rows = []
    for jobs in (1, 2):
        ours, theirs = inputs_a_second(jobs)
        rates = f"{ours:,.0f} against {theirs:.0f}"
        rows += [
            (f"500 Python cases, --jobs {jobs}", 10, *against_oj("sum.py", python, 500, jobs)),
            (f"500 C++ cases, --jobs {jobs}", 5, *against_oj("sum.cpp", "./sum", 500, jobs)),
            (f"stress inputs a second, --jobs {jobs}", 100, ours / theirs, rates),
        ]
    rows.append(("one Python case", 1, *against_oj("sum.py", python, 1, 1)))
    rows.append(("two jobs against one", 1.7, *two_jobs()))
    for name, target, ratio, figures in rows:
        print(f"{name}: {ratio:.2f} x (target {target}); {figures}")
    share, figures = reported_time()
    print(f"reported CPU time: {share - 1:+.1%} (target: within 10%); {figures}")
    return any(ratio < target for _, target, ratio, _ in rows) or abs(share - 1) > 0.1


def bulk():
    """Each file gets 3 stored cases and the 200 generated inputs. A tenth of them are wrong."""
    problem = 'signature: "add(a: int, b: int) -> int"\nconstraints: ["0 <= a, b <= 10^9"]'
    write("all/cases/add/problem.yaml", problem + "\nreference: sum.py")
    write("all/cases/add/cases.yaml", "- input: [1, 2]\n- input: [3, 4]\n- input: [5, 6]")
    write("all/solutions/add/sum.py", "def add(a, b): return a + b")
    measured = []
    for count in (1000, 10_000):
        for n in range(count):
            write(f"all/{count}/{n}.py", f"def add(a, b): return a + b + {int(n % 10 == 0)}  # {n}")
        started = time.perf_counter()
        command = [*JUDGE, str(count), "--json=report.json"]
        process = subprocess.Popen(command, cwd="all", stdout=subprocess.DEVNULL)
        peak = memory_usage(process, interval=0.05, max_usage=True)
        measured.append((time.perf_counter() - started, peak))
        verdicts = [
            r["verdict"] for r in json.loads(Path("all/report.json").read_text())["results"]
        ]
        assert (len(verdicts), verdicts.count("AC")) == (count, count * 9 // 10)
        print(f"{count:,} solutions: {measured[-1][0]:.1f} s, the host's peak {peak:.0f} MB")
    ratio = measured[1][0] / measured[0][0]
    print(f"ten times the solutions take {ratio:.1f} x the time (target 12), under 300 MB")
    return ratio > 12 or measured[1][1] > 300


if __name__ == "__main__":
    # The first round writes the bytecode of each tool and its libraries, as pip would have.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    parts = {part.__name__: part for part in (compare, bulk)}
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        misses = [parts[name]() for name in sys.argv[1:] or parts]
        sys.exit(any(misses))
