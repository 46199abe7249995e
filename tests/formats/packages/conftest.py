import pytest


@pytest.fixture
def package(workspace):
    """The package `p` in the workspace, which halves a number."""
    workspace.write("judge.yaml", "pypy: {preferred: false}")  # It would start for each case.
    workspace.write("p/problem.yaml", "name: Half")
    for name, number in [("sample/1", 2), ("secret/a/1", 3), ("secret/b", 4)]:
        workspace.write(f"p/data/{name}.in", f"{number}\n")
        workspace.write(f"p/data/{name}.ans", f"half {number / 2}\n")
    workspace.write("p/submissions/accepted/half.py", "print('Half', int(input()) / 2)")
    return workspace
