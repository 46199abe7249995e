from judge.hooks import hookspec
from judge.model.library import LibraryEntry, LibraryFolder


@hookspec(firstresult=True)
def judge_library(folders: list[LibraryFolder]) -> list[LibraryEntry] | None:
    """Return the problems of a library, or None if it is laid out in another way."""
