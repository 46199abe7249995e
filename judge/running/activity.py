"""Tells whether an interactor is busy, or is waiting for the solution."""

import re
from collections.abc import Iterator
from pathlib import Path

# The kernel names the function in which a thread sleeps, or gives 0 if it does not tell.
_WAITS_FOR_A_PIPE = re.compile(r"pipe|poll|select|^0?$")


def is_busy(pid: int) -> bool:
    """Return whether the process or a descendant runs, or sleeps for reasons of its own.

    On a system without /proc, it never counts as busy.
    """
    threads = list(_threads(pid))
    if any(_state(thread) in ("R", "D") for thread in threads):
        return True
    return bool(threads) and not any(_WAITS_FOR_A_PIPE.search(_read(t / "wchan")) for t in threads)


def _threads(pid: int) -> Iterator[Path]:
    try:
        threads = list(Path(f"/proc/{pid}/task").iterdir())
    except OSError:
        return
    for thread in threads:
        if _state(thread) not in ("", "Z"):
            yield thread
        for child in _read(thread / "children").split():
            yield from _threads(int(child))


def _state(thread: Path) -> str:
    return _read(thread / "stat").rpartition(") ")[2][:1]


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:  # It has just ended.
        return ""
