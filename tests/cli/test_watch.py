"""`judge run --watch` keeps its workers, inputs and answers, and is never out of date."""

import os
import signal
import subprocess
import threading
from pathlib import Path

import pytest

RIGHT = "def add(a, b): return a + b"


class Watch:
    def __init__(self, folder, *arguments):
        self._folder = folder
        command = ["run", *arguments, "--watch", "--jobs=1"]
        self.process = folder.start(*command, stderr=subprocess.STDOUT)
        self._watchdog = threading.Timer(180, self.process.kill)
        self._watchdog.start()

    def until(self, text="watching for changes"):
        """Returns what it prints, up to and with the line that has the text."""
        lines = [""]
        while text not in lines[-1]:
            lines.append(self.process.stdout.readline())
            assert lines[-1], "".join(lines)
        return "".join(lines)

    def save(self, name, content, until="watching for changes"):
        self._folder.write(".draft", content).replace(self._folder.path / name)
        return self.until(until)

    @property
    def workers(self):
        pid = self.process.pid
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return [each for each in children if "zygote" in Path(f"/proc/{each}/cmdline").read_text()]

    def close(self):
        self._watchdog.cancel()
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def watch(workspace):
    started = []

    def watch(*arguments):
        started.append(Watch(workspace, *arguments))
        return started[-1]

    yield watch
    for each in started:
        each.close()


def test_each_save_is_judged_and_bad_input_does_not_end_the_watch(add, watch):
    add.write("mine.py", "def add(a, b): return 0")
    watching = watch("mine.py", "--generated=0")
    report = watching.until()
    assert report.startswith("samples: mine.py gets WA on 'small'\nWA  mine.py")
    report = watching.save("mine.py", RIGHT)
    assert "samples: mine.py passes 1 case" in report
    assert "Accepted on 1 example" in report
    assert "more.yaml:2: broken YAML" in watching.save("cases/add/more.yaml", "- input: [")
    assert "2 examples" in watching.save("cases/add/more.yaml", "- input: [2, 2]")
    assert "judge.yaml" in watching.save("judge.yaml", "no such language: {}")
    watching.process.send_signal(signal.SIGINT)
    assert (watching.process.wait(), watching.process.stdout.read().strip()) == (130, "")


@pytest.mark.skipif(not os.path.exists("/proc/thread-self/children"), reason="it lists children")
def test_the_samples_come_first_and_a_save_in_a_run_starts_over(add, watch):
    add.write("mine.py", "import time\ndef add(a, b): return 3 if a == 1 else time.sleep(10**4)")
    watching = watch("mine.py", "--time-limit=1000", "--generated=5")
    watching.until("passes 1 case")
    report = watching.save("mine.py", "def add(a, b): return b + a")
    assert "saved again; starting over" in report
    assert "Accepted on 1 example, 5 small" in report
    workers = watching.workers
    assert len(workers) == 1
    assert "WA  mine.py  add  generated" in watching.save("mine.py", "def add(a, b): return 3")
    assert watching.workers == workers


def test_a_plugin_builds_its_inputs_once_until_the_problem_changes(add, watch):
    plugin = """
        import pathlib, sys
        sys.path.insert(0, str(pathlib.Path(__file__).parent))
        import first_number

        def pair(rng):
            print("building")
            extra = pathlib.Path(__file__).with_name("extra.txt").read_text()
            return {"a": first_number.A, "b": int(extra)}

        def judge_recipes():
            return {"pair": pair}
        """
    add.write("cases/add/problem.py", plugin)
    add.write("cases/add/first_number.py", "A = 5")
    add.write("cases/add/extra.txt", "1")
    add.write("cases/add/built.yaml", "- {name: built, generate: {recipe: pair}}")
    add.write("mine.py", "def add(a, b): return 3")
    watching = watch("mine.py", "--generated=0")
    assert "building" in watching.until()
    report = watching.save("mine.py", "def add(a, b): return 2 + 1")
    assert "building" not in report
    assert "expected  6" in report
    assert "expected  71" in watching.save("cases/add/first_number.py", "A = 70")
    add.write("cases/add/extra.txt", "2")  # This is no case and no source, so it is not watched.
    assert "expected  72" in watching.save("mine.py", "def add(a, b): return 3")
    other = "def add(a, b): return a * b + 1"
    assert "expected  141" in watching.save("solutions/add/reference.py", other)


def test_what_a_reference_printed_is_kept_until_it_or_the_input_changes(workspace, watch):
    # Its answer differs from run to run, which shows whether it ran again.
    reference = "import time\nprint(input(), 'first', time.time_ns())"
    workspace.write("brute.py", reference)
    workspace.write("mine.py", "print(input())")
    workspace.write("tests/1.in", "one\n")
    watching = watch("mine.py", "--against=brute.py")

    def expected(report):
        return report.partition("    expected  ")[2].partition("\n")[0]

    answer = expected(watching.until())
    assert "one first" in answer
    assert expected(watching.save("mine.py", "print(input() + '!')")) == answer
    assert "two first" in expected(watching.save("tests/1.in", "two\n"))
    second = reference.replace("first", "second")
    assert "two second" in expected(watching.save("brute.py", second))
    assert "Accepted" in watching.save("tests/1.out", "two!\n")


def test_a_header_is_watched_once_it_has_been_compiled_in(workspace, watch, needs):
    needs("cpp")
    workspace.write("mine.cpp", '#include "n.h"\n#include <cstdio>\nint main() { puts(N); }')
    workspace.write("n.h", '#define N "1"')
    workspace.write("mine1.in", "\n")
    workspace.write("mine1.out", "1\n")
    watching = watch("mine.cpp")
    assert "Accepted" in watching.until()
    assert "gets WA" in watching.save("n.h", '#define N "2"', until="samples:")
