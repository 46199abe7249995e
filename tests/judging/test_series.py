"""A program answers many inputs for one start, as it would alone."""

import pytest

from judge.judging import series
from judge.judging.trial import Trial
from judge.model.verdict import Verdict

STATEMENT = """Double

Input
The only line contains one integer n (1 ≤ n ≤ 40).

Output
Print one integer.

Example
Input
2
Output
4
"""
PYTHON = {
    "input()": "print(2 * int(input()))",
    "a buffer": "import sys\nprint(2 * int(sys.stdin.buffer.read()))",
    "open(0)": "print(2 * int(open(0).read()))",
    "a global that changes": "seen = []\nseen.append(int(input()))\nprint(2 * sum(seen))",
    "output before input": "print(end=' ', flush=True)\nprint(2 * int(input()))",
    "os.read": "import os\nprint(2 * int(os.read(0, 99)))",
    "work before input": "table = [2 * n for n in range(10**5)]\nprint(table.pop(int(input())))",
    "exit()": "print(2 * int(input()))\nexit()",
}
JAVA = {
    "a static that changes": "sum += read(); System.out.println(2 * sum);",
    "a thread": 'new Thread(null, () -> System.out.println(2 * read()), "", 1 << 26).start();',
    "closed output": "System.out.println(2 * read()); System.out.close();",
}


def java(body):
    return f"""
    public class Main {{
        static int sum;
        static int read() {{ return new java.util.Scanner(System.in).nextInt(); }}
        public static void main(String[] arguments) {{ {body} }}
    }}
    """


@pytest.fixture
def judge(workspace, monkeypatch):
    """Returns the result, and how many inputs the solution was given in a process of their own."""
    monkeypatch.setattr(series, "_SERIES_S", 1000)
    monkeypatch.setattr(series, "_SPARE_S", 30)
    statement = workspace.write("statement.md", STATEMENT)
    reference = workspace.write("reference.py", "n = int(input())\nprint(n + n)")
    alone, make_job = [], Trial.job

    def job(trial, batch, *more):
        if trial.solution.path.stem == "mine" and len(batch) == 1:
            alone.extend(batch)
        return make_job(trial, batch, *more)

    monkeypatch.setattr(Trial, "job", job)

    def judge(source, suffix="py", generated=40, **more):
        options = {"statement": statement, "against": str(reference), "generated": generated}
        return workspace.judge(source, suffix, **options, **more), len(alone)

    return judge


@pytest.mark.parametrize("source", PYTHON.values(), ids=PYTHON)
def test_python_starts_once(judge, source):
    result, starts = judge(source)
    assert result.verdict is Verdict.AC
    assert starts < 10


@pytest.mark.parametrize("body", JAVA.values(), ids=JAVA)
def test_java_starts_once(judge, needs, body):
    needs("java")
    result, starts = judge(java(body), "java")
    assert result.verdict is Verdict.AC
    assert starts < 10


@pytest.mark.parametrize(
    "source",
    [
        "import os\nprint(2 * int(input()), flush=True)\nos._exit(0)",
        "import time\nstart = time.time()\nprint(2 * int(input()))",
    ],
    ids=["ends abruptly", "reads the clock"],
)
def test_a_program_that_a_series_cannot_serve_starts_for_each_input(judge, source):
    result, starts = judge(source)
    assert result.verdict is Verdict.AC
    assert starts > 30


def test_java_may_exit(judge, needs):
    needs("java")
    result, _ = judge(java("System.out.println(2 * read()); System.exit(0);"), "java", generated=12)
    assert result.verdict is Verdict.AC


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [("print(1)", Verdict.WA), ("1 / 0", Verdict.RE), ("exit(3)", Verdict.RE)],
)
def test_a_fault_in_the_midst_of_a_series_is_found(judge, fault, verdict):
    result, _ = judge(f"n = int(input())\nprint(2 * n)\nif n == 23: {fault}", generated=200)
    assert (result.verdict, result.certain) == (verdict, True)
    assert "23" in str(result.failures[0].case.input)


@pytest.mark.parametrize("suffix", ["c", "cpp"])
def test_a_compiled_program_starts_once_and_keeps_no_state(judge, needs, suffix):
    needs(suffix)
    source = """
    #include <stdio.h>
    int sum, n;
    int main() { scanf("%d", &n); printf("%d\\r\\n", 2 * (sum += n)); }
    """
    result, starts = judge(source, suffix)
    assert result.verdict is Verdict.AC
    assert starts < 10


def test_what_a_reference_leaves_in_a_module_blames_nobody(judge, workspace):
    leak = "import sys\nn = int(input())\nsys.last = getattr(sys, 'last', n)\nprint(n + sys.last)"
    workspace.write("reference.py", leak)
    result, _ = judge("print(2 * int(input()))")
    assert result.verdict is Verdict.AC


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [("putchar(200)", Verdict.WA), ("memset(big, n, sizeof big)", Verdict.MLE)],
    ids=["a stray byte", "a moment's memory"],
)
def test_a_fork_hides_no_fault(judge, needs, fault, verdict):
    needs("c")
    source = f"""
    #include <stdio.h>
    #include <string.h>
    char big[70 << 20];
    int n;
    int main() {{ scanf("%d", &n); if (n == 23) {fault}; printf("%d", 2 * n + big[0] - big[1]); }}
    """
    result, _ = judge(source, "c", generated=200, memory_mb=64)
    assert result.verdict is verdict
