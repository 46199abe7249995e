"""The folder in which a slot keeps the files of its running program, and of no other."""

import math
import re
import shutil
import tempfile
from pathlib import Path

from judge.model.job import Job
from judge.model.limits import MB

_PLACEHOLDER = re.compile(r"\{(?:folder|probe|memory\*([\d.]+)(\+\d+)?)\}")


class Shelf:
    def __init__(self) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="judge-", ignore_cleanup_errors=True)
        self.folder = Path(self._temporary.name)
        self._files: dict[str, bytes] = {}

    def launch(self, job: Job) -> tuple[list[str], dict[str, str], int] | None:
        """Lays the files out. Gives the command, its environment and its stack, if it has one."""
        program, memory_mb = job.program, job.limits.memory_mb
        if program.files != self._files:
            self._lay_out(program.files)
        if program.launch is None:
            return None

        def filled(match: re.Match[str]) -> str:
            if match[1]:
                return str(max(2, int(memory_mb * float(match[1]))) + int(match[2] or 0))
            return str(self.folder) if match[0] == "{folder}" else str(program.probe or "")

        command = [_PLACEHOLDER.sub(filled, word) for word in program.launch.command]
        stack = math.ceil(program.launch.stack_share * memory_mb) * MB
        return [*command, *job.arguments], program.launch.environment, stack

    def close(self) -> None:
        self._temporary.cleanup()

    def _lay_out(self, files: dict[str, bytes]) -> None:
        for path in self.folder.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            path.chmod(0o700)
        self._files = files
