"""Downloads a library with git."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from judge.model.errors import InputError

_URL = re.compile(r"(?:https?|ssh|git|file)://\S|[\w.-]+@[\w.-]+:")
_PROGRESS = re.compile(r"(?:remote: )?\w+ \w+: +\d")


def is_url(source: str) -> bool:
    return bool(_URL.match(source))


def clone(url: str, folder: Path, show_step: Callable[[str], None]) -> None:
    """Put the files of the repository's newest commit into the folder, which must not exist."""
    if not shutil.which("git"):
        raise InputError(f"git is needed for {url}; install it, or download a copy and add that")
    command = ["git", "clone", "--depth", "1", "--progress", "--", url, str(folder)]
    # A wrong address would otherwise ask for a password, as if it were a private one.
    environment = os.environ | {"GIT_TERMINAL_PROMPT": "0", "GIT_LFS_SKIP_SMUDGE": "1"}
    complaints = []
    with subprocess.Popen(
        command,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",  # In text mode, each carriage return of the progress ends a line.
    ) as git:
        try:
            assert git.stderr
            for line in filter(None, map(str.strip, git.stderr)):
                if _PROGRESS.match(line):
                    show_step(line)
                elif not line.startswith(("Cloning", "warning", "remote: Total")):
                    complaints.append(line.removeprefix("fatal: "))
        except BaseException:
            git.terminate()
            git.wait()  # It must not go on writing into a folder that is about to be removed.
            raise
    if git.returncode:
        reason = complaints[0] if complaints else f"git ended with status {git.returncode}"
        raise InputError(f"{url} cannot be downloaded: {reason}; check the address")
    shutil.rmtree(folder / ".git")
