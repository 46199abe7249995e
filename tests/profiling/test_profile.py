"""`judge profile` on solutions with a line marked `# hot` and one marked `# heavy`."""

import re
import textwrap

import pytest
from planted import CASES, POWERS, PROBLEM

PLANTED = {
    "in helpers": (
        "AC",
        """
        class Solution:
            def work(self, nums):
                def spin(n):
                    total = 0
                    for i in range(n):
                        total += pow(i, 65537, 1000003)  # hot
                    return total
                spin(400_000)
                kept = self.table()
                return 0
            def table(self):
                return b"x" * 40_000_000  # heavy
        """,
    ),
    "in a condition that makes no call": (
        "AC",
        """
        def work(nums):
            kept = b"x" * 30_000_000  # heavy
            items, found = list(range(1000)), 0
            for i in range(40_000):
                if -1 in items:  # hot
                    found += 1
                found += 0
            return found
        """,
    ),
    "in an argument, and a returned expression": (
        "AC",
        """
        def has(items):
            return -1 in items  # hot
        def size(data):
            return len(data)
        def work(nums):
            size(b"x" * 40_000_000)  # heavy
            items = list(range(1000))
            for i in range(40_000):
                has(items)
            return 0
        """,
    ),
    "in a thread": (
        "AC",
        """
        import threading
        def spin():
            kept = b"x" * 40_000_000  # heavy
            for i in range(400_000):
                pow(i, 65537, 1000003)  # hot
        def work(nums):
            thread = threading.Thread(target=spin)
            thread.start()
            thread.join()
            return 0
        """,
    ),
    "until the time runs out": (
        "TLE",
        """
        def work(nums):
            kept = [0] * 5_000_000  # heavy
            while True:
                try:
                    pow(3, 65537**9, 1000003)  # hot
                except:
                    pass
        """,
    ),
    "in one endless step inside C": (
        "TLE",
        """
        def work(nums):
            kept = [0] * 5_000_000  # heavy
            total = sum(range(10**13))  # hot
            return total
        """,
    ),
    "until the memory runs out, long after tracing has ended": (
        "MLE",
        """
        def work(nums):
            for i in range(600_000):
                pow(i, 65537, 1000003)  # hot
            kept = []
            while True:
                kept.append(b"x" * 100_000)  # heavy
        """,
    ),
    "in one huge allocation": (
        "MLE",
        """
        def work(nums):
            for i in range(600_000):
                pow(i, 65537, 1000003)  # hot
            small = [0] * 1_000_000
            kept = [0] * 200_000_000  # heavy
            return 0
        """,
    ),
    "in an allocation that is refused": (
        "MLE",
        """
        def work(nums):
            small = [0] * 1_000_000
            for i in range(400_000):
                pow(i, 65537, 1000003)  # hot
            kept = [0] * 10**15  # heavy
        """,
    ),
}


@pytest.fixture
def work(workspace):
    workspace.write("cases/work/problem.yaml", PROBLEM)
    workspace.write("cases/work/cases.yaml", CASES)
    return workspace


def profile(workspace, source, *options):
    workspace.write("mine.py", source)
    (result,) = workspace.command("profile", "mine.py", "--json=-", *options).results
    return result


@pytest.mark.parametrize("name", PLANTED)
def test_the_planted_lines_come_first(work, name):
    verdict, source = PLANTED[name]
    work.trace_briefly()
    work.write("cases/work/problem.yaml", 'signature: "work(nums: bool) -> int"')  # no growth
    work.write("cases/work/cases.yaml", "- {input: [true], expected: 0}")
    memory, time = ("128", "0.5") if verdict == "TLE" else ("128", "10")
    result = profile(work, source, "--time-limit", time, "--memory-limit", memory)
    text = textwrap.dedent(source).strip().splitlines()
    lines = result["profile"]["lines"]
    assert result["verdict"] == verdict
    assert text[lines[0]["line"] - 1].endswith("# hot")
    assert 0.5 < lines[0]["time_share"] <= sum(line["time_share"] for line in lines) < 1.001
    heaviest = max(lines, key=lambda line: line["memory_mb"])
    assert text[heaviest["line"] - 1].endswith("# heavy")
    assert heaviest["memory_mb"] > 25
    is_cut = any("up to the limit" in note for note in result["profile"]["notes"])
    assert is_cut == (verdict != "AC")


def test_memory_past_the_budget_is_marked_as_partial(work):
    source = "def work(nums):\n for i in range(10**7):\n  nums = i\n return 0"
    work.write("cases/work/problem.yaml", 'signature: "work(nums: bool) -> int"')  # no growth
    work.write("cases/work/cases.yaml", "- {input: [true], expected: 0}")
    found = profile(work, source, "--time-limit=10")["profile"]
    assert found["partial"]
    assert found["notes"][0].startswith("memory is partial: followed line by line for 2 s")


def test_growth_is_measured_beside_the_large_input_that_times_out(work):
    work.trace_briefly()
    found = profile(work, POWERS[2], "--time-limit=0.3")["profile"]
    growth = found["growth"]
    assert growth["size"] == "nums.length"
    assert 1.3 < growth["exponent"] < 2.7
    assert growth["predicted_cpu_s"] > 10
    assert found["case"].startswith("large input: 100,000 items")
    assert found["lines"][0]["line"] in (4, 5)


def test_the_largest_input_replaces_a_trivial_case(work):
    work.measure_growth_roughly()
    work.trace_briefly()
    work.write("cases/work/problem.yaml", PROBLEM.replace("10^5", "300"))
    found = profile(work, POWERS[2])["profile"]
    assert found["case"] == f"generated input of size {found['growth']['points'][-1]['size']:,}"


def test_a_number_is_the_size_where_nothing_has_a_length(workspace):
    workspace.trace_briefly()
    workspace.write(
        "cases/fib/problem.yaml", '{signature: "fib(n: int) -> int", constraints: [0 <= n <= 60]}'
    )
    workspace.write("cases/fib/cases.yaml", "- {input: 5, expected: 5}")
    workspace.write("mine.py", "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)")
    outcome = workspace.command("profile", "mine.py", "--time-limit=0.1")
    assert "size      n; on random inputs" in outcome.out
    assert "worse than cubic" in outcome.out
    assert "it needs another algorithm" in outcome.out


def test_a_quick_solution_gets_reasons_instead_of_figures(add):
    add.write("mine.py", "def add(a, b): return a + b")
    outcome = add.command("profile", "mine.py")
    assert outcome.status == 0
    assert "too little CPU time on this case" in outcome.out
    assert "too quick to tell" in outcome.out


def test_lines_that_were_not_measured_are_not_said_to_add_no_memory(add, needs):
    needs("js")
    add.skip_growth()
    outcome = add.command("profile", add.write("mine.js", "const add = (a, b) => a + b;"))
    assert "by line is for Python, C++ and C only" in outcome.out
    assert "no line adds" not in outcome.out


def test_a_language_with_no_lines_gets_a_profile_of_its_growth(workspace, needs):
    needs("js")
    workspace.measure_growth_roughly()
    workspace.write(
        "cases/p/problem.yaml", "signature: 'f(n: int) -> int'\nconstraints: [1 <= n <= 10^4]"
    )
    workspace.write("cases/p/cases.yaml", "- {input: 1, expected: 0}")
    source = "function f(n) { let odd = 0; for (let i = 0; i < n * n; i++) odd ^= i; return 0; }"
    outcome = workspace.command("profile", workspace.write("mine.js", source), "--html=page.html")
    assert "time by line is for Python, C++ and C only" in outcome.out
    assert "exponent" in outcome.out or "noisy" in outcome.out


def test_a_case_is_chosen_by_name(add):
    add.write("cases/add/more.yaml", "- {name: Large One, input: [900, 9], expected: 909}")
    source = "def add(a, b): return a + b"
    result = profile(add, source, "--case", "large one")
    assert result["profile"]["case"] == "Large One"
    assert [case["name"] for case in result["cases"]] == ["Large One"]
    outcome = add.command("profile", "mine.py", "--case", "smal")
    assert (outcome.status, outcome.out) == (2, "")
    assert "did you mean 'small'" in outcome.err


def test_the_profiled_runs_are_confined(add):
    source = f"""
        def add(a, b):
            try:
                open({str(add.path / "escaped")!r}, "w")
            except PermissionError:
                return a + b
        """
    assert profile(add, source)["verdict"] == "AC"
    assert not (add.path / "escaped").exists()


def test_instrumenting_changes_no_behaviour(add):
    source = '''
        """A docstring."""
        from __future__ import annotations
        from dataclasses import dataclass
        @dataclass
        class Pair:
            a: int
            b: int = 0
        def parts(pair):
            try:
                yield pair.a
            finally:
                yield (lambda: pair.b)()
        def add(a, b):
            for part in ():
                pass
            else:
                match Pair(a, b):
                    case Pair() as pair:
                        assert sum(parts(pair)) == a + b
                        return a + b
            raise AssertionError
        '''
    result = profile(add, source)
    assert result["verdict"] == "AC"
    assert not re.search("failed|ended early", str(result["profile"]["notes"]))


def test_a_file_that_does_not_compile_gets_its_error_and_no_profile(add):
    result = profile(add, "def add(a, b): return a +")
    assert result["verdict"] == "CE"
    assert "profile" not in result


def test_strategies_are_compared_on_every_case(add):
    add.skip_growth()
    add.write("cases/add/more.yaml", "- {name: zero, input: [0, 0], expected: 0}")
    add.write("solutions/add/slow.py", "def add(a, b): return a + b + 0 * sum(range(2 * 10**6))")
    add.write("solutions/add/wrong.py", "# expect: WA\ndef add(a, b): return a * b")
    outcome = add.command("profile", "add", "--cases", "cases/add")
    rows = [line.split() for line in outcome.out.splitlines() if line.startswith(("small", "zero"))]
    assert outcome.status == 0
    assert [row[0] for row in rows] == ["small", "zero"] * 2
    best, slow, wrong = rows[0][-3:]
    assert (best, wrong) == ("1.0x", "WA")
    assert float(slow.rstrip("x")) > 3
    assert rows[1][-1].endswith("x")  # the wrong one went on after its failure


def test_the_forward_graph_is_blamed_on_its_dfs(workspace):
    workspace.trace_briefly()
    workspace.skip_growth()
    options = ["--case=dead ends from the start", "--time-limit=0.3", "--json=-"]
    (result,) = workspace.command("profile", "word-ladder-ii/forward_graph_bfs", *options).results
    text = (workspace.path / result["path"]).read_text().splitlines()
    start = next(n for n, line in enumerate(text, 1) if "def extend" in line)
    inside = [line for line in result["profile"]["lines"] if start < line["line"] <= start + 6]
    assert sum(line["time_share"] for line in inside) > 0.8


def test_a_pass_is_profiled_on_a_large_input_that_took_much_of_the_limit(work):
    source = """
        import time
        def work(nums):
            total = sum(x % 7 for x in nums)
            end = time.process_time() + (len(nums) == 10**5 and len(set(nums)) == 1)
            while time.process_time() < end: pass
            return 0
        """
    work.write("mine.py", source)
    shown = work.command("profile", "mine.py", "--time-limit=5").out
    assert "time by line, on 'large input: 100,000" in shown
    assert "took far longer than that" in shown
