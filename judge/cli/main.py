"""The entry point, and the one place where an error becomes a message and an exit status."""

import io
import logging
import os
import signal
import sys

from judge.cli import commands
from judge.cli.arguments import parse
from judge.cli.status import Status
from judge.discovery.plugins import describe
from judge.model.errors import InputError
from judge.reports.console import Warnings, complain


def main(argv: list[str] | None = None) -> int:
    arguments = parse(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.getLogger("judge").handlers = [Warnings()]
    logging.getLogger("judge").propagate = False
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up as after Ctrl-C
    try:
        return commands.BY_NAME[arguments.command](arguments)
    except InputError as error:
        complain("error", str(error))
        return Status.BAD_INPUT
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except BrokenPipeError:  # `judge run --json - | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except Exception as error:
        complain("error", describe(error))
        return Status.JUDGE_FAILED
