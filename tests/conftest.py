"""The fixtures and settings that all the tests share."""

import compileall
import gc
import os
import re
import shutil
import signal
import sys
from pathlib import Path

import pytest
from folder import Folder
from unsanitized import turn_sanitizers_off

import judge

turn_sanitizers_off()

# A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_configure():
    # pytest rewrites the asserts in hypothesis, which takes seconds unless it may keep the result.
    sys.dont_write_bytecode = False
    from hypothesis import settings

    settings.register_profile(
        "seeded", derandomize=True, database=None, deadline=None, max_examples=100
    )
    settings.load_profile("seeded")


def pytest_sessionstart():
    """Compile the source once, since with PYTHONDONTWRITEBYTECODE each process would do so."""
    compileall.compile_dir(Path(judge.__file__).parent, quiet=2, rx=re.compile("_bundled"))


def pytest_collection_finish():
    gc.freeze()  # The collector would go through all the modules and tests again and again.


@pytest.fixture
def workspace(tmp_path):
    return Folder(tmp_path)


@pytest.fixture
def add(workspace):
    workspace.add_problem()
    return workspace


TOOLS = {"py": "", "cpp": "g++", "java": "javac", "js": "node", "ts": "tsc", "c": "gcc"}
TOOLS |= {"rs": "rustc", "go": "go", "pypy": "pypy3", "cs": "mcs"}


@pytest.fixture
def needs():
    """Skips the test unless the tools for these file suffixes are there. In CI it fails instead."""

    def needs(*suffixes):
        for tool in filter(None, map(TOOLS.get, suffixes)):
            if not shutil.which(tool):
                (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{tool} is not installed")

    return needs


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """The tests' cache is apart from the user's. Parallel workers share it, to compile less."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    os.environ["XDG_CACHE_HOME"] = str(folder / "cache")


@pytest.fixture(scope="session", autouse=True)
def no_libraries(tmp_path_factory):
    """The user's libraries are not the tests'."""
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture
def total(workspace):
    """A problem that has constraints and a reference, and neither cases nor Python."""
    workspace.write(
        "cases/total/problem.yaml",
        """
        signature: "total(nums: list[int], k: int) -> int"
        limits: {time: 500ms, memory: 100MB}
        reference: plain.py
        constraints: [1 <= k <= nums.length <= 10^5, "-10^9 <= nums[i] <= 10^9"]
        """,
    )
    workspace.write("solutions/total/plain.py", "def total(nums, k): return sum(nums[:k])")
    return workspace
