"""Chooses the command. This is the one place where an error becomes a message and a status."""

import argparse
import logging
import sys
from contextlib import redirect_stdout
from importlib import import_module
from typing import Any

from judge.cli.status import Status
from judge.cli.subcommands import add_subcommand

# Each command is the module of that name. Only the one that is asked for is imported.
_COMMANDS = {
    "run": "judge solutions on stored cases, then on generated inputs",
    "stress": "search for an input on which a solution fails or is slowest",
    "explain": "name the lines to blame for a failure, and look for a fix",
    "debug": "open the failing input in a debugger, where the solution is not confined",
    "profile": "show where a solution's time and memory go, and how they grow",
    "list": "show problems, solutions, languages and plugins",
    "listen": "receive problems from the Competitive Companion browser extension",
    "check": "check a problem's cases, reference, solutions and time limit",
    "new": "write a starter solution, or make a problem from its statement",
    "library": "add, list, update or remove collections of statements and solutions",
}


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"judge {version('judge-harness')}")
        parser.exit()


def parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="judge",
        description="A local judge for competitive programming. Start with: judge run FILE",
        epilog="For the options of a command, run: judge COMMAND --help",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    # Code that all commands share reads these options, which only some of the commands have.
    parser.set_defaults(json=None, html=None, resume=None, save=None, cases=[], input=[])
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    wanted = next((word for word in argv if word in _COMMANDS), None)
    for name, summary in _COMMANDS.items():
        command = add_subcommand(commands, name, summary)
        if name == wanted:
            module = import_module(f"judge.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(main=module.main, default_of=command.get_default)
    arguments, rest = parser.parse_known_args(argv)
    # argparse takes only the first run of targets, so `a.py --all b.py` leaves one over.
    if hasattr(arguments, "targets") and not any(word.startswith("-") for word in rest):
        arguments.targets += rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return arguments


def run_command(arguments: argparse.Namespace) -> int:
    # These are imported here so that `judge --help` is quick.
    from judge.cli.outputs import check_destinations, final_status
    from judge.model.errors import InputError, describe_exception, logger
    from judge.reports.console import WarningPrinter, complain
    from judge.reports.streams import take_over_streams

    take_over_streams()
    logger.handlers, logger.propagate = [WarningPrinter()], False
    logger.setLevel(logging.INFO)
    try:
        check_destinations(arguments)
        with redirect_stdout(sys.stderr):  # What a plugin prints must not spoil a report.
            status = arguments.main(arguments)
    except InputError as error:
        complain("error", str(error))
        status = Status.BAD_INPUT
    except Exception as error:
        if isinstance(error.__context__, KeyboardInterrupt):  # It can break a lock in `threading`.
            raise error.__context__ from None
        complain("error", describe_exception(error))
        status = Status.JUDGE_FAILED
    return int(final_status(status, arguments))
