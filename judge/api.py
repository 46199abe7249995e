"""`judge.run`, `judge.explain` and `judge.stress`: the commands as functions."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from judge.investigation import SECONDS, investigate
from judge.matching.finder import open_finder
from judge.model.errors import InputError
from judge.model.options import Options
from judge.model.result import Result
from judge.search import run as run_command
from judge.search import stress as stress_command
from judge.search.plan import Plan, new_seed
from judge.search.saving import save_found_input
from judge.workspace.workspace import Workspace

StrPath = str | os.PathLike[str]


def run(
    *targets: StrPath,
    root: StrPath = ".",
    problem: str | None = None,
    cases: StrPath | Iterable[StrPath] = (),
    generated: int | None = None,
    keep_going: bool = False,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    interactor: StrPath | None = None,
    input: str | Iterable[str] = (),
    statement: StrPath | None = None,
    against: StrPath | None = None,
    checker: StrPath | None = None,
    ignore_case: bool = False,
) -> list[Result]:
    """Judge the targets, or with none every known solution. Limits are in seconds and MB.

    Raise InputError for what the command calls bad input.
    """
    options = _options(cases, time_limit, memory_limit, seed, jobs)
    options = _with_problem(options, statement, against, interactor, checker, ignore_case)
    options = _with_inputs(options, input, generated, keep_going)
    workspace = Workspace(Path(root))
    with open_finder(workspace, problem, options) as finder:
        found = [target for name in targets for target in finder.find(os.fspath(name))]
        found = found or finder.find_all()
    return run_command.in_target_order(list(run_command.run(workspace, found, options)), found)


def explain(
    target: StrPath,
    *,
    seconds: float = SECONDS,
    root: StrPath = ".",
    problem: str | None = None,
    cases: StrPath | Iterable[StrPath] = (),
    generated: int | None = None,
    keep_going: bool = False,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    interactor: StrPath | None = None,
    input: str | Iterable[str] = (),
    statement: StrPath | None = None,
    against: StrPath | None = None,
    checker: StrPath | None = None,
    ignore_case: bool = False,
) -> Result:
    """Judge the target as `run` does. If it fails on an input, the result has an `explanation`."""
    options = _options(cases, time_limit, memory_limit, seed, jobs)
    options = _with_problem(options, statement, against, interactor, checker, ignore_case)
    options = _with_inputs(options, input, generated, keep_going)
    _require_positive(seconds=seconds)
    workspace = Workspace(Path(root))
    with open_finder(workspace, problem, options) as finder:
        found = finder.find_one(os.fspath(target))
    (result,) = investigate(workspace, [found], options, seconds=seconds)
    return result


def stress(
    target: StrPath,
    *,
    against: StrPath | None = None,
    generator: StrPath | None = None,
    seconds: float = 10.0,
    slow: bool = False,
    save: StrPath | None = None,
    root: StrPath = ".",
    problem: str | None = None,
    cases: StrPath | Iterable[StrPath] = (),
    time_limit: float | None = None,
    memory_limit: float | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    interactor: StrPath | None = None,
    statement: StrPath | None = None,
    checker: StrPath | None = None,
    ignore_case: bool = False,
) -> Result:
    """Hunt for an input on which the target fails, or is slowest. `result.seed` repeats it."""
    options = _options(cases, time_limit, memory_limit, new_seed() if seed is None else seed, jobs)
    options = _with_problem(options, statement, against, interactor, checker, ignore_case)
    plan = Plan(
        seconds=seconds,
        slow=slow,
        generator=Path(generator) if generator else None,
        save=Path(save) if save else None,
    )
    workspace = Workspace(Path(root))
    with open_finder(workspace, problem, options, has_generator=bool(generator)) as finder:
        found = finder.find_one(os.fspath(target))
    result = stress_command.stress(workspace, found, plan, options)
    return save_found_input(workspace.catalog, result, plan.save) if plan.save else result


def _options(
    cases: StrPath | Iterable[StrPath],
    time_limit: float | None,
    memory_limit: float | None,
    seed: int,
    jobs: int | None,
) -> Options:
    _require_positive(time_limit=time_limit, memory_limit=memory_limit, jobs=jobs)
    paths = tuple(map(Path, [cases] if isinstance(cases, str | os.PathLike) else cases))
    return Options(paths, cpu_s=time_limit, memory_mb=memory_limit, seed=seed, jobs=jobs)


def _require_positive(**amounts: float | None) -> None:
    for name, amount in amounts.items():
        if amount is not None and not 0 < amount < float("inf"):
            raise InputError(f"{name} is {amount}; give a number above 0")


def _with_inputs(
    options: Options, input: str | Iterable[str], generated: int | None, keep_going: bool
) -> Options:
    options = replace(options, generated=generated and max(generated, 0), keep_going=keep_going)
    return replace(options, inputs=(input,) if isinstance(input, str) else tuple(input))


def _with_problem(
    options: Options,
    statement: StrPath | None,
    against: StrPath | None,
    interactor: StrPath | None,
    checker: StrPath | None,
    ignore_case: bool,
) -> Options:
    return replace(
        options,
        statement=Path(statement) if statement else None,
        against=os.fspath(against) if against else None,
        interactor=Path(interactor) if interactor else None,
        checker=Path(checker) if checker else None,
        ignore_case=ignore_case,
    )
