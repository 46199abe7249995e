"""Applies `--interactor` to a problem."""

from dataclasses import replace

from judge.model.errors import InputError
from judge.model.options import Options
from judge.model.problem import Problem
from judge.workspace.workspace import Workspace


def with_interactor(problem: Problem, options: Options, workspace: Workspace) -> Problem:
    """Return the problem as an interactive one, if the options name an interactor."""
    if options.interactor is None:
        return problem
    from judge.formats.interactors import testlib_task  # Other runs start sooner without it.

    if problem.task.signatures:
        fault = f"--interactor is for programs, and {problem.id} asks for {problem.task.entry_name}"
        raise InputError(f"{fault}; leave it out")
    has_checker = workspace.catalog.has_own_checker(problem)
    task = testlib_task(options.interactor, has_checker)
    # A statement's constraints are on what the solution reads, which is not the interactor's input.
    return replace(problem, task=task, constraints=())
