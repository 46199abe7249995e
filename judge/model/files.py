"""Reads users' files within a size limit, and writes them whole or not at all."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.model.errors import InputError
from judge.model.limits import MB


def read_file(path: Path, most_mb: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_mb * MB + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}; check the path", path) from None
    if len(content) > most_mb * MB:
        raise InputError(f"is over the limit of {most_mb} MB; split or shorten it", path)
    return content


def write_file(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Replace the file atomically, making its folder if need be."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.writelines([content] if isinstance(content, bytes) else content)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}; choose another", path) from None
