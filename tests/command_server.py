"""Runs `judge` commands in forks of one process, which spares each the time for its imports.

Each line of input is a request in JSON, and each line of output is that command's exit status.
"""

import atexit
import gc
import json
import os
import pkgutil
import re
import runpy
import signal
import sys
from importlib import import_module
from pathlib import Path

from unsanitized import turn_sanitizers_off

import judge

# These run in other processes, or start what forks cannot share: Dask has threads, and matplotlib
# may make a temporary folder, which the first fork to end would remove.
_LEFT_OUT = re.compile(r"_bundled|pytest_plugin|\.worker|\.runner|\.cluster|\.charts")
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
    for name, value in request["constants"].items():
        module, _, constant = name.rpartition(".")
        pkgutil.resolve_name(name)  # A name that does not exist is an error.
        setattr(import_module(module), constant, value)
    try:
        runpy.run_module("judge", run_name="__main__")
    except SystemExit as ending:
        end_quickly(ending.code)


def end_quickly(status):
    """End without freeing the modules, which would take longer than most commands do."""
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status or 0)


def import_the_judge():
    package = Path(judge.__file__).parent
    for path in sorted(package.rglob("[!_]*.py")):
        name = ".".join(path.relative_to(package.parent).with_suffix("").parts)
        if not _LEFT_OUT.search(name):
            import_module(name)


def serve():
    del sys.path[0]  # A workspace's code must not find the tests.
    import_the_judge()
    turn_sanitizers_off()
    gc.freeze()
    for line in sys.stdin:
        child = os.fork()
        if child == 0:
            become_command(json.loads(line))
        _, status = os.waitpid(child, 0)
        print(os.waitstatus_to_exitcode(status), flush=True)


if __name__ == "__main__":
    serve()
