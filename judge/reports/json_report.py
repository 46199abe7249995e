"""The report for programs. It shortens nothing, and is strict JSON."""

import json
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from judge.model.data import Value
from judge.model.result import Counterexample, Result
from judge.reports.destinations import deliver

if TYPE_CHECKING:
    from judge.model.profile import Profile

FORMAT = 1


def write_json(destination: str, **fields: Value) -> None:
    """Write a report. A field that is an iterator becomes a list, and is never whole in memory."""
    deliver(destination, _pieces(fields))


def _pieces(fields: dict[str, Value]) -> Iterator[str]:
    yield f'{{"format": {FORMAT}'
    for key, value in fields.items():
        if isinstance(value, Iterator):
            yield f', "{key}": ['
            for index, item in enumerate(value):
                yield (", " if index else "") + json.dumps(item, allow_nan=False)
            yield "]"
        else:
            yield f', "{key}": {json.dumps(value, allow_nan=False)}'
    yield "}\n"


def result_report(result: Result) -> dict[str, Value]:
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
            | ({} if case.output is None else {"output": _finite(case.output)})
            | ({"machine": case.machine} if case.machine else {})
            for case in result.cases
        ],
        "certain": result.certain,
        "generated": result.generated,
        "large": result.large,
        "reference": result.reference,
        "counterexample": _counterexample(found) if found else None,
    }
    if (slowest := result.slowest) and result.limits:
        report["slowest"] = {
            "input": slowest.input,
            "cpu_s": round(slowest.cpu_s, 6),
            "memory_mb": round(slowest.memory_mb, 2),
            "time_share": round(slowest.cpu_s / result.limits.cpu_s, 4),
        }
    if result.supplement:
        report["supplement"] = result.supplement
    if result.machines:
        report["machines"] = result.machines
    if result.profile:
        report["profile"] = _profile(result.profile)
    if explanation := result.explanation:
        fix = explanation.fix
        report["explanation"] = {
            "lines": explanation.lines,
            "fix": fix and {"line": fix.line, "before": fix.before, "after": fix.after},
            "causes": explanation.causes,
            "notes": explanation.notes,
        }
    if result.coverage and result.coverage.gaps:
        report["not_checked"] = result.coverage.gaps
    if result.notes:
        report["notes"] = result.notes
    return report


def _profile(profile: "Profile") -> Value:
    by_line, growth = profile.by_line, profile.growth
    return {
        "case": by_line.case,
        "partial": by_line.hit_limit or bool(by_line.memory_notes),
        "notes": by_line.time_notes + by_line.memory_notes,
        "lines": [
            {
                "line": line.number,
                "time_share": round(line.time_share, 4),
                "memory_mb": round(line.memory_mb, 2),
            }
            for line in by_line.lines
        ],
        "growth": {
            "size": growth.size_name or None,
            "points": [
                {"size": p.size, "cpu_s": round(p.cpu_s, 6), "memory_mb": round(p.memory_mb, 2)}
                for p in growth.points
            ],
            "exponent": _rounded(growth.time.exponent, 3),
            "meaning": growth.time.meaning,
            "memory_exponent": _rounded(growth.memory.exponent, 3),
            "largest_size": growth.largest or None,
            "predicted_cpu_s": _rounded(growth.predicted_s, 6),
        },
    }


def _rounded(number: float | None, digits: int) -> float | None:
    return None if number is None else round(number, digits)


def _counterexample(found: Counterexample) -> Value:
    example = {"input": found.input, "expected": found.expected, "actual": found.actual}
    if found.after is not None:
        example["after"] = found.after
    return _finite(example)


def _finite(value: Value) -> Value:
    """Return the value with nan and inf as strings, since JSON has no such numbers."""
    if isinstance(value, list):
        return [_finite(item) for item in value]
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value
