"""A real scheduler and real workers. Every address is given, and is 127.0.0.1."""

import json
import os
import re
import socket
import subprocess
import sys
import time

import pytest
from libraries.little_libraries import LAST, SPREAD, doocs

from judge.model.errors import JudgeError
from judge.model.job import Job, Launch, Program
from judge.model.limits import Limits
from judge.running.cluster import _for_this_machine, _Payload

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
IMPATIENT_JUDGE = """
import runpy, judge.running.cluster
judge.running.cluster._CONNECT_S = 0.2
runpy.run_module("judge", run_name="__main__")
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The scheduler's address and its two workers. One test kills the first."""
    folder, processes = tmp_path_factory.mktemp("cluster"), {}

    def start(name, kind, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{kind}", *arguments, *LOOPBACK]
        environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)}
        with (folder / name).open("w") as log:
            processes[name] = subprocess.Popen(
                command, cwd=folder, env=environment, stdout=log, stderr=log
            )

    def await_log(name, pattern):
        while not (found := re.search(pattern, (folder / name).read_text())):
            assert processes[name].poll() is None, (folder / name).read_text()
            time.sleep(0.02)
        return found

    try:
        start("scheduler", "scheduler", "--port", "0")
        address = await_log("scheduler", r"Scheduler at: +(tcp://127\.0\.0\.1:\d+)\n")[1]
        for name in ("first", "second"):
            start(name, "worker", address, "--nthreads", "1", "--no-nanny", "--name", name)
        for name in ("first", "second"):
            await_log(name, "Registered to")
        yield address, [processes["first"], processes["second"]]
    finally:
        for process in processes.values():
            process.kill()
            process.wait()


def test_the_problems_of_a_library_are_judged_on_the_cluster(workspace, cluster, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(workspace.path / "data"))
    workspace.command("library", "add", doocs(workspace))
    workspace.write("mine/a.py", LAST.code + "# Mine.")
    workspace.write("mine/b.py", SPREAD.code.replace("min(nums)", "nums[-1]"))
    run = ("run", "mine", "--generated=20", "--json=-", "--scheduler", cluster[0])
    results = workspace.command(*run).results
    verdicts = [(each["verdict"], each["reference"], bool(each["machines"])) for each in results]
    assert verdicts == [("AC", "doocs.py", True), ("WA", "doocs.py", True)]


def test_a_worker_that_is_killed_changes_no_verdict(workspace, cluster):
    address, workers = cluster
    workspace.add_problem("{time: 400ms, memory: 48MB}")
    bodies = ["pass", "a += 1", "1 / 0", "while a: pass", "b'x' * 2**28", "pass"]
    for number in range(18):
        source = f"import time\ndef add(a, b):\n    time.sleep(0.1)\n    {bodies[number % 6]}\n"
        workspace.write(f"class/{number:02}.py", source + "    return a + b")
    run = ("run", "class", "--generated=0", "--json=-")
    local = workspace.command(*run).results
    process = workspace.start(*run, "--scheduler", address, "--resume=journal")
    journal = workspace.path / "journal"
    while not journal.exists() or journal.read_text().count("\n") < 6:
        assert process.poll() is None, process.communicate()
        time.sleep(0.02)
    workers[0].kill()
    remote = json.loads(process.communicate(timeout=200)[0])["results"]
    assert [r["verdict"] for r in local] == ["AC", "WA", "RE", "TLE", "MLE", "AC"] * 3
    assert [r["verdict"] for r in remote] == [r["verdict"] for r in local]
    names = [r["machines"][0].split()[-1] for r in remote]
    assert ({*names}, names[-1]) == ({"(first)", "(second)"}, "(second)")


def test_compiled_programs_and_their_files_travel_with_the_job(workspace, cluster, needs):
    needs("cpp")
    workspace.write("test/a.in", "7 " * 200_000)
    workspace.write("test/a.out", "7\n" * 200_000)
    workspace.write(
        "main.cpp",
        "#include <cstdio>\nint main() { for (int c; (c = getchar()) > 0;) putchar(c); }",
    )
    assert (
        workspace.command("run", "main.cpp", "--cases=test", "--scheduler", cluster[0]).status == 0
    )


def test_a_worker_without_the_runtime_says_what_to_install(monkeypatch):
    monkeypatch.setenv("PATH", "")
    job = Job(Program(launch=Launch(("/elsewhere/java",), tool="java")), (), Limits())
    with pytest.raises(JudgeError, match="java is not installed; install it on every worker"):
        _for_this_machine(job, _Payload([], []))


def test_a_worker_may_read_its_own_runtimes_settings(workspace, monkeypatch):
    root = workspace.path.resolve()
    workspace.write("home/bin/tool", "").chmod(0o700)
    (root / "home/conf").mkdir()
    (root / "home/conf/a.ini").symlink_to(workspace.write("etc/a.ini", ""))
    monkeypatch.setenv("PATH", str(root / "home/bin"))
    launch = Launch(("/elsewhere/tool", "-x"), tool="tool", home_reads=("conf/*.ini",))
    job = _for_this_machine(Job(Program(launch=launch), (), Limits()), _Payload([], []))
    assert job.program.launch.command == (str(root / "home/bin/tool"), "-x")
    assert str(root / "etc") in job.program.launch.reads


def test_a_scheduler_that_cannot_be_reached_is_bad_input(add):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        command = [sys.executable, "-c", IMPATIENT_JUDGE, "run", "add", "--scheduler", address]
        done = subprocess.run(command, cwd=add.path, capture_output=True, text=True)
    assert (done.returncode, f"cannot reach the scheduler {address}" in done.stderr) == (2, True)
    assert "Traceback" not in done.stderr
