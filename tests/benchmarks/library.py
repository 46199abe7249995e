"""Measures what a library costs: adding it, and finding a file's problem in it.

Usage: library.py [FOLDER SOLUTION]. Without arguments it makes libraries of two sizes.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from folder import Folder
from libraries.little_libraries import SPREAD, doocs

ROUNDS = 5
READ_EVERY_FILE = """
import os, sys
for folder, folders, names in os.walk(sys.argv[1]):
    folders[:] = [name for name in folders if name != ".git"]
    for name in names:
        with open(os.path.join(folder, name), "rb") as file:
            file.read()
"""


def timed(scratch, *words):
    folders = {"XDG_DATA_HOME": str(scratch / "data"), "XDG_CACHE_HOME": str(scratch / "cache")}
    command = [sys.executable, *map(str, words)]
    start = time.perf_counter()
    done = subprocess.run(command, cwd=scratch, env=os.environ | folders, capture_output=True)
    assert done.returncode == 0, done.stderr
    return time.perf_counter() - start


def measure(scratch, library, solution):
    """The commands that are compared take turns. A copy in the workspace needs no finding."""
    judge = ["-m", "judge"]
    adding = []
    for _ in range(ROUNDS):
        read_s = timed(scratch, "-c", READ_EVERY_FILE, library)
        adding.append((timed(scratch, *judge, "library", "add", library), read_s))
        timed(scratch, *judge, "library", "remove", library)
    timed(scratch, *judge, "library", "add", library)

    (scratch / "mine.py").write_text(solution + "\n# This is no copy of the reference.\n")
    timed(scratch, *judge, "run", "mine.py", "--json", "report.json")
    (result,) = json.loads((scratch / "report.json").read_text())["results"]
    (scratch / "own").mkdir()
    timed(scratch, *judge, "new", "problem", result["problem"], "--root", "own")
    known = [*judge, "run", "mine.py", "--root", "own", "--problem", result["problem"]]
    timed(scratch, *known)
    running = [
        (timed(scratch, *judge, "run", "mine.py"), timed(scratch, *known)) for _ in range(ROUNDS)
    ]

    for what, peer, pairs in [("adding", "reading", adding), ("a run", "--problem", running)]:
        own_s, peer_s = map(statistics.median, zip(*pairs, strict=True))
        print(f"    {what}: {own_s:.2f} s, {peer}: {peer_s:.2f} s, ratio {own_s / peer_s:.2f}")


def made_up_library(scratch, size):
    """Each problem has solutions in six more languages, as a problem of doocs/leetcode does."""
    others = [
        replace(SPREAD, number=n, title=f"Gap {n}", code=SPREAD.code.replace("widest", f"gap{n}"))
        for n in range(8, size + 7)
    ]
    library = doocs(Folder(scratch), [SPREAD, *others])
    for path in list(library.rglob("Solution.py")):
        for suffix in (".cpp", ".java", ".go", ".rs", ".ts", ".cs"):
            path.with_suffix(suffix).write_text("// Some code.\n" * 40)
    return library


def main():
    for size in [None] if sys.argv[1:] else [1000, 8000]:
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder)
            if size:
                print(f"{size:,} problems")
                measure(scratch, made_up_library(scratch, size), SPREAD.code)
            else:
                measure(scratch, Path(sys.argv[1]).resolve(), Path(sys.argv[2]).read_text())


if __name__ == "__main__":
    main()
