"""The checker for Build Order, which has many right answers."""

from typing import Any

from judge import hookimpl


@hookimpl
def judge_check(input: dict[str, Any], expected: list[int], actual: list[int]) -> bool | str:
    if not expected:
        return not actual or "the rules form a cycle, so the answer is []"
    if sorted(actual) != sorted(expected):
        return "an order exists, and it holds each job once"
    position = {job: at for at, job in enumerate(actual)}
    for before, after in input["rules"]:
        if position[before] > position[after]:
            return f"job {before} must come before job {after}"
    return True
