"""Runs `judge` commands in forks of one process, which spares each the time for its imports.

Each line of input is a request in JSON, and each line of output is that command's exit status.
"""

import json
import os
import runpy
import signal
import sys
from importlib import import_module

_COMMANDS = ["check", "list", "new", "profile", "run", "stress"]
_SLOW_TO_IMPORT = ["hypothesis.strategies", "judge.inputs.building", "judge.judging.answer_checks"]
_TIMEOUT_S = 300


def become_command(request):
    signal.alarm(_TIMEOUT_S)
    os.chdir(request["folder"])
    os.environ.clear()
    os.environ.update(request["environment"])
    for descriptor, path in enumerate(request["streams"]):
        opened = os.open(path, os.O_RDWR)
        os.dup2(opened, descriptor)
        os.close(opened)
    sys.argv[1:] = request["arguments"]
    runpy.run_module("judge", run_name="__main__")


def serve():
    del sys.path[0]  # A workspace's code must not find the tests.
    for name in [*(f"judge.cli.{command}" for command in _COMMANDS), *_SLOW_TO_IMPORT]:
        import_module(name)
    import_module("judge.model.language").Settings.sanitizers = False  # As in conftest.py.
    for line in sys.stdin:
        child = os.fork()
        if child == 0:
            become_command(json.loads(line))
        _, status = os.waitpid(child, 0)
        print(os.waitstatus_to_exitcode(status), flush=True)


if __name__ == "__main__":
    serve()
