"""Recognizes and reads YAML files."""

from pathlib import Path

from judge.model.files import read_file
from judge.model.nodes import Node

MAX_FILE_MB = 64


def is_yaml(path: Path) -> bool:
    return path.suffix.casefold() in (".yaml", ".yml") and not path.name.startswith(".")


def read_documents(path: Path) -> list[Node]:
    """Return the file's documents, without the empty ones."""
    from judge.formats.yaml_parser import parse_documents  # A program on its samples needs no YAML.

    return parse_documents(read_file(path, MAX_FILE_MB), path)
