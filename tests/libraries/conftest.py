import pytest
from little_libraries import doocs


@pytest.fixture
def judge(workspace, monkeypatch):
    """Runs a command with a data folder of its own, which the Python API uses too."""
    monkeypatch.setenv("XDG_DATA_HOME", str(workspace.path / "data"))
    workspace.generated = 30
    return workspace.command


@pytest.fixture
def library(workspace, judge):
    folder = doocs(workspace)
    assert judge("library", "add", folder).status == 0
    return folder
