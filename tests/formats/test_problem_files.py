import pytest

from judge.model.errors import InputError
from judge.model.limits import parse_megabytes, parse_seconds
from judge.workspace.workspace import Workspace


def test_limits_as_people_write_them():
    assert [parse_seconds(t) for t in ["2", "1.5s", "500ms", " 2 Seconds"]] == [2, 1.5, 0.5, 2]
    assert [parse_megabytes(t) for t in ["256", "1GB", "512 kb", "64MiB"]] == [256, 1024, 0.5, 64]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("comapre: exact", "did you mean 'compare'?"),
        ("compare: anyorder", "did you mean 'any-order'?"),
        ("limits: {time: fast}", "such as 2s"),
        ("limits: {time: 0}", "such as 2s"),
        ("limits: {memory: {pyton: 1GB}}", "did you mean 'python'?"),
        ("constraints: 1 <= n", "write a list"),
        ("signature: f(n: int) -> int", "quote text"),
        ("signature: 'f(n) -> int'", "'n' needs a type"),
        ("signature: 'f(n: int)'", "no return type"),
        ("signature: 'f(n: dict) -> int'", "'dict' is not supported"),
        ("signature: 'f(n: int -> int'", "cannot be parsed"),
    ],
)
def test_a_bad_problem_gets_file_line_and_remedy(workspace, line, message):
    first = "title: T" if line.startswith("signature") else "signature: 'f(n: int) -> int'"
    workspace.write("cases/p/problem.yaml", f"{first}\n{line}")
    with pytest.raises(InputError) as caught:
        Workspace(workspace.path).catalog.problem("p")
    assert "problem.yaml:2: " in str(caught.value)
    assert message in str(caught.value)
