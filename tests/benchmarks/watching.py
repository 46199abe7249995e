"""With `--watch`, the time from a save to the verdict on the samples, against a new `judge run`.

    watching.py [PART...]

Each part is a kind of solution. It fails if a new run does not take three times as long. A new run
with `--generated 0`, which ends after the stored cases, is timed beside it for comparison.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from planted import CASES, POWERS, PROBLEM

MIN_RATIO, ROUNDS = 3, 5
ROOT = Path(__file__).parents[2]
RUN = [sys.executable, "-m", "judge", "run"]
EDITS = count()


def function(folder):
    (folder / "cases/work").mkdir(parents=True)
    (folder / "cases/work/problem.yaml").write_text(PROBLEM)
    (folder / "cases/work/cases.yaml").write_text(CASES)
    (folder / "mine.py").write_text(POWERS[1])
    return folder / "mine.py"


def program(folder):
    for number in range(1, 4):
        (folder / f"sample{number}.in").write_text(f"{number} 4\n")
        (folder / f"sample{number}.out").write_text(f"{number + 4}\n")
    (folder / "mine.py").write_text("print(sum(map(int, input().split())))\n")
    return folder / "mine.py"


def bundled(suffix):
    source = ROOT / f"solutions/word-ladder-ii/reverse_graph_bfs{suffix}"
    return lambda folder: shutil.copy(source, folder / f"mine{suffix}")


PARTS = {"function": function, "program": program, "ladder": bundled(".py"), "cpp": bundled(".cpp")}


def save(path):
    """Save an edit that no cache has seen, as an editor does, and return when that was."""
    mark = "#" if path.suffix == ".py" else "//"
    draft = path.with_name(".draft")
    draft.write_text(f"{path.read_text()}\n{mark} {os.getpid()} {next(EDITS)}\n")
    draft.replace(path)
    return time.perf_counter()


def new_run_s(path, *options):
    saved = save(path)
    subprocess.run([*RUN, path.name, *options], cwd=path.parent, capture_output=True, check=True)
    return time.perf_counter() - saved


def watched_s(path):
    """Return the times to the samples' verdict, to the report, and to the former in mid-run."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*RUN, path.name, "--watch"], cwd=path.parent, **pipes) as process:

        def seen(text):
            while text not in (line := process.stdout.readline()):
                if not line:
                    sys.exit(f"the watch ended before it printed '{text}'")
            return time.perf_counter()

        try:
            seen("watching for changes")
            rounds = []
            for _ in range(ROUNDS):
                saved = save(path)
                samples_s, report_s = seen(" passes ") - saved, seen("watching for") - saved
                save(path)
                seen(" passes ")
                saved = save(path)
                rounds.append((samples_s, report_s, seen(" passes ") - saved))
                seen("watching for")
        finally:
            process.terminate()
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def measure(name, folder):
    path = PARTS[name](folder)
    samples_s, report_s, restart_s = watched_s(path)  # Its first run also fills the cache.
    run_s = statistics.median(new_run_s(path) for _ in range(ROUNDS))
    stored_s = statistics.median(new_run_s(path, "--generated=0") for _ in range(ROUNDS))
    print(
        f"{name}: the samples in {samples_s:.3f} s and a new run in {run_s:.2f} s, "
        f"{run_s / samples_s:.1f} times as long\n"
        f"    against --generated 0: {stored_s / samples_s:.1f} times; "
        f"for a save in the middle of a run: {run_s / restart_s:.1f} times; "
        f"for the whole report: {run_s / report_s:.1f} times"
    )
    return run_s >= MIN_RATIO * samples_s


def main(names):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # A new run must not compile its modules.
    holds = True
    for name in names or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            holds &= measure(name, Path(folder))
    return holds


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
