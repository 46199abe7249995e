"""What differs for C and C++ programs on Codeforces, because it runs Windows."""

import re

from judge.model.errors import logger
from judge.model.solution import Solution

_LENGTH = re.compile(rb"(%[-+ #\d.*]*+)I64(?=[diuoxX])")  # glibc takes this for a padded `int`.
_HEADER = re.compile(
    rb"(?im)^[ \t]*+#[ \t]*+include[ \t]*+<((?:conio|direct|intrin|io|process|tchar|windows)\.h)>"
)
_TYPE = re.compile(rb"\b__int64\b")
_DEFINES_TYPE = re.compile(rb"define[ \t]++__int64\b|\b__int64\s*+[;=]")
_TEXT = rb"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'"""
_LONG = re.compile(_TEXT + rb"|\b((?:long|int|double)(?:\s++(?:long|int|double))*+)\b")
_LONG_FORMAT = re.compile(rb"(%[-+ #\d.*]*+)l(?=[diu])")


def with_32_bit_long(solution: Solution) -> Solution | None:
    """Return it with `int` in the place of each `long`, if it has any."""

    def narrowed(words: re.Match[bytes]) -> bytes:
        is_long = words[1] and words[1].count(b"long") == 1 and b"double" not in words[1]
        return b"int" if is_long else words[0]

    source = _LONG.sub(narrowed, solution.source)
    if source == solution.source or re.search(rb"define[ \t]++long\b", solution.source):
        return None
    return solution.edited(_LONG_FORMAT.sub(rb"\1", source))


def without_windows_habits(source: bytes, name: str) -> bytes:
    """Return the source as it is written for Linux. Every line keeps its number."""

    def warn(change: str, remedy: str) -> None:
        logger.warning(f"{change}, as on Codeforces; {remedy} for a site that runs Linux")

    if b"WIN32" in source:  # The file has its own code for each system.
        return source
    source, count = _LENGTH.subn(rb"\1ll", source)
    if count:
        warn(f"%I64d in {name} is run as %lld", "write %lld")
    if _TYPE.search(source) and not _DEFINES_TYPE.search(source):
        source = _TYPE.sub(b"long long", source)
        warn(f"__int64 in {name} is run as long long", "write long long")
    for header in _HEADER.findall(source):
        warn(f"<{header.decode()}> in {name} is let pass", "remove it")
    return _HEADER.sub(b"", source)
