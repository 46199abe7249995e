"""Where a report goes, and the check that keeps it from replacing one of the user's files."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from judge.model.errors import InputError
from judge.model.files import write_file


@dataclass(frozen=True)
class Format:
    option: str
    suffixes: tuple[str, ...]
    opening: bytes  # with which every such report begins

    def check(self, destination: str) -> None:
        """Before the work starts: `--json mine.py`, with its path forgotten, must not eat it."""
        path = Path(destination)
        if destination == "-":
            return
        if path.is_dir():
            raise InputError(
                f"is a folder; give {self.option} a file, or - for standard output", path
            )
        if path.is_file() and path.suffix.lower() not in self.suffixes:
            with path.open("rb") as file:
                if file.read(len(self.opening)) not in (b"", self.opening):
                    remedy = f"give {self.option} another path"
                    raise InputError(f"exists and is not a report; {remedy}", path)


JSON = Format("--json", (".json",), b'{"format":')
HTML = Format("--html", (".html", ".htm"), b"<!doctype html><!-- judge -->")


def deliver(destination: str, pieces: Iterable[str]) -> None:
    path = Path(destination)
    if destination == "-":
        sys.stdout.writelines(pieces)
    elif path.exists() and not path.is_file():
        with path.open("wb") as file:  # a pipe or a device cannot be replaced
            file.writelines(map(str.encode, pieces))
    else:
        write_file(path, map(str.encode, pieces))
