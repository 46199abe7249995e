"""How far each bundled strategy is from its time limit, so that noise never changes a verdict.

Each is judged under three times the limit: one that passes must need at most a third of the real
limit, and one that times out must still time out. It exits with 1 if a margin is missed.
"""

import json
import subprocess
import sys

from judge.discovery.host import Host
from judge.discovery.roots import BUNDLED


def main():
    host = Host(BUNDLED)
    missed = False
    for problem in map(host.problem, host.problem_ids()):
        limit = problem.limits_for("python").cpu_s
        options = ["--time-limit", str(3 * limit), "--generated", "0", "--json", "-"]
        command = [sys.executable, "-m", "judge", "run", problem.id, *options]
        for result in json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)["results"]:
            share = max(case["cpu_s"] for case in result["cases"]) / limit
            verdict = result["verdict"]
            print(f"{problem.id}/{result['solution']}: {verdict}, {share:.2f} x the limit")
            missed |= verdict not in result["expected"] or (verdict == "AC" and share > 1 / 3)
    return missed


if __name__ == "__main__":
    sys.exit(main())
