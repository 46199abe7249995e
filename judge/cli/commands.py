"""Each command: from its arguments, through a feature, to a report and an exit status."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Generator
from contextlib import closing, redirect_stdout
from dataclasses import replace
from functools import partial
from pathlib import Path

from rich.console import Console

from judge.cli.again import again
from judge.cli.status import Status
from judge.discovery import targets
from judge.discovery.host import Host
from judge.features.check import check
from judge.features.listing import list_problems
from judge.features.new import new_solution
from judge.features.profile import profile
from judge.features.run import Options, assume_programs, run
from judge.features.saving import save_finding
from judge.features.stress import Interrupted, Plan, new_seed, stress
from judge.features.watching import saves
from judge.model.errors import InputError, place
from judge.model.files import read_file
from judge.model.result import Result
from judge.model.verdict import Verdict
from judge.reports.console import complain, console_on, plain
from judge.reports.destinations import HTML, JSON, deliver
from judge.reports.failures import print_explanation
from judge.reports.findings import check_report, print_checked, print_findings
from judge.reports.json_report import run_report, write_json
from judge.reports.listing import listing_report, print_listing
from judge.reports.profile import print_profiles
from judge.reports.progress import Progress
from judge.reports.terminal import print_report

_NEXT_STEPS = ["run mine.py", "stress mine.py --slow"]


def run_command(arguments: Namespace) -> int:
    if not arguments.watch:
        return _run_once(arguments)
    root = arguments.root or Path.cwd()
    for _ in saves(
        root, [*map(Path, arguments.targets), *arguments.cases], _host(arguments).is_source
    ):
        try:
            if _run_once(arguments) == Status.INTERRUPTED:
                break
        except InputError as error:
            complain("error", str(error))  # the next save may mend it
        sys.stdout.flush()
        console_on(sys.stderr).print(plain("\nwatching for changes; Ctrl-C ends it\n", "dim"))
    return Status.INTERRUPTED


def _run_once(arguments: Namespace) -> int:
    options = replace(_options(arguments), generated=arguments.generated, keep_going=arguments.all)
    return _judge_and_report(arguments, run, options, print_report)


def profile_command(arguments: Namespace) -> int:
    options = replace(_options(arguments), case=arguments.case)
    return _judge_and_report(arguments, profile, options, print_profiles)


def _judge_and_report(
    arguments: Namespace,
    feature: Callable[..., Generator[Result, None, None]],
    options: Options,
    print_results: Callable[[Console, list[Result], Callable[[Result], str]], None],
) -> int:
    _check_destinations(arguments)
    results: list[Result] = []
    with redirect_stdout(sys.stderr):  # what a plugin prints must not spoil the report
        host = _host(arguments)
        assume_programs(host, options)
        chosen, status = _targets(host, arguments)
        if not chosen:
            return Status.BAD_INPUT
        progress = Progress(len(chosen), results)
        try:
            with (
                progress.shown(),
                closing(feature(host, chosen, options, progress.update)) as found,
            ):
                for result in found:
                    results.append(result)
        except KeyboardInterrupt:
            done = f"{len(results)} of {len(chosen)} solutions"
            complain("warning", f"interrupted after {done}, at: {progress.step}")
            status = Status.INTERRUPTED

    if "-" not in (arguments.json, arguments.html) and results:
        print_results(console_on(sys.stdout), results, partial(again, host, arguments))
    if arguments.json:
        write_json(arguments.json, run_report(results, options.seed))
    if arguments.html:
        from judge.reports.page.render import render

        deliver(arguments.html, render(results, arguments.command))
        if arguments.html != "-":
            console_on(sys.stderr).print(plain(f"wrote {arguments.html}"), soft_wrap=True)
    return max([status, *map(_status, results)])


def stress_command(arguments: Namespace) -> int:
    _check_destinations(arguments)
    if arguments.seed is None:
        arguments.seed = new_seed()
    plan = Plan(
        arguments.against, arguments.seconds, arguments.slow, arguments.generator, arguments.save
    )
    status = Status.AS_EXPECTED
    with redirect_stdout(sys.stderr):
        host = _host(arguments)
        problem = host.problem(arguments.problem) if arguments.problem else None
        assume_programs(host, _options(arguments), bool(plan.generator))
        target = targets.resolve_one(host, arguments.target, problem)
        progress = Progress(1, [])
        try:
            with progress.shown():
                update = partial(progress.update, target)
                result = stress(host, target, plan, _options(arguments), update)
        except Interrupted as interruption:
            complain("warning", "interrupted; this is what was found so far")
            result, status = interruption.result, Status.INTERRUPTED
        try:
            result = save_finding(host, result, plan.save) if plan.save else result
        except InputError as error:
            complain("error", str(error))  # and the finding is still shown
            status = max(status, Status.BAD_INPUT)

    if arguments.json != "-":
        print_explanation(console_on(sys.stdout), result, again(host, arguments, result))
    if arguments.json:
        write_json(arguments.json, run_report([result], result.seed))
    return max(status, _status(result))


def list_command(arguments: Namespace) -> int:
    _check_destinations(arguments)
    with redirect_stdout(sys.stderr):
        host = _host(arguments)
        problems = list_problems(host, arguments.problem)
    if arguments.json != "-":
        print_listing(console_on(sys.stdout), host, problems)
    if arguments.json:
        write_json(arguments.json, listing_report(host, problems))
    return Status.AS_EXPECTED


def check_command(arguments: Namespace) -> int:
    _check_destinations(arguments)
    arguments.cases, checked = [], []
    with redirect_stdout(sys.stderr):
        host = _host(arguments)
        names = [*arguments.problems, *filter(None, [arguments.problem])] or host.problem_ids()
        problems = list(map(host.problem, dict.fromkeys(names)))
    for problem in problems:
        progress = Progress(1, [])
        with redirect_stdout(sys.stderr), progress.shown():
            update = partial(progress.show, problem.id)
            checked.append(check(host, problem, _options(arguments), update))
        if arguments.json != "-":
            print_checked(console_on(sys.stdout), checked[-1])
    if arguments.json:
        write_json(arguments.json, check_report(checked, arguments.seed))
    statuses = [_status(result) for each in checked for result in each.results]
    return max([Status(not all(each.is_sound for each in checked)), *statuses])


def new_command(arguments: Namespace) -> int:
    root = ["--root", str(arguments.root)] if arguments.root else []
    if arguments.kind == "problem":
        return _new_problem(arguments, root)
    path = new_solution(_host(arguments), arguments.problem, arguments.name, arguments.language)
    command = shlex.join(["judge", "run", place(path), *root])
    console_on(sys.stdout).print(plain(f"wrote {place(path)}\nnext: {command}"), soft_wrap=True)
    return Status.AS_EXPECTED


def _new_problem(arguments: Namespace, root: list[str]) -> int:
    from judge.features.new_problem import MOST_STATEMENT_MB, new_problem

    origin = Path("/dev/stdin" if arguments.statement == "-" else arguments.statement)
    statement = read_file(origin, MOST_STATEMENT_MB)
    made = new_problem(_host(arguments), arguments.id, statement, origin, arguments.reference)
    console = console_on(sys.stdout)
    console.print(plain(f"wrote {', '.join(map(place, made.files))}"), soft_wrap=True)
    print_findings(console, made.findings)
    steps = [shlex.join(["judge", *step.split(), *root]) for step in _NEXT_STEPS]
    console.print(plain(f"next: {'; for large inputs, '.join(steps)}"), soft_wrap=True)
    return Status.AS_EXPECTED


BY_NAME: dict[str, Callable[[Namespace], int]] = {
    "run": run_command,
    "stress": stress_command,
    "profile": profile_command,
    "list": list_command,
    "check": check_command,
    "new": new_command,
}


def _check_destinations(arguments: Namespace) -> None:
    page = getattr(arguments, "html", None)
    if page and page == arguments.json:
        raise InputError(f"--json and --html both go to '{page}'; give each its own path")
    for form, destination in [(JSON, arguments.json), (HTML, page)]:
        if destination:
            form.check(destination)


def _host(arguments: Namespace) -> Host:
    return Host(arguments.root or Path.cwd())


def _options(arguments: Namespace) -> Options:
    return Options(
        cases=tuple(arguments.cases),
        cpu_s=arguments.time_limit,
        memory_mb=arguments.memory_limit,
        seed=arguments.seed,
        jobs=arguments.jobs,
        tolerance=getattr(arguments, "tolerance", None),
    )


def _targets(host: Host, arguments: Namespace) -> tuple[list[targets.Target], Status]:
    """A target that is bad input is reported at once, and does not stop the others."""
    problem = host.problem(arguments.problem) if arguments.problem else None
    if not arguments.targets:
        return targets.everything(host, problem), Status.AS_EXPECTED
    chosen: dict[tuple[Path, str], targets.Target] = {}
    status = Status.AS_EXPECTED
    for name in arguments.targets:
        try:
            for target in targets.resolve(host, name, problem):
                key = target.solution.path.absolute(), target.problem.id if target.problem else ""
                chosen.setdefault(key, target)
        except InputError as error:
            complain("error", str(error))
            status = Status.BAD_INPUT
    return list(chosen.values()), status


def _status(result: Result) -> Status:
    if result.verdict is Verdict.JE:
        return Status.JUDGE_FAILED
    return Status.AS_EXPECTED if result.as_expected else Status.UNEXPECTED
