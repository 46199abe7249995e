"""Reads the file of a statement as text."""

import re
from pathlib import Path

from judge.model.files import read_text_file

MAX_STATEMENT_MB = 1
STATEMENT_FILES = ("question.md", "README_EN.md", "README.md")  # Tools save it under these names.

_INPUT_LABEL = re.compile(r"(?:Input|输入)(?:[:\uff1a<*]|[ \r]*\n)")
_OUTPUT_LABEL = re.compile(r"Output|输出")


def has_examples(text: str) -> bool:
    """Return whether the text looks like a statement, without the cost of reading it as one."""
    input_label = _INPUT_LABEL.search(text)
    return bool(input_label and _OUTPUT_LABEL.search(text, input_label.end()))


def read_statement_file(path: Path) -> str:
    return read_text_file(path, MAX_STATEMENT_MB)
