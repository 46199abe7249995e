"""What a Python solution finds around it: implicit imports, deep recursion and its prints."""

import builtins
import ctypes
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from .codec import NODE_CLASSES

FILENAME = "<solution>"  # The host compiles the user's file under this name.
SCRIPT_NAME = "solution.py"
RECURSION_LIMIT = 500_000
_EAGER_WRITES = 2000
DEFAULT_RECURSION_LIMIT = 1000
_OWN_DEPTH = 20  # The worker and the runner are at most this deep when the solution begins.
_MAX_C_INT = 2**31 - 1
_set_limit, _get_limit = sys.setrecursionlimit, sys.getrecursionlimit

# Later modules win, so that Counter is the class from `collections` and not the alias in `typing`.
_STARRED = """typing string re datetime collections heapq bisect copy math random statistics
itertools functools operator io sys json""".split()  # noqa: SIM905


def implicit_imports() -> dict[str, object]:
    """Return the names that LeetCode defines before a solution runs."""
    names: dict[str, object] = dict(NODE_CLASSES)
    for name in _STARRED:
        exec(f"from {name} import *", names)
    for name in [*_STARRED, "os", "sortedcontainers"]:
        names[name] = importlib.import_module(name)
    exec("from sortedcontainers import SortedDict, SortedList, SortedSet", names)
    for name in vars(builtins):
        if not name.startswith("_"):
            names.pop(name, None)  # The `pow` of `math` takes no modulus.
    return names


def allow_deep_recursion() -> None:
    """Raise the recursion limit, as LeetCode does."""
    sys.setrecursionlimit(RECURSION_LIMIT)
    if sys.version_info[:2] in [(3, 12), (3, 13)]:
        _lift_c_recursion_limit()


@contextmanager
def usual_recursion_limit() -> Iterator[None]:
    """Give a program Python's own limit. The frames beneath the program do not count toward it."""
    sys.setrecursionlimit, sys.getrecursionlimit = setrecursionlimit, getrecursionlimit
    setrecursionlimit(DEFAULT_RECURSION_LIMIT)
    yield
    sys.setrecursionlimit, sys.getrecursionlimit = _set_limit, _get_limit
    _set_limit(RECURSION_LIMIT)


def setrecursionlimit(limit: int, /) -> None:
    _set_limit(limit + _OWN_DEPTH if 0 < limit <= _MAX_C_INT - _OWN_DEPTH else limit)


def getrecursionlimit() -> int:
    return _get_limit() - _OWN_DEPTH


def flush_first_prints() -> None:
    """Make the first prints outlive a crash or a kill. Later ones are buffered, and stay cheap."""
    stream = sys.stdout
    write, left = stream.write, _EAGER_WRITES

    def eager_write(text: str) -> int:
        nonlocal left
        written = write(text)
        left -= 1
        if left >= 0:
            stream.flush()
        if left == 0:
            del stream.write
        return written

    stream.write = eager_write  # type: ignore[method-assign]


def _lift_c_recursion_limit() -> None:
    """Let recursion through C, as in `@cache` or `max(f(x) for ...)`, go as deep as any other.

    Python 3.12 and 3.13 stop it within thousands of calls and offer no setting, although the
    zygote's stack is large enough. In `PyThreadState` the counter `c_recursion_remaining` follows
    `py_recursion_limit`, which is found by its value.
    """
    ctypes.pythonapi.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
    fields = ctypes.pythonapi.PyThreadState_Get()
    for index in range(1, 20):
        remaining, limit = fields[index - 1], fields[index]
        if limit == RECURSION_LIMIT and 0 < limit - remaining < 1000:
            fields[index + 1] = 4 * RECURSION_LIMIT
            return
