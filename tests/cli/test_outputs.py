"""No output is lost to another, to a reader that leaves, or to an interruption."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from judge.reports.destinations import deliver

RIGHT = "def add(a, b): return a + b"
WRONG = "def add(a, b): return a - b"


def with_closed_pipe(workspace, *arguments):
    reader, writer = os.pipe()
    os.close(reader)
    process = workspace.start(*arguments, stdout=writer)
    os.close(writer)
    asides = process.communicate(timeout=120)[1].splitlines()
    assert all(line.startswith(("samples: ", "wrote r.html")) for line in asides)
    return process.returncode


@pytest.mark.parametrize(("source", "status"), [(RIGHT, 0), (WRONG, 1)])
def test_a_reader_that_leaves_costs_neither_the_files_nor_the_status(add, source, status):
    add.write("mine.py", source)
    assert with_closed_pipe(add, "run", "mine.py", "--json=r.json", "--html=r.html") == status
    assert len(json.loads((add.path / "r.json").read_text())["results"]) == 1
    assert "mine.py" in (add.path / "r.html").read_text()


@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_closed_standard_stream_costs_neither_the_verdict_nor_the_report(add, descriptor):
    add.write("mine.py", RIGHT)
    arguments = ["run", "mine.py", "--generated=0", "--json=r.json"]
    process = add.start(*arguments, preexec_fn=lambda: os.close(descriptor))
    assert (process.communicate(timeout=120)[1], process.returncode) == ("", 0)
    assert json.loads((add.path / "r.json").read_text())["results"][0]["verdict"] == "AC"


def test_a_finding_is_not_saved_as_the_settings(add):
    add.write("mine.py", WRONG)
    outcome = add.command("stress", "mine.py", "--save=judge.yaml")
    assert (outcome.status, "is the name of the settings" in outcome.err) == (2, True)
    assert not (add.path / "judge.yaml").exists()


def test_a_report_that_its_reader_left_is_no_success(add):
    add.write("mine.py", RIGHT)
    assert with_closed_pipe(add, "run", "mine.py", "--json=-") == 128 + signal.SIGPIPE


@pytest.mark.parametrize(
    "arguments",
    [
        ["stress", "--save=f.yaml", "--json=f.yaml"],
        ["run", "--resume=k.json", "--json=./k.json"],
        ["run", "--json=out", "--html=link/out"],
        ["run", "--json=-", "--html=/dev/stdout"],
    ],
)
def test_two_outputs_never_go_to_one_file(add, arguments):
    add.write("mine.py", WRONG)
    (add.path / "link").symlink_to(add.path)
    before = set(add.path.iterdir())
    outcome = add.command(*arguments, "mine.py")
    assert (outcome.status, "give each its own path" in outcome.err) == (2, True)
    assert set(add.path.iterdir()) == before


def test_a_report_never_replaces_the_cases(add):
    add.write("mine.py", RIGHT)
    cases = add.write("c.json", '[{"input": [1, 2], "expected": 3}]')
    outcome = add.command("run", "mine.py", "--cases=c.json", "--json=./c.json")
    assert (outcome.status, cases.read_text()[:3]) == (2, '[{"')


def test_an_output_that_cannot_be_written_is_named_and_costs_no_other(add):
    add.write("mine.py", RIGHT)

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    add.command("run", "mine.py", "--generated=0", "--html=warm.html")  # It fills the caches.
    arguments = ["run", "mine.py", "--generated=0", "--json=r.json", "--html=r.html"]
    process = add.start(*arguments, preexec_fn=limit_file_size)
    _, err = process.communicate(timeout=120)
    assert (process.returncode, "r.html: cannot be written: File too large" in err) == (2, True)
    assert sorted(path.name for path in add.path.glob("*r.*")) == ["r.json"]


def test_a_page_can_be_made_from_the_journal(add):
    add.write("mine.py", "def add(a, b): return a + b")
    add.command("run", "mine.py", "--resume=journal", "--generated=0")
    outcome = add.command("run", "mine.py", "--resume=journal", "--generated=0", "--html=r.html")
    assert (outcome.status, "taken from the journal" in outcome.err) == (0, True)
    assert "mine.py" in (add.path / "r.html").read_text()


def test_a_saved_slow_input_of_a_program_can_be_run(workspace):
    workspace.write("gen.py", "print(7)")
    workspace.write("main.py", "print(input())")
    hunt = ["main.py", "--slow", "--generator=gen.py", "--seconds=0.1", "--save=slow.yaml"]
    assert workspace.command("stress", *hunt).status == 0
    (result,) = workspace.command("run", "main.py", "--cases=slow.yaml", "--json=-").results
    assert (result["verdict"], "was not checked" in result["notes"][0]) == ("AC", True)


@pytest.mark.parametrize("module", ["judge.cli.dispatch", "judge.model.options", "rich.console"])
def test_ctrl_c_during_the_imports_gives_no_traceback(add, module):
    script = f"""if True:
        import os, signal, sys
        def interrupt(event, arguments):
            if event == "import" and arguments[0] == {module!r}:
                os.kill(os.getpid(), signal.SIGINT)
        sys.addaudithook(interrupt)
        from judge.cli.main import main
        sys.exit(main(["run", "add"]))
        """
    ended = subprocess.run([sys.executable, "-c", script], cwd=add.path, capture_output=True)
    assert (ended.returncode, ended.stderr) == (130, b"")


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGKILL])
def test_a_large_output_leaves_no_file_when_the_judge_is_ended(workspace, number):
    temporary = workspace.path / "tmp"
    temporary.mkdir()
    workspace.write("cases/big/problem.yaml", "title: Big")
    workspace.write("cases/big/cases.yaml", "- {input: '1', expected: '1'}")
    checker = "import time\ndef judge_check(actual): open('checking', 'w'); time.sleep(100)"
    workspace.write("cases/big/problem.py", checker)
    workspace.write("main.py", "print('1' * 5_000_000)")
    environment = os.environ | {"TMPDIR": str(temporary)}
    process = workspace.start("run", "main.py", "--problem=big", env=environment)
    while process.poll() is None and not (workspace.path / "checking").exists():
        time.sleep(0.02)
    assert any(path.stat().st_size > 5_000_000 for path in temporary.rglob("*"))
    process.send_signal(number)
    process.communicate(timeout=60)
    deadline = time.monotonic() + 60
    while any(temporary.iterdir()) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert list(temporary.iterdir()) == []


def test_a_program_on_its_samples_imports_nothing_that_builds_inputs(workspace):
    workspace.write("main.py", "print(input())")
    workspace.write("test/1.in", "1")
    script = "import sys; from judge.cli.main import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "run", "main.py", "--cases", "test"]
    words = subprocess.check_output(command, cwd=workspace.path, text=True).split()
    slow = ("hypothesis", "judge.wordings", "judge.inputs.domain", "judge.values.shapes")
    slow += ("yaml", "judge.languages.template", "judge.libraries", "judge.statements.functions")
    slow += ("judge.model.profile", "judge.model.terms", "judge.model.interaction", "statistics")
    assert "judge.tasks.program" in words
    assert [word for word in words if word.startswith(slow)] == []


@pytest.mark.parametrize(
    ("command", "name", "content"),
    [
        ("run mine.py --json", "package.json", '{"name": "mine"}'),
        ("run mine.py --statement saved.html --html", "saved.html", "<!doctype html><p>Add them."),
        ("stress mine.py --json", "settings", '{"format": 1, "source": "mine"}'),
        ("profile mine.py --html", "index.htm", "<html>"),
        ("check add --json", "data.json", '{"format": 1, "problems": ["mine"]}'),
        ("list --json", "notes.json", "\n"),
        ("run mine.py --resume", "notes.json", "{}"),
        ("stress mine.py --save", "ci.yaml", "jobs: {}"),
    ],
)
def test_no_file_but_a_report_is_replaced(add, command, name, content):
    add.write("mine.py", WRONG)
    mine = add.write(name, content.encode())
    outcome = add.command(*command.split(), name)
    assert (outcome.status, mine.read_text(), name in outcome.err) == (2, content, True)


def test_a_file_that_appears_during_the_run_is_not_replaced(add):
    add.write("mine.py", RIGHT)
    add.write("cases/add/problem.py", "open('r.json', 'w').write('mine')")
    outcome = add.command("run", "mine.py", "--generated=0", "--json=r.json")
    assert (outcome.status, (add.path / "r.json").read_text()) == (2, "mine")


def test_the_reports_of_earlier_releases_are_replaced(add):
    reports = sorted(Path(__file__).parents[1].glob("release/*/reports/*"))
    assert {path.suffix for path in reports} == {".json", ".html"}
    for path in reports:
        old = add.write(path.name, path.read_bytes())
        deliver(str(old), ["new"])
        assert old.read_text() == "new"


def test_an_error_that_ctrl_c_causes_is_still_an_interruption(add):
    add.write("mine.py", "def add(a, b): return a + b")
    add.write(
        "cases/add/problem.py",
        """
        import judge.cli.many_targets
        def broken_by_ctrl_c(*_):
            try:
                raise KeyboardInterrupt
            finally:
                raise RuntimeError("cannot release un-acquired lock")
        judge.cli.many_targets.Command.report = broken_by_ctrl_c
        """,
    )
    outcome = add.command("run", "mine.py")
    assert (outcome.status, "error" in outcome.err) == (130, False)
