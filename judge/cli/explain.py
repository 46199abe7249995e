"""`judge explain`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from judge.cli import arguments as shared
from judge.cli import run
from judge.cli.status import Status
from judge.investigation import SECONDS, investigate
from judge.model.limits import parse_seconds


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "targets", nargs="+", metavar="TARGET", help="a solution file, or PROBLEM/SOLUTION"
    )
    parser.add_argument(
        "--seconds",
        metavar="N",
        type=shared.amount(parse_seconds),
        default=SECONDS,
        help="how long to look, not counting the runs that find the failure and prove a fix "
        "(default: %(default)g)",
    )
    run.add_judging(parser)


def main(arguments: Namespace) -> Status:
    return run.judge_with(partial(investigate, seconds=arguments.seconds), arguments)
