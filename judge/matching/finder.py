"""Sets up the search for targets as a command's options ask."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from judge.judging.harness import Harness, open_harness
from judge.matching.imports import Importer
from judge.matching.matcher import EvidenceMatcher
from judge.matching.stated import StatedMatcher
from judge.model.errors import InputError
from judge.model.options import Options
from judge.workspace.targets import Given, Matcher, TargetFinder
from judge.workspace.workspace import Workspace


@contextmanager
def open_finder(
    workspace: Workspace, problem: str | None, options: Options, has_generator: bool = False
) -> Iterator[TargetFinder]:
    """Yield the finder. `problem` is an id or a package's folder.

    Workers are started only if a reference or a file has to be tried on examples.
    """
    if problem and options.statement:
        raise InputError("--problem and --statement each name the problem; give one of them")
    with ExitStack() as stack:

        @cache
        def harness() -> Harness:
            return stack.enter_context(open_harness(workspace, Options(jobs=options.jobs)))

        importer = Importer(workspace, harness)
        matcher: Matcher
        if problem:
            matcher = Given(workspace.catalog.problem(problem))
        elif options.statement:
            matcher = StatedMatcher(importer, options.statement, options.against)
        else:
            matcher = EvidenceMatcher(importer, options, has_generator)
        yield TargetFinder(workspace, matcher)
