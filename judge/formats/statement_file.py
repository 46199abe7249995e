"""Reads the file of a statement as text."""

from pathlib import Path

from judge.model.errors import InputError
from judge.model.files import read_file, require_utf_8

MAX_STATEMENT_MB = 1


def read_statement_file(path: Path) -> str:
    content = read_file(path, MAX_STATEMENT_MB)
    require_utf_8(content, path)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError("is not UTF-8 text; save it as UTF-8", path, line) from None
