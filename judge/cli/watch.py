"""`judge run --watch`: judges again at each save, with the workers and inputs of the last run."""

import sys
from argparse import Namespace
from collections.abc import Callable, Generator
from contextlib import closing
from functools import cache
from pathlib import Path

from judge.bulk.fingerprints import Fingerprints
from judge.cli.arguments import workspace_of
from judge.cli.many_targets import Command, JudgeAll
from judge.cli.saves import Outdated, Saves
from judge.cli.status import Status
from judge.formats.settings_file import find_settings_file
from judge.judging.session import Session
from judge.matching.stated import statement_at_hand
from judge.model.errors import InputError
from judge.model.options import Options
from judge.model.result import Result
from judge.reports.console import complain, plain, say_aside
from judge.reports.samples import print_samples
from judge.search.run import MANY_SOLUTIONS, Runner, ShowTargetStep
from judge.workspace.targets import Target
from judge.workspace.workspace import Workspace

_WAITING = "\nwatching for changes; Ctrl-C ends it\n"


def watch(
    arguments: Namespace,
    options: Options,
    judge: Runner,
    run_once: Callable[[Command, JudgeAll], Status],
) -> Status:
    """Call `run_once` now and after each save, until the user interrupts."""
    workspace = workspace_of(arguments)
    root = workspace.folder
    with closing(Saves(workspace.languages.is_source)) as saves, closing(Session()) as session:
        own = [root / "cases", root / "solutions", find_settings_file(root)]
        saves.add([*own, *map(Path, arguments.targets), *options.cases, *options.files])
        runs = _Runs(judge, saves, session)
        while True:
            try:
                with saves.interrupting():
                    status = run_once(Command.start(arguments, options), runs.judge_all)
                if status is Status.INTERRUPTED:
                    return status
                say_aside(plain(_WAITING, "dim"))
            except InputError as error:
                complain("error", str(error))  # The next save may repair it.
                say_aside(plain(_WAITING, "dim"))
            except Outdated:
                session.close()  # It may have been broken off in the middle of handing out a job.
                say_aside(plain("saved again; starting over\n", "dim"))
            runs.note(saves.wait())
            _forget_modules_in(root / "cases")


class _Runs:
    """Judges with what the session keeps, and watches each file that a run turns out to read."""

    def __init__(self, judge: Runner, saves: Saves, session: Session) -> None:
        self._judge, self._saves, self._session = judge, saves, session
        self._saved: set[Path] = set()
        self._solutions: set[Path] = set()

    def note(self, saved: set[Path]) -> None:
        """A file that was saved as it was being read could be kept under its new fingerprint."""
        self._saved = saved
        if not saved <= self._solutions:
            self._session.forget()

    def judge_all(
        self,
        workspace: Workspace,
        targets: list[Target],
        options: Options,
        show_step: ShowTargetStep,
    ) -> Generator[Result, None, None]:
        """Yield the results as `run` does, beginning with the solutions that were just saved."""
        self._solutions = {target.solution.path.resolve() for target in targets}
        self._watch_problems(workspace, targets)
        fingerprints = cache(lambda: Fingerprints(workspace, options))
        self._session.fingerprint = lambda problem: fingerprints().of_problem(problem)
        targets = sorted(targets, key=lambda each: each.solution.path.resolve() not in self._saved)
        show_samples = print_samples if len(targets) <= MANY_SOLUTIONS else None
        included: set[Path] = set()
        results = self._judge(workspace, targets, options, show_step, self._session, show_samples)
        with closing(results):
            for result in results:
                included.update(_own_dependencies(result, workspace))
                yield result
        self._saves.add(included)

    def _watch_problems(self, workspace: Workspace, targets: list[Target]) -> None:
        """Watch the packages, samples and statements that lie outside `cases/`."""
        catalog = workspace.catalog
        samples = [path for each in catalog.samples.values() for path in each.files]
        imported = [each for each in targets if each.problem and each.problem.copy_command]
        statements = [statement_at_hand(each.solution) for each in imported[:MANY_SOLUTIONS]]
        paths = [*catalog.packages, *samples, *(each.path for each in statements if each)]
        paths += catalog.checker_files.values()
        self._saves.add(paths, {path.parent for path in samples})


def _own_dependencies(result: Result, workspace: Workspace) -> list[Path]:
    """Return the user's files that were compiled in, such as headers."""
    folders = {workspace.folder, result.solution.path.absolute().parent}
    paths = map(Path, result.dependencies.states)
    return [path for path in paths if not folders.isdisjoint(path.parents) and not path.is_dir()]


def _forget_modules_in(folder: Path) -> None:
    """A `problem.py` is loaded anew for each run, and so must be the modules that it imports."""
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(f"{folder}/"):
            del sys.modules[name]
