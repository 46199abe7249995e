"""Sets up the search for targets as a command's options ask."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache

from judge.judging.harness import Harness, open_harness
from judge.libraries.shelf import Shelf
from judge.matching.imports import Importer
from judge.matching.in_libraries import LibrarySearch
from judge.matching.matcher import EvidenceMatcher
from judge.matching.stated import StatedMatcher, StatementImporter
from judge.model.errors import InputError
from judge.model.options import Options, ShowStep, show_nothing
from judge.model.problem import Problem
from judge.workspace.targets import Given, Matcher, TargetFinder
from judge.workspace.workspace import Workspace


@contextmanager
def open_finder(
    workspace: Workspace,
    problem: str | None,
    options: Options,
    has_generator: bool = False,
    show_step: ShowStep = show_nothing,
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
        libraries = LibrarySearch(importer, stack.enter_context(closing(Shelf(workspace))))
        statements = StatementImporter(importer, libraries, options.against)
        matcher: Matcher
        if problem:
            matcher = Given(_named(problem, workspace, libraries))
        elif options.statement:
            matcher = StatedMatcher(statements, options.statement)
        else:
            matcher = EvidenceMatcher(statements, options, has_generator)
        yield TargetFinder(workspace, matcher, show_step)


def _named(name: str, workspace: Workspace, libraries: LibrarySearch) -> Problem:
    """Return the problem of `--problem`. The workspace's comes before a library's."""
    is_elsewhere = not workspace.catalog.find_id(name) and not os.path.isdir(name)
    if is_elsewhere and (found := libraries.shelf.with_id(name)):
        return libraries.imported(found)
    return workspace.catalog.problem(name)
