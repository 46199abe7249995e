"""Runs a compiler or another tool under limits, so that it cannot outlive the judge."""

import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import IO

from judge.languages.cache import scratch_folder
from judge.languages.drafts import own_drafts
from judge.model.temporary_folder import start_watchdog

MAX_SECONDS = 60
MAX_MB = 2048
MAX_FILE_MB = 512

_MAX_OUTPUT, _MAX_LATER_ERRORS = 2**16, 2000
# This follows the number of a line on which a compiler finds fault.
ERROR_SIGN = r":(?:\d{1,9}:)? {1,9}(?:error|required from here|note: in instantiation)"
_ERROR = re.compile(rf"\d{ERROR_SIGN}".encode())
# The watchdog reads the tool's process group and waits. Its input ends only if the judge has
# died, and then it kills the group and removes the folders that are its arguments.
_WATCHDOG = 'read group; read rest; kill -s KILL -- "-$group"; rm -rf "$@" || rm -rf "$@"'


def run_tool(
    command: Sequence[str | Path],
    folder: Path,
    stdin: IO[bytes] | None = None,
    *,
    is_capped: bool = False,
    environment: Mapping[str, str] | None = None,
) -> tuple[int, str]:
    """Return the tool's exit status and the start of its output, with any errors of the rest.

    `is_capped` limits its address space. Runtimes such as the JVM cannot start under that limit.
    """
    with scratch_folder() as scratch, tempfile.TemporaryFile(dir=scratch) as output:
        streams = stdin.fileno() if stdin else subprocess.DEVNULL, output.fileno(), output.fileno()
        began = time.monotonic()
        with started_tool(command, folder, streams, is_capped, environment) as process:
            # `wait` with a timeout would poll, and lag.
            timer = threading.Timer(MAX_SECONDS, kill_group, [process])
            timer.daemon = True
            timer.start()
            try:
                process.wait()
            finally:
                timer.cancel()
        if process.returncode == -signal.SIGKILL and time.monotonic() - began >= MAX_SECONDS:
            return process.returncode, f"it did not finish within {MAX_SECONDS} s"
        output.seek(0)
        start = output.read(_MAX_OUTPUT)
        errors = islice(filter(_ERROR.search, map(_head, output)), _MAX_LATER_ERRORS)
        return process.returncode, b"\n".join([start, *errors]).decode(errors="replace")


def _head(line: bytes) -> bytes:
    return line[:200].rstrip()


@contextmanager
def started_tool(
    command: Sequence[str | Path],
    folder: Path,
    streams: tuple[int, int, int],
    is_capped: bool = False,
    environment: Mapping[str, str] | None = None,
) -> Iterator[subprocess.Popen[bytes]]:
    """Start the tool on these three standard streams. It and its children end with the block."""
    limits = [f"-f {MAX_FILE_MB * 2048}", f"-t {2 * MAX_SECONDS}", "-c 0"]
    if is_capped:
        limits.append(f"-v {MAX_MB * 1024}")
    # Where the user's own limit is lower, `ulimit` fails and that limit stays.
    script = "".join(f"ulimit {limit} 2>/dev/null; " for limit in limits) + 'exec "$@"'
    stdin, stdout, stderr = streams
    with scratch_folder() as scratch, _watchdog(own_drafts()) as watchdog:
        process = subprocess.Popen(
            ["/bin/sh", "-c", script, "sh", *command],
            cwd=folder,
            env={**os.environ, **(environment or {}), "LC_ALL": "C", "TMPDIR": str(scratch)},
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
        try:
            watchdog.write(b"%d\n" % process.pid)
            yield process
        finally:
            kill_group(process)
            process.wait()


@contextmanager
def _watchdog(folders: set[Path]) -> Iterator[IO[bytes]]:
    """Start a watchdog, and yield its input."""
    with start_watchdog(_WATCHDOG, *folders) as process:
        assert process.stdin
        try:
            yield process.stdin
        finally:
            process.kill()


def kill_group(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
