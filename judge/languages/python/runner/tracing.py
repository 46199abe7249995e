"""Records a solution's steps: each call, each line with what it changed, and each result.

A line that has run often is no longer recorded, so that one long loop does not use up the record.
"""

import builtins
import io
import json
import os
import sys
import threading
from collections import Counter
from collections.abc import Callable
from types import FrameType
from typing import Any

from .environment import FILENAME
from .snapshots import snapshot, variables

_CO_OPTIMIZED = 1  # Only functions have this flag. `inspect` names it, but is slow to import.
_MAX_STEPS, _MAX_REPEATS, _MAX_PRINTED = 3000, 150, 200


def start(namespace: dict[str, Any], answers: int) -> Callable[[Callable[[], object]], None]:
    """Return what makes a call under the tracer. The host's `Step` describes the records."""
    tracer = _Tracer(answers, set(namespace))
    namespace["print"] = tracer.print

    def observe(call: Callable[[], object]) -> None:
        threading.settrace(tracer.on_call)
        sys.settrace(tracer.on_call)
        try:
            call()
        finally:
            sys.settrace(None)

    return observe


class _Tracer:
    def __init__(self, answers: int, provided: set[str]) -> None:
        self._answers, self._provided = answers, provided
        self.depth = self._count = 0
        self._repeats = Counter[tuple[str, int]]()
        self._printed, self._is_skipping = "", False

    def print(self, *values: Any, **options: Any) -> None:
        if options.get("file") not in (None, sys.stdout):
            return builtins.print(*values, **options)
        text = options["file"] = io.StringIO()
        builtins.print(*values, **options)
        self._printed = (self._printed + text.getvalue())[:_MAX_PRINTED]

    def on_call(self, frame: FrameType, event: str, _: object) -> Any:
        """Comprehensions and the bodies of classes are left out."""
        code = frame.f_code
        is_function = code.co_flags & _CO_OPTIMIZED and not code.co_name.startswith("<")
        if code.co_filename != FILENAME or not (is_function or code.co_name == "<module>"):
            return None
        return _Call(self, frame).on_event if self.admits("call", code.co_firstlineno) else None

    def admits(self, kind: str, line: int) -> bool:
        self._repeats[kind, line] += 1
        if self._repeats[kind, line] <= _MAX_REPEATS:
            return True
        if not self._is_skipping:
            self.write("skip", line, "", {})
            self._is_skipping = True
        return False

    def state(self, frame: FrameType) -> dict[str, Any]:
        own = [] if frame.f_locals is frame.f_globals else list(frame.f_locals)
        shared = [name for name in frame.f_code.co_names if name not in self._provided]
        found = variables(frame, dict.fromkeys([*own, *shared]))
        return {name: snapshot(value) for name, value in found if name in own or _is_data(value)}

    def write(self, kind: str, line: int, function: str, changes: Any, result: Any = None) -> None:
        printed = ""
        if kind == "line":
            printed, self._printed = self._printed, ""
        record = [kind, line, self.depth, function, changes, result, printed]
        os.write(self._answers, json.dumps(record).encode() + b"\n")
        self._count, self._is_skipping = self._count + 1, False
        if self._count == _MAX_STEPS:
            os._exit(0)


class _Call:
    def __init__(self, tracer: _Tracer, frame: FrameType) -> None:
        code = frame.f_code
        self._tracer, self._name, self._line = tracer, code.co_name, 0
        self._error: str | None = None
        self._known = tracer.state(frame)
        arguments = code.co_varnames[: code.co_argcount]
        self._known = {name: each for name, each in self._known.items() if name in arguments}
        tracer.write("call", frame.f_lineno or 1, self._name, self._known)
        tracer.depth += 1

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        tracer = self._tracer
        if event == "exception":
            self._error = argument[0].__name__
            return self.on_event
        if self._line and tracer.admits("line", self._line):
            state = tracer.state(frame)
            changes = {name: each for name, each in state.items() if self._known.get(name) != each}
            tracer.write("line", self._line, self._name, changes)
            self._known = state
        if event == "line":
            self._line, self._error = frame.f_lineno, None
        elif event == "return":
            tracer.depth -= 1
            has_raised = self._error and argument is None and self._error != "StopIteration"
            result = {"text": self._error} if has_raised else snapshot(argument)
            tracer.write(
                "raise" if has_raised else "return", frame.f_lineno, self._name, {}, result
            )
        return self.on_event


def _is_data(value: object) -> bool:
    return not isinstance(value, io.IOBase)
