"""`judge run`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from judge.cli import arguments as shared
from judge.cli.many_targets import Command, JudgeAll
from judge.cli.status import Status
from judge.reports.console import complain
from judge.reports.json_report import result_report
from judge.reports.samples import print_samples
from judge.reports.terminal import print_report
from judge.search.run import MANY_SOLUTIONS, Runner, run


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "targets",
        nargs="*",
        metavar="TARGET",
        help="a solution file, a folder, a problem package, a problem's id or PROBLEM/SOLUTION "
        "(default: every known solution)",
    )
    add_judging(parser)
    parser.add_argument(
        "--resume",
        metavar="PATH",
        type=Path,
        help="record each result in this file, and skip solutions whose results still hold",
    )


def add_judging(parser: ArgumentParser) -> None:
    """Add the options that decide what a run finds, and where its report goes."""
    shared.add_problem_and_cases(parser)
    shared.add_input(parser)
    shared.add_generated(parser)
    shared.add_seed(parser)
    parser.add_argument(
        "--all", action="store_true", help="run the remaining cases after one fails"
    )
    parser.add_argument(
        "--watch", action="store_true", help="judge again whenever a solution or a case is saved"
    )
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="run on the workers of this Dask scheduler"
    )
    shared.add_html(parser)
    shared.add_running(parser)


def main(arguments: Namespace) -> Status:
    return judge_with(run, arguments)


def judge_with(judge: Runner, arguments: Namespace) -> Status:
    options = replace(shared.options_of(arguments), keep_going=arguments.all)
    if not arguments.watch:
        command = Command.start(arguments, options)
        is_alone = len(command.targets) == 1 and options.generated != 0 and not options.inputs
        return _run_once(command, partial(judge, show_samples=print_samples if is_alone else None))
    from judge.cli.watch import watch  # Only this option needs its libraries.

    return watch(arguments, options, judge, _run_once)


def _run_once(command: Command, judge_all: JudgeAll) -> Status:
    journal_path = command.arguments.resume
    if len(command.targets) > MANY_SOLUTIONS or (command.targets and journal_path):
        return _run_in_bulk(command, judge_all, journal_path)
    return command.judge_and_report(judge_all, print_report)


def _run_in_bulk(command: Command, judge_all: JudgeAll, journal_path: Path | None) -> Status:
    from judge.bulk.fingerprints import Fingerprints
    from judge.bulk.journal import Journal
    from judge.bulk.ledger import Ledger
    from judge.reports.bulk import print_bulk

    targets = command.targets
    if journal_path:
        keys = list(map(Fingerprints(command.workspace, command.options).of, targets))
    else:
        keys = list(map(str, range(len(targets))))
    with closing(Journal(journal_path)) as journal:
        by_key = dict(zip(keys, targets, strict=True))
        ledger = Ledger(journal, by_key, bool(command.arguments.html), result_report)
        if kept := len(targets) - len(ledger.left):
            complain("note", f"{kept:,} of {len(targets):,} results are taken from the journal")
        if ledger.left:
            command.judge(judge_all, ledger.left, ledger.add)
        print_results = partial(print_bulk, ledger.stored_cases)
        return command.report(ledger.results, print_results, ledger.reports())
