"""The report for programs. It shortens nothing, and is strict JSON."""

import json
import math
import sys
from pathlib import Path

from judge.model.errors import InputError
from judge.model.files import write_file
from judge.model.result import Counterexample, Result
from judge.model.values import Value

FORMAT = 1


def run_report(results: list[Result], seed: int) -> dict[str, Value]:
    return {"format": FORMAT, "seed": seed, "results": [_result(result) for result in results]}


def check_destination(destination: str) -> None:
    """Before the work starts: `--json mine.py`, with its path forgotten, must not eat the file."""
    path = Path(destination)
    if destination == "-":
        return
    if path.is_dir():
        raise InputError("is a folder; give --json a file, or - for standard output", path)
    if path.is_file() and path.suffix.lower() != ".json":
        with path.open("rb") as file:
            if file.read(10) not in (b"", b'{"format":'):
                raise InputError("exists and is not a report; give --json another path", path)


def write_json(destination: str, report: dict[str, Value]) -> None:
    text = json.dumps(report, allow_nan=False) + "\n"
    path = Path(destination)
    if destination == "-":
        sys.stdout.write(text)
    elif path.exists() and not path.is_file():
        path.write_text(text)  # a pipe or a device cannot be replaced
    else:
        write_file(path, text.encode())


def _result(result: Result) -> dict[str, Value]:
    found = result.counterexample
    report: dict[str, Value] = {
        "problem": result.problem.id if result.problem else None,
        "solution": result.solution.name,
        "path": str(result.solution.path),
        "language": result.language,
        "verdict": result.verdict,
        "expected": result.solution.expected,
        "message": result.message,
        "cases": [
            {
                "name": case.name,
                "verdict": case.verdict,
                "cpu_s": round(case.cpu_s, 6),
                "wall_s": round(case.wall_s, 6),
                "memory_mb": round(case.memory_mb, 2),
                "message": case.message,
            }
            for case in result.cases
        ],
        "generated": result.generated,
        "counterexample": _counterexample(found) if found else None,
    }
    if (slowest := result.slowest) and result.limits:
        report["slowest"] = {
            "input": slowest.input,
            "cpu_s": round(slowest.cpu_s, 6),
            "memory_mb": round(slowest.memory_mb, 2),
            "time_share": round(slowest.cpu_s / result.limits.cpu_s, 4),
        }
    return report | ({"notes": result.notes} if result.notes else {})


def _counterexample(found: Counterexample) -> Value:
    example = {"input": found.input, "expected": found.expected, "actual": found.actual}
    return _finite(example | ({"after": found.after} if found.after is not None else {}))


def _finite(value: Value) -> Value:
    """JSON has no nan or inf, so they become strings."""
    if isinstance(value, list):
        return [_finite(item) for item in value]
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value
