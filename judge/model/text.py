"""What a program reads and prints: a string if it is short, and otherwise a file."""

import codecs
import io
import tempfile
import weakref
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TypeAlias

from judge.model.files import first_bytes, require_utf_8, unreadable
from judge.model.temporary_folder import folder_of_process

CHUNK = 2**18
_EXCERPT_BYTES = 1000
_CONTEXT_LINES = 3


@dataclass(frozen=True)
class TextFile:
    path: Path

    @classmethod
    def of_user(cls, path: Path) -> "TextFile":
        """Return a user's file, or raise InputError if it cannot be read as text."""
        require_utf_8(first_bytes(path), path)
        return cls(path)

    @classmethod
    def temporary(cls, chunks: Iterator[bytes]) -> "TextFile":
        """Return a file with this content, which is removed when it is no longer needed."""
        descriptor, path = tempfile.mkstemp(dir=folder_of_process())
        text = cls(Path(path))
        weakref.finalize(text, text.path.unlink, missing_ok=True)
        try:
            with open(descriptor, "wb") as file:
                file.writelines(chunks)
        except OSError as error:
            error.filename = path  # A failed write does not say which file it was for.
            raise
        return text


@dataclass(frozen=True)
class Offsets:
    """A position in the expected text and one in the printed text, in bytes of `chunks_of`."""

    expected: int
    actual: int


Text: TypeAlias = str | TextFile


def open_text(text: Text) -> IO[bytes]:
    """Open it for reading in large pieces, to which a buffer would only add time."""
    if isinstance(text, str):
        return io.BytesIO(text.encode(errors="surrogateescape"))
    try:
        return open(text.path, "rb", buffering=0)
    except OSError as error:
        raise unreadable(text.path, error) from None


def chunks_of(text: Text) -> Iterator[bytes]:
    """Yield the text in pieces, without a BOM and with plain line ends."""
    with open_text(text) as file:
        chunk = file.read(CHUNK).removeprefix(codecs.BOM_UTF8)
        while chunk:
            if chunk.endswith(b"\r"):
                chunk += file.read(1)
            yield chunk.replace(b"\r\n", b"\n")
            chunk = file.read(CHUNK)


def read_text(text: Text) -> str:
    return text if isinstance(text, str) else b"".join(chunks_of(text)).decode(errors="replace")


def size_of(text: Text) -> int:
    return len(text) if isinstance(text, str) else text.path.stat().st_size


def excerpt(text: Text, most: int = _EXCERPT_BYTES) -> str:
    """Return the start of the text, and its size if there is more."""
    start = next(chunks_of(text), b"")
    shown = start[:most].decode(errors="replace").rstrip("\n")
    if len(start) > most or size_of(text) > len(start):
        shown += f"\n... ({size_of(text):,} bytes in all)"
    return shown


def around(line: str, position: int, radius: int = 50) -> str:
    """Return the stretch of a line around a position, with dots for what is left out."""
    start, stop = max(position - radius, 0), position + radius
    return f"{'... ' if start else ''}{line[start:stop]}{' ...' if stop < len(line) else ''}"


def lines_around(text: Text, offset: int) -> str:
    """Return the line at the offset and its neighbours, each after its number."""
    before, after, line_number, position = b"", b"", 1, 0
    for chunk in chunks_of(text):
        head = chunk[: max(offset - position, 0)]
        line_number += head.count(b"\n")
        before, after = (before + head)[-CHUNK:], after + chunk[len(head) :]
        position += len(chunk)
        if len(after) >= CHUNK:
            break
    *earlier, left = before.decode(errors="replace").split("\n")
    right, *later = after.decode(errors="replace").removesuffix("\n").split("\n")
    earlier = earlier[-_CONTEXT_LINES:]
    lines = [around(line, 0, 100) for line in earlier]
    lines.append(around(left + right, len(left)) or ("" if after else "(the end)"))
    lines += [around(line, 0, 100) for line in later[:_CONTEXT_LINES]]
    first = line_number - len(earlier)
    return "\n".join(f"line {number:,}: {line}" for number, line in enumerate(lines, first))
