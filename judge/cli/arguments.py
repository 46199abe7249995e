"""The options that several commands have, and what they stand for."""

import shlex
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

from judge.formats.yaml_file import MAX_FILE_MB
from judge.model.errors import InputError
from judge.model.files import read_text_file
from judge.model.limits import MAX_JOBS, parse_megabytes, parse_seconds
from judge.model.options import Options
from judge.workspace.workspace import Workspace

STANDARD_INPUT = Path("/dev/stdin")
_FIELDS = {field.name for field in fields(Options)}
_EXIT_STATUSES = (
    "The exit status is 0 if every solution gets its expected verdict, 1 if one does not, "
    "2 for bad usage or input, and 3 if the judge, a compiler or runtime, a plugin or the "
    "reference failed."
)


def add_root(parser: ArgumentParser) -> None:
    help = "the folder that holds your cases/ and solutions/ (default: the current folder)"
    parser.add_argument("--root", metavar="DIR", type=Path, help=help)


def add_json(parser: ArgumentParser) -> None:
    help = "also write a JSON report to this file; with -, print it instead of the usual report"
    parser.add_argument("--json", metavar="PATH", help=help)


def add_html(parser: ArgumentParser) -> None:
    help = "also write the report to this file as a self-contained HTML page"
    parser.add_argument("--html", metavar="PATH", help=help)


def add_seed(parser: ArgumentParser) -> None:
    help = "the seed for recipes and generated inputs (default: 0)"
    parser.add_argument("--seed", metavar="N", type=int, default=0, help=help)


def add_problem(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--problem",
        metavar="ID",
        help="a problem's id or number, or a package's folder (default: told from the solution)",
    )
    parser.add_argument(
        "--statement",
        metavar="FILE",
        type=file_or_standard_input,
        help="the problem's statement, as copied text, Markdown or HTML; - reads standard input",
    )


def add_problem_and_cases(parser: ArgumentParser) -> None:
    add_problem(parser)
    parser.add_argument(
        "--against",
        metavar="FILE",
        help="the solution whose answers are trusted (default: the problem's reference)",
    )
    parser.add_argument(
        "--interactor",
        metavar="FILE",
        type=Path,
        help="a program that is called as `FILE input output`, and talks with the solution",
    )
    parser.add_argument(
        "--cases",
        metavar="PATH",
        type=Path,
        action="append",
        default=[],
        help="use this file of cases, or this folder of them, instead of the problem's own; "
        "may be repeated",
    )
    parser.add_argument(
        "--tolerance",
        metavar="E",
        type=_tolerance,
        help="accept a floating-point answer within this absolute or relative error, such as 1e-6",
    )
    parser.add_argument(
        "--ignore-case", action="store_true", help="compare a program's output in any letter case"
    )
    parser.add_argument(
        "--checker",
        metavar="FILE",
        type=Path,
        help="a program that is called as `FILE input output answer`, and accepts with status 0",
    )


def add_input(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--input",
        metavar="TEXT",
        action="append",
        default=[],
        help="try this one input, as a statement or a failed submission shows it, and show the "
        "output; - reads standard input; may be repeated",
    )


def add_generated(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--generated",
        metavar="N",
        type=whole_number(0, 10**6),
        help="how many small inputs to try; with 0, no large ones either "
        "(default: about 1,500, where they are cheap)",
    )


def add_running(parser: ArgumentParser) -> None:
    """Add the options of every command that reports verdicts."""
    parser.epilog = _EXIT_STATUSES
    add_limits(parser)
    add_json(parser)
    add_root(parser)


def add_limits(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--time-limit",
        metavar="T",
        type=amount(parse_seconds),
        help="the CPU time for each case, such as 2 (seconds) or 500ms (default: the problem's)",
    )
    parser.add_argument(
        "--memory-limit",
        metavar="M",
        type=amount(parse_megabytes),
        help="the memory for each case, such as 256 (MB) or 1GB (default: the problem's)",
    )
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=whole_number(1, MAX_JOBS),
        help="how many cases run at a time (default: the number of cores)",
    )


def workspace_of(arguments: Namespace) -> Workspace:
    return Workspace(arguments.root or Path.cwd())


def command_line(arguments: Namespace, *words: str) -> str:
    """Return a command to suggest, which has the same workspace as the present one."""
    root = ["--root", str(arguments.root)] if arguments.root else []
    return shlex.join(["judge", *words, *root])


def options_of(arguments: Namespace) -> Options:
    """Most options are parsed under the names of their fields. A command need not have them all."""
    given = {name: value for name, value in vars(arguments).items() if name in _FIELDS}
    inputs = arguments.input
    readers = inputs.count("-") + (given.get("statement") == STANDARD_INPUT)
    if readers > 1 or (readers and getattr(arguments, "watch", False)):
        raise InputError("standard input can be read only once; save the text in a file")
    if "-" in inputs:  # It is kept, so that the command which repeats the run has the text.
        inputs[inputs.index("-")] = read_text_file(STANDARD_INPUT, MAX_FILE_MB)
    given |= {"inputs": tuple(inputs), "cases": tuple(arguments.cases)}
    return Options(cpu_s=arguments.time_limit, memory_mb=arguments.memory_limit, **given)


def file_or_standard_input(name: str) -> Path:
    return STANDARD_INPUT if name == "-" else Path(name)


def whole_number(minimum: int, maximum: int) -> Callable[[str], int]:
    """Return an argparse type for the whole numbers in this range."""

    def convert(text: str) -> int:
        if not text.isdecimal() or not minimum <= int(text) <= maximum:
            raise ArgumentTypeError(f"give a whole number from {minimum} to {maximum:,}")
        return int(text)

    return convert


def amount(parse: Callable[[str], float]) -> Callable[[str], float]:
    """Return an argparse type for a time or a size."""

    def convert(text: str) -> float:
        try:
            return parse(text)
        except InputError as error:
            raise ArgumentTypeError(error.message) from None

    return convert


def _tolerance(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < 1:
            return float(text)
    raise ArgumentTypeError("give a number between 0 and 1, such as 1e-6")
