import os
import shutil
import subprocess
import sys
import textwrap

import pytest

from judge.worker import processes


def doing(body, top=""):
    """A solution to `add` that runs `body` first. Without `top`, the body starts at line 3."""
    body = textwrap.indent(textwrap.dedent(body).strip(), " " * 8)
    return f"{top}class Solution:\n    def add(self, a, b):\n{body}\n        return a + b\n"


BUSY = {
    "plain": "while True: pass",
    "swallowing": "while True:\n try:\n  while True: pass\n except BaseException: pass",
    "inside C": "10 ** 10 ** 9",
    "deaf": "import signal\nsignal.pthread_sigmask(signal.SIG_BLOCK, range(1, 32))\nwhile True: 0",
    "in a thread": "import threading\nthreading.Thread(target=lambda: 9**9**9).start()\nwhile 1: 0",
    "in a child": "import os\nif os.fork() == 0:\n while True: pass\nos.wait()",
}


@pytest.mark.parametrize("body", BUSY.values(), ids=BUSY)
def test_busy_loop_is_tle(add, body):
    result = add.judge(doing(body), cpu_s=0.1)
    assert result.verdict == "TLE"
    assert "CPU time" in result.message


def test_tle_names_the_line_and_keeps_the_prints(add):
    result = add.judge(doing("print('so far')\nwhile True: a += 0"), cpu_s=0.1)
    assert result.message.endswith("at line 4")
    assert result.failures[0].run.prints == "so far\n"


def test_sleeping_is_tle(add):
    """It has a second thread and a child, so all three must be seen to sleep."""
    body = """
        import threading, time
        os.fork()
        threading.Thread(target=time.sleep, args=[600]).start()
        time.sleep(600)
        """
    result = add.judge(doing(body), cpu_s=0.1)
    assert (result.verdict, "asleep" in result.message) == ("TLE", True)


def test_a_short_sleep_is_not_cpu_time(add):
    result = add.judge(doing("import time; time.sleep(0.3)"), cpu_s=0.2)
    assert result.verdict == "AC"
    assert result.cases[0].wall_s >= 0.3 > result.cases[0].cpu_s


@pytest.fixture
def crowded_core():
    """A core on which a tenth of a second of work takes two seconds."""
    if not hasattr(os, "sched_setaffinity"):
        pytest.skip("this system cannot tie a process to a core")
    core = max(os.sched_getaffinity(0))
    # Each has a session of its own, since Linux may share a core out by sessions. It ends by
    # itself if the tests are killed.
    loop = ["sh", "-c", "read go; while kill -0 $PPID; do :; done"]
    crowd = [
        subprocess.Popen(loop, stdin=subprocess.PIPE, start_new_session=True) for _ in range(20)
    ]
    for process in crowd:
        os.sched_setaffinity(process.pid, [core])
    for process in crowd:
        process.stdin.close()
    yield core
    for process in crowd:
        process.kill()
    for process in crowd:
        process.wait()


def test_waiting_for_a_core_is_not_tle(add, crowded_core):
    """The three cases work on the main thread, on another thread and in a child process."""
    cases = "".join(f"- {{input: [{a}, 0], expected: {a}}}\n" for a in range(3))
    add.write("cases/add/cases.yaml", cases)
    body = f"""
        import threading, time
        def work():
            while time.process_time() < 0.1: pass
        os.sched_setaffinity(0, [{crowded_core}])
        if a == 0:
            work()
        elif a == 1:
            (thread := threading.Thread(target=work)).start()
            thread.join()
        elif os.fork():
            os.wait()
        else:
            work()
        """
    assert add.judge(doing(body), cpu_s=0.2, jobs=3).verdict == "AC"


GREEDY = {
    "steady growth": "x = []\nwhile True: x.append([0] * 1000)",
    "swallowing": "x = []\nwhile True:\n try: x.append([0] * 1000)\n except MemoryError: pass",
    "brief spike": "x = b'x' * 150_000_000\ndel x",
    "one large allocation": "x = [0] * 10**9",
    "one impossible allocation": "x = [0] * 10**15",
    "spike, then a crash": "x = b'x' * 150_000_000\ndel x\n1 / 0",
    "spread over children": "import time\nos.fork(), os.fork()\nx = b'x' * 2**25\ntime.sleep(99)",
    "in a child": "import os, time\nx = os.fork() or b'x' * 150_000_000\ntime.sleep(99)",
}


@pytest.mark.parametrize("body", GREEDY.values(), ids=GREEDY)
def test_too_much_memory_is_mle(add, body):
    assert add.judge(doing(body), memory_mb=64).verdict == "MLE"


def test_pages_that_forks_share_count_once(add):
    body = """
        import time
        x = b'x' * 40 * 2**20
        for _ in range(3):
            if os.fork() == 0: time.sleep(600)
        time.sleep(0.3)
        """
    result = add.judge(doing(body), memory_mb=100)
    assert result.verdict == "AC"
    assert 40 < result.cases[0].memory_mb < 80


def test_memory_is_the_solutions_own_and_not_the_hosts(add):
    ballast = b"x" * 300_000_000
    result = add.judge(doing("x = b'x' * 50 * 2**20"))
    assert result.verdict == "AC"
    assert 50 < result.cases[0].memory_mb < 100 < len(ballast) / 2**20


FLOODS = {
    "stdout": "while True: print('x' * 1000)",
    "stderr": "while True: print('x' * 1000, file=sys.stderr)",
    "swallowing": "while True:\n try: print('x' * 1000)\n except BaseException: pass",
    "the answer": "return [7] * 3_000_000",
}


@pytest.mark.parametrize("body", FLOODS.values(), ids=FLOODS)
def test_a_flood_is_ole(workspace, body):
    workspace.add_problem("{time: 10s, output: 2MB}")
    assert workspace.judge(doing(body)).verdict == "OLE"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("sys.exit(0)", "exited with status 0 before it returned an answer, at line 3"),
        ("exit()", "exited with status 0 before it returned an answer, at line 3"),
        ("import os; os._exit(0)", "exited with status 0 before it returned an answer"),
        ("import os; os._exit(7)", "exited with status 7 before it returned an answer"),
        ("import ctypes; ctypes.string_at(0)", "SIGSEGV (Segmentation fault), at line 3"),
        ("import os; os.abort()", "SIGABRT"),
        ("a = 1\n[][a]", "IndexError: list index out of range, at line 4"),
        ("self.add(a, b)", "RecursionError"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt, at line 3"),
        ("input()", "EOFError"),
        ("xrange(3)", "this is Python 2"),
        ("{}.iteritems()", "this is Python 2"),
    ],
)
def test_ending_without_an_answer_is_re(add, body, message):
    result = add.judge(doing(body))
    assert result.verdict == "RE"
    assert message in result.message


def test_prints_outlive_a_segfault(add):
    result = add.judge(doing("print('before')\nimport ctypes; ctypes.string_at(0)"))
    assert result.failures[0].run.prints == "before\n"


DEEP = {
    "plain": "def f(n): return n and 1 + f(n - 1)",
    "lru_cache": "@lru_cache(None)\ndef f(n): return n and 1 + f(n - 1)",
    "a generator": "def f(n): return n and 1 + max(f(m) for m in [n - 1])",
}


@pytest.mark.parametrize("function", DEEP.values(), ids=DEEP)
def test_recursion_100_000_deep_is_legal(add, function):
    result = add.judge(doing("assert f(100_000) == 100_000", top=function + "\n"), memory_mb=512)
    assert (result.verdict, result.message) == ("AC", "")


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("None", "is None, not int"),
        ("'3'", 'is "3", not int'),
        ("3.0", "is 3.0, not int"),
        ("[3]", "is [3], not int"),
        ("True", "is true, not int"),
        ("object()", "object"),
        ("{(1, 2): 3}", "not int"),
        ("(x := []).append(x) or x", "Circular"),
        ("reduce(lambda x, _: [x], range(5000), [])", "the answer is <"),
    ],
)
def test_an_answer_of_the_wrong_type_is_wa(add, answer, message):
    result = add.judge(doing(f"return {answer}"))
    assert result.verdict == "WA"
    assert result.message.startswith("wrong type")
    assert message in result.message


@pytest.mark.parametrize(
    "body",
    [
        "print(4); print('[5]', file=sys.stderr); sys.stdout.buffer.write(b'\\xff')",
        "sys.stdout.close()",
        "sys.stdout = None",
        "import threading, time; threading.Thread(target=time.sleep, args=[600]).start()",
        "import os; os.fork()",
        "assert open(0).read() == ''",
    ],
)
def test_harmless_habits_do_not_spoil_the_answer(add, body):
    assert add.judge(doing(body)).verdict == "AC"


@pytest.mark.skipif(not shutil.which("ps"), reason="ps is not installed")
def test_ps_reports_cpu_time_and_memory():
    """`ps` is what macOS is polled with."""
    script = "import time\nx = b'x' * 10**8\nwhile time.process_time() < 1.1: 0\nprint()\ninput()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as child:
        child.stdout.readline()
        seen = processes.usage_from_ps(child.pid)
        child.communicate(b"\n")
    assert (seen.parent, seen.ended) == (os.getpid(), False)
    assert 1 <= seen.cpu_s < 3
    assert 10**8 < seen.memory < 2 * 10**8
    assert processes.usage_from_ps(child.pid) is None
