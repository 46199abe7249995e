"""Sets up a matcher that may look in libraries, import statements and run examples."""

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
from judge.model.options import Options
from judge.model.problem import Problem
from judge.workspace.targets import Given, Matcher
from judge.workspace.workspace import Workspace


@contextmanager
def open_matcher(
    workspace: Workspace, problem: str | None, options: Options, has_generator: bool
) -> Iterator[Matcher]:
    """Yield the matcher. Workers are started only if a file has to be tried on examples."""
    with ExitStack() as stack:

        @cache
        def harness() -> Harness:
            return stack.enter_context(open_harness(workspace, Options(jobs=options.jobs)))

        importer = Importer(workspace, harness)
        libraries = LibrarySearch(importer, stack.enter_context(closing(Shelf(workspace))))
        statements = StatementImporter(importer, libraries, options.against)
        if problem:
            yield Given(_named(problem, workspace, libraries))
        elif options.statement:
            yield StatedMatcher(statements, options.statement)
        else:
            yield EvidenceMatcher(statements, options, has_generator)


def _named(name: str, workspace: Workspace, libraries: LibrarySearch) -> Problem:
    """Return the problem of `--problem`. The workspace's comes before a library's."""
    is_elsewhere = not workspace.catalog.find_id(name) and not os.path.isdir(name)
    if is_elsewhere and (found := libraries.shelf.with_id(name)):
        return libraries.imported(found)
    return workspace.catalog.problem(name)
