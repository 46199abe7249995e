"""Tells a package by its folders."""

from pathlib import Path

from judge.formats.problem_file import find_problem_file
from judge.model.errors import InputError


class NotSupported(InputError):
    """The package may be valid, but it needs something that the judge lacks."""


def is_package(folder: Path) -> bool:
    return (folder / "data/secret").is_dir() or (
        (folder / "data/sample").is_dir() and find_problem_file(folder) is not None
    )


def enclosing_package(path: Path) -> Path | None:
    """Return the package among whose submissions the file or folder lies."""
    for folder in [path.absolute(), *path.absolute().parents]:
        if folder.name == "submissions" and is_package(folder.parent):
            return folder.parent
    return None
