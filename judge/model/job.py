"""What a worker is asked to run, and the facts that come back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import groupby
from typing import TYPE_CHECKING

from judge.model.data import Value
from judge.model.dependencies import Dependencies
from judge.model.limits import Limits
from judge.model.named_files import NamedFiles
from judge.model.text import Text

if TYPE_CHECKING:
    from judge.model.interaction import Interaction, StartInteractor


class Probe(StrEnum):
    """What a program measures. Most probes report that in place of the answers."""

    COUNTS = "counts"  # How often each loop and function ran. The setting is how many there are.
    BRANCHES = "branches"  # The same counts, and how often each branch was taken.
    CLOCK = "clock"  # The call's CPU time, without starting up and reading the input.
    TIME = "time"  # Samples of the running line.
    MEMORY = "memory"  # The lines that change memory. The setting is the budget in seconds.
    CRASH = "crash"  # The usual answers, and the line of any invalid use of memory.
    STACK = "stack"  # The usual answers, and samples that tell where a limit stopped it.
    SANITIZE = "sanitize"  # The usual answers, up to the first finding of the sanitizers.
    TRACE = "trace"  # Each call and line, with the variables that it changes.
    SERIES = "series"  # What a program prints for each of a JSON list of inputs.

    @property
    def keeps_answers(self) -> bool:
        return self in (Probe.CRASH, Probe.STACK, Probe.SANITIZE)


@dataclass(frozen=True, slots=True)
class Launch:
    """How to start a program that is not Python, and how to read what it says as it fails.

    In the command and the environment, `{folder}` is where its files are, `{probe}` is the probe's
    name, and `{memory*2+8}` is twice the memory limit in MB, plus 8.
    """

    command: tuple[str, ...] = ()
    environment: dict[str, str] = field(default_factory=dict)
    reads: tuple[str, ...] = ()  # The paths that it needs outside the system's libraries.
    tool: str = ""  # The runtime's name, by which another machine finds its own.
    # Glob patterns under the tool's home, which is the parent of its `bin`. On another machine it
    # may read `bin`, `lib`, and the folder in which each match really lies, after symbolic links.
    home_reads: tuple[str, ...] = ()
    has_startup: bool = False  # It signals when the solution begins, and is charged from then.
    spare_mb: float = 0  # The runtime may use this much on top of the memory limit.
    stack_share: float = 0  # The size of its stack, as a share of the memory limit.
    # These regular expressions are looked for in its standard error, if it ends badly.
    memory_sign: str = ""  # An allocation failed.
    error_sign: str = ""  # The last group that matches is the message.
    frame_sign: str = ""  # One frame of a stack, with the groups `line` and `function`.
    line_sign: str = ""  # Its group is the solution's line, where no stack is printed.
    finding_sign: str = ""  # The error is a sanitizer's finding.
    overflow_sign: str = ""  # That finding is a number that did not fit its type.


@dataclass(frozen=True, slots=True)
class Program:
    """A solution made ready by its language: Python's `code`, or `files` and their `launch`."""

    code: bytes = b""
    entry: str = ""  # The name of the function or class to call.
    probe: Probe | None = None
    setting: float = 0  # The probe's setting.
    description: Value = None  # What Python's runner must know of the types, as plain data.
    is_stdio: bool = False  # It takes one input, on standard input, and prints its answer.
    files: dict[str, bytes] = field(default_factory=dict)
    launch: Launch | None = None
    source_lines: tuple[int, ...] = ()  # If it was translated, each line came from this one.
    # The files besides the solution's own that went into it, such as headers.
    dependencies: Dependencies = field(default_factory=Dependencies, compare=False, repr=False)
    # If set, it gets a job's input and what the runner wrote for it, and returns the answer.
    decode: Callable[[Text, Value], Value] | None = field(default=None, compare=False, repr=False)

    @property
    def has_sampler(self) -> bool:
        """Whether it writes samples of its stack among its reports, and answers as usual."""
        return self.launch is not None and self.probe in (Probe.STACK, Probe.TIME)

    @property
    def has_startup(self) -> bool:
        """Whether a runtime such as the JVM starts before the solution's own time begins."""
        return bool(self.launch and self.launch.has_startup)

    @property
    def spare_mb(self) -> float:
        """The memory that its runtime may use on top of the limit."""
        return self.launch.spare_mb if self.launch else 0


def source_line(source_lines: tuple[int, ...], line: int) -> int:
    """Return the solution's own line for one of its program, or 0 if it has none."""
    if not source_lines:
        return line
    return source_lines[line - 1] if 0 < line <= len(source_lines) else 0


@dataclass(frozen=True, slots=True)
class Job:
    """One process, which calls the program once for each input. It holds no expected answer.

    The time limits hold for each call; those on memory and output hold for the process.
    """

    program: Program
    inputs: tuple[Text, ...]  # Each is a JSON list of arguments, or what a program reads.
    limits: Limits
    arguments: tuple[str, ...] = ()  # These go on a program's command line.
    # If set, the program talks with this. It runs outside the worker, and alone has the input.
    interactor: "StartInteractor | None" = None
    records_dialogue: bool = False
    keeps_all_prints: bool = False
    files: NamedFiles | None = None  # A program may use these in the place of its streams.


class Stop(StrEnum):
    """Why the worker ended a process."""

    CPU = "cpu"
    WALL = "wall"
    MEMORY = "memory"
    PROCESSES = "processes"


class Fault(StrEnum):
    """What went wrong, as far as the process itself could tell."""

    EXCEPTION = "exception"
    FINDING = "finding"  # A sanitizer stopped it. Only `Probe.SANITIZE` leads to this.
    ENDLESS = "endless"  # It has proved that one of its loops never ends.
    MEMORY = "memory"
    NO_ENTRY = "no entry"
    JUDGE = "judge"


@dataclass(frozen=True, slots=True)
class Frame:
    """A line of the user's file on the stack. Recursion repeats it."""

    line: int
    function: str  # This is empty if it is not known.
    repeats: int = 1
    is_cut: bool = False  # The stack went on above it, perhaps with more repeats.


def frames_of(calls: Sequence[tuple[int, str]], is_cut: bool = False) -> tuple[Frame, ...]:
    """Group pairs of line and function, innermost first, into frames, outermost first."""
    frames = [Frame(*call, repeats=len([*same])) for call, same in groupby(reversed(calls))]
    if frames and is_cut:
        frames[0] = replace(frames[0], is_cut=True)
    return tuple(frames)


@dataclass(frozen=True, slots=True)
class StackSample:
    """Where a compiled program was at one moment."""

    frames: tuple[Frame, ...]  # These are the user's own, outermost first.
    cpu_s: float  # Its thread has used this much since its last sample.
    memory_mb: float
    is_at_limit: bool = False  # It is of the main thread, as the worker ended the run.


@dataclass(frozen=True, slots=True)
class Run:
    """The facts of one job's process, before any verdict."""

    calls: int = 1  # How many calls were asked for.
    answers: tuple[Value, ...] = ()  # There is one for each call that returned.
    cpu_s: float = 0.0  # This leaves out the runner's own work, if the runner reported that.
    wall_s: float = 0.0
    memory_mb: float = 0.0  # The peak, including the runtime's own.
    output_mb: float = 0.0  # The larger of the prints and the answers, or their sum if shared.
    status: int = 0  # The exit status, or minus the signal.
    stop: Stop | None = None
    fault: Fault | None = None
    error: str = ""
    frames: tuple[Frame, ...] = ()  # Where in the user's file it ended, outermost first.
    variables: tuple[tuple[str, str], ...] = ()  # Those of the line that crashed, with values.
    samples: str = ""  # What a compiled program's sampler wrote, which its language can read.
    prints: str = ""
    is_overflow: bool = False  # A sanitizer stopped it, since a number did not fit its type.
    notes: tuple[str, ...] = ()  # What the user should know of the run, whatever the verdict.
    spare_mb: float = 0.0  # Its runtime may use this much on top of the memory limit.
    machine: str = ""  # The machine that measured it, unless that was this one.
    interaction: "Interaction | None" = None  # A job with an interactor has this.
