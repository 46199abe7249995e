"""The two ways in which judging stops short: bad input from the user, or the judge's own fault."""

import logging
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

# Warnings and notes go here. The command line prints them, and the Python API leaves them be.
logger = logging.getLogger("judge")


class InputError(Exception):
    """The user gave something that cannot be used. The message says what to do about it."""

    def __init__(self, message: str, path: Path | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.path = path
        self.line = line

    def __str__(self) -> str:
        if self.path is None:
            return self.message
        return f"{location(self.path, self.line)}: {self.message}"


class JudgeError(Exception):
    """The judge, a plugin or the reference failed. It becomes JE, never the solution's fault."""


@contextmanager
def located(path: Path | None = None, line: int | None = None) -> Iterator[None]:
    """Give each InputError that is raised inside the file and the line that it lacks."""
    try:
        yield
    except InputError as error:
        error.path = error.path or path
        error.line = error.line or line
        raise


def location(path: Path, line: int | None = None) -> str:
    """Return `file:line`, relative to the current folder if the file is inside it."""
    here = Path.cwd()
    short = path.relative_to(here) if path.is_relative_to(here) else path
    return f"{short}:{line}" if line else str(short)


def case_location(path: Path, line: int | None = None) -> str:
    """Return `location`, without the long way to a case that was installed with a package."""
    for folder in ("_bundled", "site-packages"):
        if folder in path.parts:
            inside = Path(*path.parts[path.parts.index(folder) + 1 :])
            return f"{'bundled' if folder == '_bundled' else 'installed'} {location(inside, line)}"
    return location(path, line)


def suggest(word: str, known: Iterable[str]) -> str:
    """Return the remedy for an unknown name: the nearest known one, or else all of them."""
    from difflib import get_close_matches  # A run without errors starts sooner without it.

    names = list(known)
    if nearest := get_close_matches(word[:100], names, n=1):
        return f"did you mean '{nearest[0]}'?"
    return f"use one of: {', '.join(names)}" if names else "there are none"


def describe_exception(error: BaseException) -> str:
    """Return the exception in one line, with the place where a plugin's own code raised it."""
    if isinstance(error, JudgeError):
        return str(error)
    libraries = (sys.base_prefix + "/lib/python", str(Path(__file__).parents[1]) + "/", "<")
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename.endswith("problem.py") or not frame.filename.startswith(libraries)
    ]
    where = f" ({location(Path(frames[-1].filename), frames[-1].lineno)})" if frames else ""
    return f"{type(error).__name__}: {error}{where}"
