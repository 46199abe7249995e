"""The libraries that the user has added, each of which has a folder in the user's data folder.

That folder holds `library.json`, the index, and for a git URL the files. It appears whole.
"""

import json
import logging
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from judge.languages.drafts import FOLDER_NAME, draft_in
from judge.model.errors import InputError, location, logger, suggest
from judge.model.options import ShowStep
from judge.workspace.workspace import Workspace

_FORMAT = 1
_RECORD = "library.json"
_FILES = "files"


@dataclass(frozen=True)
class Library:
    folder: Path
    source: str  # This is a git URL, or the full path of a folder.
    added: float

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_downloaded(self) -> bool:
        return not os.path.isabs(self.source)

    @property
    def root(self) -> Path:
        """The folder that holds its statements and solutions."""
        return self.folder / _FILES if self.is_downloaded else Path(self.source)

    @property
    def index_path(self) -> Path:
        return self.folder / "index.sqlite"


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("judge").resolve() / "libraries"


def libraries() -> list[Library]:
    """Return them in the order in which they were added."""
    found = []
    for record in data_folder().glob(f"*/{_RECORD}"):
        try:
            fields = json.loads(record.read_bytes())
            found.append(Library(record.parent, str(fields["source"]), float(fields["added"])))
        except (OSError, ValueError, LookupError, TypeError):
            remedy = f"run judge library remove {record.parent.name}, and add it again"
            logger.warning(f"{record} is damaged; {remedy}")
    return sorted(found, key=lambda library: library.added)


def library_named(name: str) -> Library:
    """Return the library that has this name or this source."""
    known = libraries()
    for library in known:
        if name.lower() == library.name.lower() or library.source in (name, os.path.realpath(name)):
            return library
    raise InputError(f"unknown library '{name}'; {suggest(name, [each.name for each in known])}")


def add(workspace: Workspace, source: str, show_step: ShowStep) -> Library:
    from judge.libraries.cloning import is_url

    if not is_url(source):
        if not os.path.isdir(source):
            remedy = "give a folder, or a git URL that starts with https://"
            raise InputError(f"is not a folder; {remedy}", Path(source))
        source = os.path.realpath(source)
    for known in libraries():
        if known.source == source:
            raise InputError(f"{source} is added already; run judge library update {known.name}")
    library = Library(_free_folder(source), source, time.time())
    _install(workspace, library, show_step)
    return library


def update(workspace: Workspace, library: Library, show_step: ShowStep) -> None:
    """Read or download it again. If that fails, it stays as it was."""
    _install(workspace, library, show_step)


def remove(name: str) -> str:
    """Remove what the judge keeps of a library, and return its name. A user's folder stays."""
    is_kept = name in (record.parent.name for record in data_folder().glob(f"*/{_RECORD}"))
    folder = data_folder() / name if is_kept else library_named(name).folder
    with _draft() as trash:
        folder.rename(trash / folder.name)
    return folder.name


def _install(workspace: Workspace, library: Library, show_step: ShowStep) -> None:
    from judge.libraries.cloning import clone
    from judge.libraries.index import build_index

    with _draft() as folder, _draft() as trash:
        draft = Library(folder, library.source, library.added)
        if library.is_downloaded:
            clone(library.source, draft.root, show_step)
        show_step("reading its files")
        try:
            with _renamed_in_warnings(draft.root, library.root):
                build_index(workspace, draft.root, draft.index_path)
        except InputError as error:
            if error.path == draft.root and library.is_downloaded:
                raise InputError(f"{library.source} {error.message}") from None
            raise
        record = {"format": _FORMAT, "source": library.source, "added": library.added}
        (folder / _RECORD).write_text(json.dumps(record))
        if library.folder.exists():
            library.folder.rename(trash / library.name)
        folder.rename(library.folder)


@contextmanager
def _renamed_in_warnings(draft: Path, final: Path) -> Iterator[None]:
    """Make warnings name each file of a download by the path that it is about to get."""

    def rename(record: logging.LogRecord) -> bool:
        record.msg = str(record.msg).replace(location(draft), location(final))
        return True

    logger.addFilter(rename)
    try:
        yield
    finally:
        logger.removeFilter(rename)


@contextmanager
def _draft() -> Iterator[Path]:
    """Yield a folder that is removed afterwards, or by the next command if this one is killed."""
    try:
        with draft_in(data_folder()) as folder:
            yield folder
    except OSError as error:
        fault = f"cannot be written: {error.strerror}; set XDG_DATA_HOME to another folder"
        raise InputError(fault, data_folder()) from None


def _free_folder(source: str) -> Path:
    """A repository is named for its owner too, since so many are called `leetcode`."""
    parts = [part for part in re.split("[/:]", source.removesuffix(".git")) if part]
    is_local = os.path.isabs(source) or source.startswith("file:")
    name = re.sub(r"[^\w.+-]+", "-", "-".join(parts[-1 if is_local else -2 :])).strip(".-_").lower()
    stem = name[:60] or "library"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    folders = (data_folder() / name for name in names if name != FOLDER_NAME)
    return next(folder for folder in folders if not folder.exists())
