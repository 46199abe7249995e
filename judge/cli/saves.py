"""Notices when solutions and cases are saved, and breaks off the run that a save has outdated."""

import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import FrameType

import watchfiles

from judge.formats.in_out_files import PairFinder, is_answer_file, is_input_file
from judge.formats.yaml_file import is_yaml
from judge.model.errors import InputError
from judge.model.files import is_hidden

_QUIET_MS = 5  # A save is over when nothing has changed for this long.
_CHECK_MS = 20
_SIGNAL = signal.SIGUSR1


class Outdated(BaseException):
    """A save has come during a run. Like Ctrl-C, it passes through every `except Exception`."""


class Saves:
    """Watches on a thread of its own. Its methods are for the main thread."""

    def __init__(self, is_source: Callable[[Path], bool]) -> None:
        self._is_source = is_source
        self._paths: frozenset[Path] = frozenset()
        self._sample_folders: frozenset[Path] = frozenset()
        self._folders: set[Path] = set()
        self._stop_thread: Callable[[], None] = lambda: None
        self._saved: set[Path] = set()
        self._has_saved = threading.Condition()
        self._may_interrupt = False
        signal.signal(_SIGNAL, self._interrupt)

    def add(self, paths: Iterable[Path], sample_folders: Iterable[Path] = ()) -> None:
        """Also watch these files, the cases and sources below these folders, and those samples."""
        self._paths |= {path.resolve() for path in paths}
        self._sample_folders |= {path.resolve() for path in sample_folders}
        # Editors save by replacing the file, so its folder is watched, but not all that is below.
        folders = {*self._sample_folders, *(path.parent for path in self._paths)}
        folders = {folder for folder in folders if folder.is_dir()}
        folders |= {folder for path in self._paths for folder in _folders(path)}
        if folders != self._folders:
            self._watch(folders)

    def wait(self) -> set[Path]:
        """Return what was saved since the last call, once there is anything."""
        with self._has_saved:
            self._has_saved.wait_for(lambda: self._saved)
            saved, self._saved = self._saved, set()
        if saved & self._folders:  # One that was made anew is no longer watched.
            self._folders = set()
        self.add([])
        return saved

    @contextmanager
    def interrupting(self) -> Iterator[None]:
        """Make a save raise `Outdated` in the block, wherever it is."""
        self._may_interrupt = True
        try:
            yield
        finally:
            self._may_interrupt = False

    def close(self) -> None:
        self._stop_thread()

    def _watch(self, folders: set[Path]) -> None:
        """Watch these folders instead. The old watch ends after the new has begun."""
        stop = threading.Event()
        events = watchfiles.watch(
            *folders,
            watch_filter=lambda _, name: self._matters(Path(name)),
            step=_QUIET_MS,
            stop_event=stop,
            rust_timeout=_CHECK_MS,
            yield_on_timeout=True,
            recursive=False,
        )
        self._note(next(events))  # It begins to watch only when it is first asked.
        thread = threading.Thread(target=self._follow, args=[events, folders], daemon=True)

        def stop_thread() -> None:
            stop.set()
            thread.join()

        may_interrupt, self._may_interrupt = self._may_interrupt, False
        thread.start()
        self._stop_thread()
        self._stop_thread, self._folders = stop_thread, folders
        self._may_interrupt = may_interrupt

    def _follow(
        self, events: Generator[set[tuple[watchfiles.Change, str]], None, None], folders: set[Path]
    ) -> None:
        try:
            with closing(events):
                for changes in events:
                    self._note(changes)
                    if self._saved and self._may_interrupt:
                        signal.pthread_kill(threading.main_thread().ident or 0, _SIGNAL)
        except (OSError, RuntimeError):  # Saves may be lost, so it starts over and watches anew.
            self._note({(watchfiles.Change.modified, str(folder)) for folder in folders})

    def _note(self, changes: set[tuple[watchfiles.Change, str]]) -> None:
        with self._has_saved:
            self._saved |= {Path(name) for _, name in changes}
            self._has_saved.notify()

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        """An import that is broken off may never work again, so that waits for the next signal."""
        if self._may_interrupt and self._saved and not _is_importing(frame):
            self._may_interrupt = False
            raise Outdated

    def _matters(self, path: Path) -> bool:
        if path in self._paths or (path.parent in self._sample_folders and _is_sample(path)):
            return True
        if is_hidden(path.name) or self._paths.isdisjoint(path.parents):
            return False
        is_case = is_yaml(path) or is_input_file(path) or is_answer_file(path)
        return self._is_source(path) or is_case or path in self._folders or os.path.isdir(path)


def _is_sample(path: Path) -> bool:
    """Return whether the file is one of a pair, which `a.out` or a log is not."""
    with suppress(InputError):
        return any(path in (each.input, each.answer) for each in PairFinder().pairs_in(path.parent))
    return False


def _is_importing(frame: FrameType | None) -> bool:
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None


def _folders(top: Path) -> Iterator[Path]:
    for parent, names, _ in os.walk(top):
        names[:] = [name for name in names if not is_hidden(name)]
        yield Path(parent)
