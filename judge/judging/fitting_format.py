"""Sets aside an input's format that the problem's own samples do not have."""

import textwrap
from dataclasses import replace

from judge.judging.spec import ProblemSpec
from judge.model.errors import location, logger
from judge.model.problem import Problem


def format_fault(spec: ProblemSpec, remedy: str) -> str | None:
    """Say which sample does not fit the format, and how to correct that, if one does not."""
    task = spec.task
    if task.input_format is None:
        return None
    for case in spec.samples:
        if misfit := task.input_misfit(case.input):
            return (
                f"no inputs are generated, since '{case.name}' does not fit {misfit}. It is:\n"
                f"{textwrap.indent(task.input_format, '    ')}\n"
                f"{remedy}; docs/input-format.md has the notation"
            )
    return None


def with_fitting_format(spec: ProblemSpec) -> Problem:
    """Return the problem, as one of bare text if its format is wrong."""
    problem = spec.problem
    remedy = f"Correct 'input' in {location(problem.path)}"
    if problem.copy_command:
        remedy = f"Run `{problem.copy_command}`, and correct 'input' in its problem.yaml"
    if fault := format_fault(spec, remedy):
        logger.warning(fault)
        return replace(problem, task=problem.task.without_format(), constraints=())
    return problem
