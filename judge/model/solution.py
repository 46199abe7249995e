"""A solution file, and what its opening comments say about it."""

import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from judge.model.errors import InputError, location, logger
from judge.model.files import read_file, require_utf_8
from judge.model.regions import submitted_region
from judge.model.verdict import Verdict

MAX_SOURCE_MB = 4
_HEADER_LINES = 30


@dataclass(frozen=True)
class Solution:
    """A source file. It is read on first use, so an unreadable file fails only its own result."""

    path: Path

    is_from_a_package = False

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> "Solution":
        return cls(Path(path))

    @property
    def name(self) -> str:
        return self.path.name

    @cached_property
    def source(self) -> bytes:
        """What would be sent to the site, with empty lines in the place of all the rest."""
        return submitted_region(self._content)

    @cached_property
    def _content(self) -> bytes:
        content = read_file(self.path, MAX_SOURCE_MB)
        require_utf_8(content, self.path)
        return content

    @property
    def whole_text(self) -> str:
        """The text of the file, with what an editor keeps around the part that it submits."""
        return self._content.decode("utf-8-sig", "replace")

    @cached_property
    def text(self) -> str:
        return "\n".join(self.lines)

    @cached_property
    def lines(self) -> list[str]:
        return [line.decode("utf-8-sig", "replace") for line in self.source.splitlines()]

    def edited(self, source: bytes) -> "Solution":
        """Return it with another source. The file stays as it is."""
        changed = Solution(self.path)
        vars(changed)["_content"] = source
        return changed

    def require_readable(self) -> None:
        """Raise InputError if the file cannot be read."""
        _ = self.source

    def is_copy_of(self, other: "Solution") -> bool:
        return self.path.suffix == other.path.suffix and self.text.strip() == other.text.strip()

    def line(self, number: int) -> str:
        """Return the line without its indent, or an empty string if there is no such line."""
        return self.lines[number - 1].strip() if 0 < number <= len(self.lines) else ""

    @cached_property
    def expected(self) -> tuple[Verdict, ...]:
        """The verdicts that an `expect:` comment names, or else AC."""
        try:
            written = self.header_value("expect") if self.path.is_file() else None
        except InputError:
            written = None
        if not written:
            return (Verdict.AC,)
        words = re.split(r"[\s,/|.]+", written.partition("(")[0].upper())
        names = [word for word in words if word not in ("", "OR")]
        if names and all(name in Verdict.__members__ for name in names):
            return tuple(Verdict(name) for name in names)
        # People also write `expect: ["oath"]` beside their own tests, which gets no warning.
        if names and all(name.isalpha() for name in names):
            logger.warning(
                f"{location(self.path)}: 'expect: {written}' is ignored; use {', '.join(Verdict)}"
            )
        return (Verdict.AC,)

    @property
    def tolerated(self) -> tuple[Verdict, ...]:
        """The verdicts that may come before the expected one. Judging goes on after them."""
        return ()

    def forget_source(self) -> None:
        """Free the file's content, which is read again if it is needed."""
        _ = self.expected  # This is asked for later, so it is cached first.
        for name in ("_content", "source", "lines", "text"):
            vars(self).pop(name, None)

    def header_value(self, key: str) -> str | None:
        """Return the value of a `key: value` comment near the top of the file."""
        pattern = re.compile(rf"""\s*(?:[#/*"']+\s*)?{key}\s*:(.*)""", re.IGNORECASE)
        for line in self.whole_text.splitlines()[:_HEADER_LINES]:
            if match := pattern.match(line):
                return match[1].strip(" \t*/\"'")
        return None
