import subprocess
import sys

import pytest


def run_pytest(workspace, *arguments):
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-v", *arguments]
    return subprocess.run(command, cwd=workspace.path, capture_output=True, text=True).stdout


@pytest.fixture
def project(add):
    add.add_generator()
    add.write("solutions/add/known_wrong.py", "# expect: WA\ndef add(a, b): return 0")
    add.write("solutions/add/test_wrong.py", "def add(a: List, b): return 0")
    add.write("tests/test_own.py", "def test_own(): assert True")
    return add


@pytest.mark.parametrize("settings", ["", "testpaths = tests"])
def test_each_solution_is_a_test_that_fails_with_the_judges_words(project, settings):
    project.write("pytest.ini", f"[pytest]\n{settings}")
    out = run_pytest(project, "--judge")
    assert "1 failed, 3 passed" in out
    assert "solutions/add/known_wrong.py::verdict PASSED" in out
    assert "expected AC, got WA\nWA  test_wrong.py  add  small" in out
    assert "the answer is 0, not 3\n    again: judge run solutions/add/test_wrong.py" in out


def test_one_solution_can_be_named(project):
    assert " 1 passed" in run_pytest(project, "--judge", "solutions/add/reference.py")


def test_without_the_flag_nothing_is_collected_or_imported(project):
    project.write(
        "tests/test_own.py",
        """
        import sys
        def test_own():
            assert [m for m in sys.modules if m.startswith("judge.")] == ["judge.pytest_plugin"]
        """,
    )
    (project.path / "solutions/add/test_wrong.py").unlink()
    assert " 1 passed" in run_pytest(project)
