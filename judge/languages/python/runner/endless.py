"""Proves that a `while` loop never ends, by seeing it come round with all its values unchanged.

A timer looks in a few times. It gives up at anything whose state it cannot see, such as an
iterator, a file, the clock or another thread.
"""

import dis
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator
from itertools import groupby, islice
from time import process_time
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from .environment import FILENAME
from .failures import report

_FIRST_LOOK_S, _LOOK_S = 0.1, 0.02
_MAX_BYTES = 1000
_MAX_LOOKS, _MAX_LINES, _MAX_VALUES, _MAX_FRAMES = 3, 1000, 500, 20
_PLAIN = (int, float, str, bytes, bool, range, type(None))
_PURE_MODULES = {"builtins", "math", "bisect", "_bisect", "heapq", "_heapq", "collections"}
_OF_ANY_CLASS = {"__dict__", "__weakref__"}
_NO_VARIABLES = ("LOAD_ATTR", "LOAD_METHOD", "LOAD_CONST")
_IMPURE = {
    "input",
    "print",
    "open",
    "eval",
    "exec",
    "globals",
    "locals",
    "vars",
    "id",
    "__import__",
}


class _Unknown(Exception):
    """The state cannot be seen in full."""


def set_up(errors: int) -> None:
    looks = 0

    def look(_: int, frame: FrameType | None) -> None:
        nonlocal looks
        looks += 1
        if threading.active_count() > 1 or sys.gettrace():
            return
        if looks < _MAX_LOOKS:
            signal.setitimer(signal.ITIMER_REAL, _FIRST_LOOK_S * 4**looks)
        follower = _Follower(errors)
        for each in islice(_own_frames(frame), _MAX_FRAMES):
            each.f_trace = follower.on_event
        sys.settrace(follower.on_event)

    signal.signal(signal.SIGALRM, look)
    signal.siginterrupt(signal.SIGALRM, False)


def watch() -> None:
    signal.setitimer(signal.ITIMER_REAL, _FIRST_LOOK_S)


def _own_frames(frame: FrameType | None) -> Iterator[FrameType]:
    """Yield the innermost first."""
    while frame:
        if frame.f_code.co_filename == FILENAME:
            yield frame
        frame = frame.f_back


def _stack(frame: FrameType) -> list[list[Any]]:
    places = groupby((each.f_lineno, each.f_code.co_name) for each in _own_frames(frame))
    return [[*place, len([*same])] for place, same in islice(places, _MAX_FRAMES)][::-1]


class _Follower:
    def __init__(self, errors: int) -> None:
        self._errors, self._lines_left = errors, _MAX_LINES
        self._deadline = process_time() + _LOOK_S
        self._offsets: dict[FrameType, int] = {}
        self._lines: dict[FrameType, set[int]] = {}
        self._states: dict[tuple[FrameType, int], set[str]] = {}  # By the start of a loop.

    def on_event(self, frame: FrameType, event: str, _: object) -> Any:
        """It follows every new frame too, so that tracing is sure to be turned off."""
        self._lines_left -= 1
        try:
            if self._lines_left < 0 or process_time() > self._deadline:
                raise _Unknown
            if event == "return":  # A generator may never be resumed.
                self._forget(frame, -1)
            elif event == "line" and frame.f_code.co_filename == FILENAME:
                self._on_line(frame)
        except Exception:
            sys.settrace(None)
            for each in (self._offsets, self._lines, self._states):
                each.clear()  # The frames hold the solution's memory.
            return None
        return self.on_event

    def _forget(self, frame: FrameType, offset: int) -> None:
        """Forget the loops that begin after this offset, since they have been left."""
        for left in [key for key in self._states if key[0] is frame and key[1] > offset]:
            del self._states[left]

    def _on_line(self, frame: FrameType) -> None:
        code, offset, lines = frame.f_code, frame.f_lasti, self._lines.setdefault(frame, set())
        before, self._offsets[frame] = self._offsets.get(frame, -1), offset
        lines.add(frame.f_lineno)
        if offset > before:
            return
        self._forget(frame, offset)
        operations = (dis.opname[each] for each in code.co_code[offset::2])
        if next(each for each in operations if each != "EXTENDED_ARG") == "FOR_ITER":
            return
        values = _values_read(code, frame.f_globals | frame.f_locals, lines)
        state = repr((sorted(lines), _state_of(values, {})))
        if state in (states := self._states.setdefault((frame, offset), set())):
            numbers = [f"{name} = {v}" for name, v in values.items() if type(v) is int]
            shown = f" ({', '.join(numbers[:6])})" if numbers else ""
            report(
                self._errors, "endless", f"comes round with nothing changed{shown}", _stack(frame)
            )
            os._exit(0)
        states.add(state)


def _values_read(code: CodeType, scope: dict[str, Any], lines: set[int] | None) -> dict[str, Any]:
    """Return the variables that these lines of the code read, and the functions inside them."""
    values: dict[str, Any] = {}
    for each in dis.get_instructions(code):
        if lines is not None and (not each.positions or each.positions.lineno not in lines):
            continue
        if isinstance(each.argval, CodeType):
            values |= _values_read(each.argval, scope, None)
        elif each.opname == "IMPORT_NAME":
            raise _Unknown
        elif "LOAD" in each.opname and each.opname not in _NO_VARIABLES:
            for name in each.argval if isinstance(each.argval, tuple) else [each.argval]:
                if name in scope:
                    values[name] = scope[name]
                elif name in _IMPURE:
                    raise _Unknown
    return values


def _state_of(value: Any, seen: dict[int, tuple[int, object]]) -> object:
    """Return all that the value holds. `seen` numbers the objects, and keeps them alive."""
    if type(value) in _PLAIN and sys.getsizeof(value) <= _MAX_BYTES:
        return value
    if id(value) in seen:
        return ["again", seen[id(value)][0]]
    seen[id(value)] = len(seen), value
    parts = _parts_of(value)
    if len(seen) + len(parts) > _MAX_VALUES:
        raise _Unknown
    return [type(value).__name__, *(_state_of(part, seen) for part in parts)]


def _parts_of(value: Any) -> Any:
    kind = type(value)
    if kind in (list, tuple, deque):
        return value
    if isinstance(value, dict) and kind.__module__ in _PURE_MODULES:
        return (*value.items(), getattr(value, "default_factory", None))
    if kind in (set, frozenset):
        return tuple(value)
    if kind is FunctionType and value.__code__.co_filename == FILENAME:
        cells = [cell.cell_contents for cell in value.__closure__ or ()]
        read = _values_read(value.__code__, value.__globals__, None)
        return [
            id(value.__code__),
            cells,
            value.__defaults__,
            value.__kwdefaults__,
            vars(value),
            read,
        ]
    if kind in (ModuleType, BuiltinFunctionType, type):
        module = value.__name__ if kind is ModuleType else value.__module__
        if module in _PURE_MODULES and value.__name__ not in _IMPURE:
            return [value.__name__]
    if kind is type and _is_a_plain_class(value):
        return [each for name, each in vars(value).items() if name not in _OF_ANY_CLASS]
    if _is_a_plain_class(kind):
        return [kind, vars(value)]
    raise _Unknown


def _is_a_plain_class(kind: type) -> bool:
    """Return whether its objects keep all their state in their `__dict__`."""
    return kind.__bases__ == (object,) and set(vars(kind)) >= _OF_ANY_CLASS
