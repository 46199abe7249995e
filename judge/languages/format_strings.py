"""Lets C and C++ programs use Windows' `%I64d`, which Codeforces long asked for."""

import re

from judge.model.errors import logger

_WINDOWS_LENGTH = re.compile(rb"(%[-+ #\d.*]*)I64(?=[diuoxX])")


def with_standard_formats(source: bytes, name: str) -> bytes:
    """Return the source with `%lld` for `%I64d`, which glibc takes for a padded `int`."""
    if b"WIN32" in source:  # The file chooses its formats by the system.
        return source
    source, count = _WINDOWS_LENGTH.subn(rb"\1ll", source)
    if count:
        remedy = "write %lld for a site that runs Linux"
        logger.warning(f"%I64d in {name} is run as %lld, as on Codeforces; {remedy}")
    return source
