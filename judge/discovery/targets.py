"""Turns what the user named on the command line into solutions, each with its problem."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judge.discovery.host import Host
from judge.discovery.identify import identify
from judge.model.errors import InputError, place, suggest
from judge.model.problem import Problem
from judge.model.solution import Solution


@dataclass(frozen=True)
class Target:
    solution: Solution
    problem: Problem | None
    trouble: str = ""  # why there is no problem


def resolve(host: Host, name: str, problem: Problem | None) -> list[Target]:
    """`name` is a file, a folder, a problem id or `problem/solution`."""
    path = Path(name)
    if os.path.isdir(path) and (found := list(_sources(host, path))):
        return [_from_folder(host, file, problem) for file in found]
    if os.path.lexists(path) and not os.path.isdir(path):
        return [_from_file(host, path, problem)]

    problem_name, _, wanted = name.partition("/")
    if host.find_id(problem_name):
        return _strategies(host, host.problem(problem_name), wanted)
    if os.path.isdir(path):
        raise InputError(f"holds no solution files; they end in {_suffixes(host)}", path)
    if path.suffix or wanted:
        raise InputError("no such file; check the path", path)
    raise InputError(f"'{name}' is no file and no problem; {suggest(name, host.problem_ids())}")


def resolve_one(host: Host, name: str, problem: Problem | None) -> Target:
    first, *more = resolve(host, name, problem)
    if more:
        example = place(first.solution.path)
        if first.problem and not os.path.isdir(name):
            example = f"{first.problem.id}/{first.solution.name}"
        raise InputError(f"'{name}' is {len(more) + 1} solutions; name one, such as {example}")
    return first


def everything(host: Host, problem: Problem | None) -> list[Target]:
    """Every known solution, or those of one problem."""
    if problem:
        return _strategies(host, problem, "")
    host.warn_of_strays()
    problems = [host.problem(name) for name in host.problem_ids()]
    return [Target(solution, each) for each in problems for solution in host.solutions(each)]


def _strategies(host: Host, problem: Problem, wanted: str) -> list[Target]:
    solutions = host.solutions(problem)
    if not solutions:
        raise InputError(f"{problem.id} has no solutions; run judge new solution {problem.id} mine")
    chosen = [s for s in solutions if wanted.lower() in ("", s.name.lower(), s.path.stem.lower())]
    if not chosen:
        remedy = suggest(wanted, [solution.name for solution in solutions])
        raise InputError(f"{problem.id} has no solution '{wanted}'; {remedy}")
    return [Target(solution, problem) for solution in chosen]


def _from_file(host: Host, path: Path, problem: Problem | None) -> Target:
    language = host.language(path)
    if language is None:
        raise InputError(f"is not a solution file; they end in {_suffixes(host)}", path)
    solution = Solution(path)
    _ = solution.source  # a named file that cannot be read is bad input
    return Target(solution, problem or identify(host, solution, language))


def _from_folder(host: Host, path: Path, problem: Problem | None) -> Target:
    try:
        return _from_file(host, path, problem)
    except InputError as error:
        if error.path != path:
            raise  # a broken problem.yaml is not this file's fault
        return Target(Solution(path), None, error.message)


def _sources(host: Host, folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__"))
            and not os.path.exists(f"{parent}/{name}/pyvenv.cfg")
        )
        for name in sorted(files):
            path = Path(parent, name)
            is_plugin = name == "problem.py" and path.absolute().parents[1].name == "cases"
            if host.is_source(path) and not name.startswith((".", "__")) and not is_plugin:
                yield path


def _suffixes(host: Host) -> str:
    return ", ".join(suffix for language in host.languages for suffix in language.suffixes)
