"""`judge new solution` and `judge new problem`."""

import shlex
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge.authoring.new_problem import new_problem
from judge.authoring.new_solution import new_solution
from judge.cli import arguments as shared
from judge.cli.status import Status
from judge.formats.statement_file import read_statement_file
from judge.model.errors import location
from judge.model.material import Material
from judge.model.solution import Solution
from judge.reports.console import console_on, plain
from judge.reports.findings import print_findings


def add_arguments(parser: ArgumentParser) -> None:
    kinds = parser.add_subparsers(dest="kind", metavar="KIND", required=True)

    def add_kind(name: str, summary: str) -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        kind = kinds.add_parser(name, help=summary, description=description, allow_abbrev=False)
        shared.add_root(kind)
        return kind

    solution = add_kind("solution", "write a starter file as solutions/PROBLEM/NAME")
    solution.add_argument(
        "problem", metavar="PROBLEM", help="a problem's id, as `judge list` shows it"
    )
    solution.add_argument("name", metavar="NAME", help="the file's name, with or without a suffix")
    solution.add_argument(
        "--language",
        help="a language that `judge list` shows "
        "(default: from the suffix of NAME, or else the first one listed)",
    )

    problem = add_kind("problem", "make a problem from its pasted statement")
    problem.add_argument("id", metavar="ID", help="the problem's name, such as two-sum")
    problem.add_argument(
        "--statement",
        metavar="FILE",
        required=True,
        help="the statement as copied text, Markdown or HTML; - reads standard input",
    )
    problem.add_argument(
        "--reference",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="a solution that you trust, however slow; starter code gives only the signature; "
        "with several, inputs on which they differ are skipped",
    )


def main(arguments: Namespace) -> Status:
    if arguments.kind == "problem":
        _new_problem(arguments)
    else:
        _new_solution(arguments)
    return Status.AS_EXPECTED


def _new_solution(arguments: Namespace) -> None:
    workspace = shared.workspace_of(arguments)
    path = location(new_solution(workspace, arguments.problem, arguments.name, arguments.language))
    text = f"wrote {path}\nnext: {_command(arguments, 'run', path)}"
    console_on(sys.stdout).print(plain(text), soft_wrap=True)


def _new_problem(arguments: Namespace) -> None:
    origin = shared.file_or_standard_input(arguments.statement)
    references = tuple(map(Solution, arguments.reference))
    material = Material(arguments.id, read_statement_file(origin), origin, references)
    made = new_problem(shared.workspace_of(arguments), material)
    console = console_on(sys.stdout)
    console.print(plain(f"wrote {', '.join(map(location, made.files))}"), soft_wrap=True)
    print_findings(console, made.findings)
    run = _command(arguments, "run", "mine.py")
    hunt = _command(arguments, "stress", "mine.py")
    console.print(plain(f"next: {run}; for a longer hunt, {hunt}"), soft_wrap=True)


def _command(arguments: Namespace, *words: str) -> str:
    root = ["--root", str(arguments.root)] if arguments.root else []
    return shlex.join(["judge", *words, *root])
