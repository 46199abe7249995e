"""Derives a time limit from the solutions that must pass, as problem packages ask."""

import logging
import math
from contextlib import closing, suppress
from dataclasses import replace

from judge.discovery.host import Host
from judge.features.rules import Rules
from judge.features.trial import Trial, prepare
from judge.model.errors import InputError, JudgeError
from judge.model.language import CompileError
from judge.model.problem import Problem

_MOST_S = 60.0  # for one case; a solution that needs more sets no limit


def with_time_limit(host: Host, problem: Problem) -> Problem:
    if (rule := problem.time_rule) is None:
        return problem
    rules, limits, times = Rules(host, problem), problem.limits["default"], []
    for solution in rule.solutions:
        with suppress(CompileError, JudgeError):
            program = prepare(host, solution, problem)[1]
            trial, slowest = Trial(host, rules, program, replace(limits, cpu_s=_MOST_S)), 0.0
            with closing(trial.runs([case] for case in rules.examples)) as runs:
                for run in runs:
                    if run.stop:
                        break
                    slowest = max(slowest, run.cpu_s)
                else:
                    times.append((slowest, solution.name))
    if not times:
        fault = "has no time limit, and no accepted submission that can be run to derive one"
        raise InputError(f"{fault}; give --time-limit", problem.path)
    slowest, name = max(times)
    cpu_s = max(1, math.ceil(slowest * rule.multiplier / rule.resolution)) * rule.resolution
    logging.getLogger("judge").info(
        f"{problem.id}: the time limit is {cpu_s:g} s, from {rule.multiplier:g} times the "
        f"{slowest:.2f} s of {name}"
    )
    return replace(problem, limits={"default": replace(limits, cpu_s=cpu_s)}, time_rule=None)
