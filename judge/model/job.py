"""What a worker is asked to run, and the facts that come back."""

from dataclasses import dataclass
from enum import StrEnum

from judge.model.limits import Limits
from judge.model.values import Value


class Probe(StrEnum):
    """What a program reports in place of its answers."""

    COUNTS = "counts"  # how often each loop and function ran; the setting is how many there are
    CLOCK = "clock"  # the call's CPU time, without starting up and reading the input
    TIME = "time"  # samples of the running line
    MEMORY = "memory"  # the lines that change memory; the setting is the budget in seconds


@dataclass(frozen=True, slots=True)
class Program:
    """A solution made ready by its language."""

    code: bytes
    entry: str  # the name of the function or class to call
    probe: Probe | None = None
    setting: float = 0  # of the probe
    shapes: Value = None  # plain data on the types, where JSON alone does not make the call


@dataclass(frozen=True, slots=True)
class Job:
    """One process, which calls the program once for each input. It holds no expected answer.

    The time limits hold for each call; those on memory and output hold for the process.
    """

    program: Program
    inputs: tuple[str, ...]  # each a JSON list of arguments
    limits: Limits


class Stop(StrEnum):
    """Why the worker ended a process."""

    CPU = "cpu"
    WALL = "wall"
    MEMORY = "memory"
    PROCESSES = "processes"


class Fault(StrEnum):
    """What went wrong, as far as the process itself could tell."""

    EXCEPTION = "exception"
    MEMORY = "memory"
    NO_ENTRY = "no entry"
    JUDGE = "judge"


@dataclass(frozen=True, slots=True)
class Frame:
    line: int
    function: str
    repeats: int = 1
    is_cut: bool = False  # the stack went on above it, perhaps with more repeats


@dataclass(frozen=True, slots=True)
class Run:
    calls: int = 1  # how many were asked for
    answers: tuple[Value, ...] = ()  # one for each call that returned
    cpu_s: float = 0.0
    wall_s: float = 0.0
    memory_mb: float = 0.0
    output_mb: float = 0.0  # of the prints or the answers, whichever is more
    status: int = 0  # the exit status, or minus the signal
    stop: Stop | None = None
    fault: Fault | None = None
    error: str = ""
    frames: tuple[Frame, ...] = ()  # where in the user's file it ended, outermost first
    prints: str = ""
