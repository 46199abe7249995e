"""`judge debug`."""

import signal
import subprocess
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from judge.cli import arguments as shared
from judge.cli.again import again
from judge.cli.status import Status, status_of
from judge.debugging import session_for
from judge.matching.finder import open_finder
from judge.model.errors import InputError, JudgeError, location
from judge.model.files import write_file
from judge.model.language import CompileError
from judge.model.result import Result
from judge.model.temporary_folder import TemporaryFolder
from judge.reports.console import complain, say
from judge.reports.failures import print_explanation
from judge.reports.progress import progress_of
from judge.reports.streams import standard_output

_UNCONFINED = "the solution is not confined here: it has no limits, and can reach all your files"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help="a solution file, or PROBLEM/SOLUTION")
    parser.add_argument(
        "--write",
        metavar="PATH",
        type=Path,
        help="only write a new file that gives the solution this input, for any editor's debugger",
    )
    shared.add_problem_and_cases(parser)
    shared.add_input(parser)
    shared.add_generated(parser)
    shared.add_seed(parser)
    shared.add_limits(parser)
    shared.add_root(parser)
    parser.epilog = (
        "It opens the input that `judge run` fails on, or that of --input, in pdb, gdb or lldb, "
        "jdb, or Node's inspector. The solution then runs unconfined, and without limits."
    )


def main(arguments: Namespace) -> Status:
    options, workspace = shared.options_of(arguments), shared.workspace_of(arguments)
    if arguments.write and (arguments.write.exists() or arguments.write.is_symlink()):
        raise InputError("exists already; remove it, or give another path", arguments.write)
    with open_finder(workspace, arguments.problem, options) as finder:
        target = finder.find_one(arguments.target)
    try:
        with progress_of(target.solution.name) as show_step:
            session = session_for(workspace, target, options, show_step)
        if session.result:
            print_explanation(session.result, again(workspace, arguments, session.result))
        if session.exercise is None:
            return _without_an_input(session.result)
        if arguments.write:
            write_file(arguments.write, [session.debugger.plain_file(session.exercise).encode()])
            say(f"wrote {location(arguments.write)}")
            complain("note", _UNCONFINED.replace("here", "in that file"))
            return Status.AS_EXPECTED
        with closing(TemporaryFolder()) as folder:
            _hand_over(session.debugger.command(session.exercise, Path(folder.path)))
    except CompileError as error:
        raise InputError(str(error), target.solution.path) from None
    except JudgeError as error:
        complain("error", str(error))
        return Status.JUDGE_FAILED
    return Status.AS_EXPECTED


def _without_an_input(result: Result | None) -> Status:
    assert result
    complain("note", "there is no failing input to open; choose one with --input")
    return status_of(result)


def _hand_over(command: list[str]) -> None:
    """Ctrl-C is for the debugger now. A handler, unlike ignoring it, is not inherited."""
    complain("note", _UNCONFINED)
    standard_output().flush()
    signal.signal(signal.SIGINT, lambda *_: None)
    subprocess.run(command, check=False)
