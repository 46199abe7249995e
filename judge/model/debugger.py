"""What `debug` asks of a language."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from judge.model.signature import Interface
from judge.model.solution import Solution


@dataclass(frozen=True)
class Exercise:
    """A solution with one input."""

    solution: Solution
    interface: Interface | None  # This is None for a program.
    input: str  # It is a JSON list of arguments, or what a program reads.
    earlier: str | None = None  # If state leaks, this input comes first.

    @property
    def is_whole_file(self) -> bool:
        """If not, an editor keeps more around the solution, so a plain file holds a copy of it."""
        return self.solution.lines == self.solution.whole_text.splitlines()


class Debugger(ABC):
    """Each method raises CompileError for a file that it cannot use, or JudgeError."""

    @abstractmethod
    def plain_file(self, exercise: Exercise) -> str:
        """Return a source file that gives the solution its input, and runs without the judge."""

    @abstractmethod
    def command(self, exercise: Exercise, folder: Path) -> list[str]:
        """Return the command that stops at the solution's first line. Its files go in `folder`."""
