"""`judge listen`, as the browser extension and others reach it. Each test has its own listener."""

import json
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection

import pytest

from judge.authoring.listener import listener_on
from judge.authoring.receiving import receive
from judge.model.errors import InputError
from judge.workspace.workspace import Workspace

PROBLEM = {
    "name": "B. Twice: as much",
    "group": "A Site - Round 1",
    "url": "https://example.org/1/B",
    "interactive": False,
    "memoryLimit": 64,
    "timeLimit": 1500,
    "tests": [{"input": "1\n", "output": "2\n"}, {"input": "no\n", "output": "nono\n"}],
    "input": {"type": "stdin"},
    "output": {"type": "stdout"},
    "batch": {"id": "1", "size": 1},
}
EXTENSION = {"Content-Type": "application/json", "Origin": "chrome-extension://abcdef"}


def post(port, body=None, headers=None, **fields):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    body = json.dumps(PROBLEM | fields) if body is None else body
    connection.request("POST", "/", body, EXTENSION | (headers or {}))
    status = connection.getresponse().status
    connection.close()
    return status


@pytest.fixture
def port(workspace):
    with listener_on([0], partial(receive, Workspace(workspace.path))) as listener:
        assert listener.server_address[0] == "127.0.0.1"
        threading.Thread(target=listener.serve_forever, args=[0.01]).start()
        yield listener.port
        listener.shutdown()


def folders(workspace):
    return sorted(path.name for path in (workspace.path / "cases").glob("*"))


def test_a_problem_is_received_and_then_judged(workspace):
    with workspace.start("listen", "--port=0") as process:
        try:
            port = int(process.stdout.readline().split()[2].partition(":")[2])
            assert post(port) == 200
            assert post(port, headers={"Origin": "https://example.org"}) == 403
        finally:
            process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert "cases/b-twice-as-much: B. Twice: as much, 2 samples, 1.5 s, 64 MB" in out
    assert "judge run FILE --problem b-twice-as-much" in out
    assert err == "warning: a request was refused: it comes from a web page: https://example.org\n"
    result = workspace.judge("print(2 * int(input()))", problem="b-twice-as-much")
    assert [case.verdict for case in result.cases] == ["AC", "RE"]
    assert (result.limits.cpu_s, result.limits.memory_mb) == (1.5, 64)
    assert result.problem.title == PROBLEM["name"]


def test_a_contest_arrives_all_at_once(workspace, port):
    with ThreadPoolExecutor(8) as pool:
        statuses = [*pool.map(lambda n: post(port, name="A", url=f"u{n}"), range(8))]
    assert statuses == [200] * 8
    assert folders(workspace) == ["a", *(f"a-{n}" for n in range(2, 9))]


def test_nothing_is_overwritten(workspace, port):
    post(port)
    edited = workspace.write("cases/b-twice-as-much/sample-1.out", "edited")
    assert post(port, tests=[]) == 200
    assert (folders(workspace), edited.read_text()) == (["b-twice-as-much"], "edited")


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("../../x/.y", "x-y"),
        ("\x1b[2J\0\n--", "2j"),
        ("...", "problem"),
        ("\u6570\u5217 \u0416", "\u6570\u5217-\u0436"),
        ("x" * 1000, "x" * 50),
        ("Word Ladder II", "word-ladder-ii-2"),
        ("stdin", "stdin-2"),
    ],
    ids=range(7),
)
def test_a_folder_gets_a_safe_name_that_no_problem_has(workspace, port, name, folder):
    assert post(port, name=name, group="one\ntitle: two") == 200
    assert folders(workspace) == [folder]
    assert Workspace(workspace.path).catalog.problem(folder).limits["default"].cpu_s == 1.5


def test_the_samples_of_an_interactive_problem_are_no_cases(workspace, port):
    post(port, interactive=True, timeLimit=None)
    catalog = Workspace(workspace.path).catalog
    assert catalog.cases(catalog.problem("b-twice-as-much")) == []
    assert (workspace.path / "cases/b-twice-as-much/dialogues/sample-1.in").read_text() == "1\n"
    workspace.write("a.py", "print(1)")
    for command in ("run", "stress"):
        outcome = workspace.command(command, "a.py", "--problem=b-twice-as-much")
        assert "it is interactive, so give --interactor FILE" in outcome.err


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({"headers": {"Origin": "http://localhost:8000"}}, 403),
        ({"headers": {"Origin": "null"}}, 403),
        ({"headers": {"Host": "example.org"}}, 403),
        ({"headers": {"Content-Type": "text/plain"}}, 415),
        ({"headers": {"Content-Length": str(2**24 + 1)}, "body": ""}, 413),
        ({"headers": {"Content-Length": "-1"}, "body": ""}, 411),
        ({"body": "{"}, 400),
        ({"body": "[" * 100_000}, 400),
        ({"body": b"\xff\xfe\xfd"}, 400),
        ({"tests": [1]}, 400),
        ({"name": ["a"]}, 400),
        ({"timeLimit": "soon"}, 400),
        ({"timeLimit": 1e30}, 400),
    ],
    ids=range(13),
)
def test_a_bad_request_is_refused_and_the_next_is_taken(workspace, port, request_, status):
    assert (post(port, **request_), folders(workspace)) == (status, [])
    assert post(port, headers={"Origin": "moz-extension://1-2-3"}) == 200


def test_a_port_that_is_in_use_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        with listener_on([taken, 0], print) as listener:
            assert listener.port != taken
        with pytest.raises(InputError, match=f"port {taken} is in use"):
            listener_on([taken], print)
