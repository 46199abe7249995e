"""Tests a second that `judge stress` tries from a statement, against `oj g/i` with a generator.

Put `oj` on the PATH, or its path in the variable OJ. It exits with 1 if it misses the target.
"""

import json
import os
import subprocess
import sys
import tempfile
import time

from hunting import clean_python, quiet_oj, write

DURATIONS_S = (10, 30)  # The large inputs take the first few seconds of a hunt.
TARGET = 100

STATEMENT = """Find the largest sum of one or more numbers in a row.

Input
The first line contains one integer t (1 <= t <= 10^4) - the number of test cases.
The first line of each test case contains one integer n (1 <= n <= 2*10^5).
The second line contains n integers a_1, a_2, ..., a_n (-10^9 <= a_i <= 10^9).
The sum of n over all test cases does not exceed 2*10^5.

Output
For each test case, print the sum.

Example
Input
1
3
2 -5 3
Output
3
"""
BRUTE = """
for _ in range(int(input())):
    n, a = int(input()), list(map(int, input().split()))
    print(max(sum(a[i:j]) for i in range(n) for j in range(i + 1, n + 1)))
"""
MINE = """
for _ in range(int(input())):
    n, best, here = input(), -10**9, 0
    for number in map(int, input().split()):
        here = max(here, 0) + number
        best = max(best, here)
    print(best)
"""
GENERATOR = """
import random
n = random.randint(1, 8)
print(1, n, " ".join(str(random.randint(-9, 9)) for _ in range(n)), sep="\\n")
"""


def ours(jobs: str, seconds: int) -> float:
    """Only different tests count, and the cache is empty, as for a new problem."""
    command = [sys.executable, "-m", "judge", "stress", "mine.py", "--statement=s.txt"]
    command += ["--against=brute.py", f"--seconds={seconds}", f"--jobs={jobs}", "--json=-"]
    environment = os.environ | {"XDG_CACHE_HOME": os.path.abspath(f"cache-{seconds}")}
    started = time.monotonic()
    (result,) = json.loads(subprocess.check_output(command, env=environment))["results"]
    return result["generated"] / (time.monotonic() - started)


def theirs(jobs: str) -> float:
    """`oj` hunts until the two differ, so its solution goes wrong in time. Each run logs a byte."""
    (oj, environment), python = quiet_oj(), clean_python()
    ending = f"import time\nif time.time() > {time.time() + 10}: print('wrong')\n"
    write("timed.py", f"open('log', 'a').write('.')\n{MINE}\n{ending}")
    hack = ["--hack-expected", f"{python} brute.py", "--hack-actual", f"{python} timed.py"]
    started = time.monotonic()
    command = [oj, "g/i", "-j", jobs, *hack, f"{python} gen.py"]
    subprocess.run(command, env=environment, capture_output=True, check=True)
    return os.path.getsize("log") / (time.monotonic() - started)


def main() -> bool:
    files = {"s.txt": STATEMENT, "brute.py": BRUTE, "mine.py": MINE, "gen.py": GENERATOR}
    for name, text in files.items():
        write(name, text)
    jobs = os.environ.get("JOBS") or str(os.cpu_count())
    inputs, ratios = theirs(jobs), []
    print(f"oj: {inputs:,.1f} inputs a second")
    for seconds in DURATIONS_S:
        tests = ours(jobs, seconds)
        ratios.append(tests / inputs)
        print(f"judge, {seconds} s: {tests:,.0f} tests a second, {ratios[-1]:,.0f} times as many")
    return min(ratios) >= TARGET


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        sys.exit(not main())
