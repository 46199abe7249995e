"""Libraries of contest problems, and how a program is matched with one."""

import json

import pytest

from judge.libraries.contest_shelf import ContestShelf
from judge.libraries.shelf import Shelf
from judge.workspace.workspace import Workspace

READ = "input(); a = list(map(int, input().split()))\n"
LARGEST, TOTAL = READ + "print(max(a))", READ + "print(sum(a))"
ALSO_LARGEST = READ + "print(sorted(a)[-1])"
WRONG = READ + "print(max(a[:3]))"  # It passes the samples.
SAMPLES = [[4, 9, 1], [7, 2], [3, 5, 8]]


def statement(answer):
    text = """Find what is asked of the numbers.

## Input

The first line contains one integer $n$ ($1 \\le n \\le 9$).

The second line contains $n$ integers $a_1, a_2, \\ldots, a_n$ ($1 \\le a_i \\le 50$).

## Output

Print one integer.
"""
    for number, a in enumerate(SAMPLES, 1):
        text += f"\n```input{number}\n{len(a)}\n{' '.join(map(str, a))}\n```\n"
        text += f"\n```output{number}\n{answer(a)}\n```\n"
    return text


@pytest.fixture
def add(workspace, judge):
    def add(name, files):
        for path, content in files.items():
            text = content if isinstance(content, str) else json.dumps(content)
            workspace.write(f"{name}/{path}", text)
        outcome = judge("library", "add", name)
        assert outcome.status == 0
        return outcome.out

    return add


@pytest.fixture
def codeforces(add):
    files = {}
    for name, title, answer in [("1785A", "Peak", max), ("1785B", "Sum", sum), ("5A", "Top", max)]:
        files[f"P{name}/statement.md"] = statement(answer)
        files[f"P{name}/config.json"] = {"limits": {"time": "3s", "memory": "300m"}, "title": title}
    assert "3 statements" in add("statements", files)


def run(workspace, name, source, **options):
    (result,) = workspace.run(workspace.write(name, source), **options)
    return result


def matched(workspace, name, source):
    return workspace.target(Workspace(workspace.path), name, source).problem.id


def shelf_of(workspace):
    opened = Workspace(workspace.path)
    return ContestShelf(opened, Shelf(opened))


def test_a_name_gives_the_statement_the_limits_and_a_reference(workspace, codeforces, add):
    add("author", {"1785/A/main.py": LARGEST})
    result = run(workspace, "1785A.py", WRONG)
    limits = result.problem.limits["default"]
    assert (result.verdict, result.problem.id) == ("WA", "codeforces-1785a")
    assert (result.problem.title, limits.cpu_s, limits.memory_mb) == ("Peak", 3, 300)


def test_with_a_statement_alone_the_pass_says_how_to_get_a_reference(workspace, codeforces, judge):
    workspace.write("mine.py", WRONG)
    outcome = judge("run", "mine.py", "--problem", "1785A", "--generated", "10")
    assert (outcome.status, "add a library that has one" in " ".join(outcome.out.split())) == (0, 1)


def test_solutions_that_are_rejected_broken_or_copies_are_passed_over(workspace, codeforces, add):
    add("sent", {"1785/(1)[WRONG_ANSWER]A[Peak].py": WRONG, "1785/(2)[OK]A[Peak].py": "def ("})
    add("first", {"1785A.py": TOTAL, "1785A_2.py": LARGEST})
    add("copier", {"1785A.py": LARGEST})
    add("second", {"1785_A_Peak.py": ALSO_LARGEST})
    result = run(workspace, "1785A.py", LARGEST, generated=0)
    assert (result.verdict, result.problem.references) == ("AC", ["first.py", "second.py"])


@pytest.mark.parametrize("agreement_s", [0, 60])
def test_inputs_on_which_two_authors_differ_are_left_out(
    workspace, codeforces, add, monkeypatch, agreement_s
):
    monkeypatch.setattr("judge.references.screening._AGREEMENT_S", agreement_s)
    add("first", {"1785A.py": WRONG})
    add("second", {"1785A.py": f"{LARGEST}  # {agreement_s}"})  # Nothing comes from the cache.
    assert run(workspace, "1785A.py", ALSO_LARGEST).verdict == "AC"


def test_a_solution_that_starts_quickly_comes_first(workspace, codeforces, add, needs):
    needs("cpp")
    add("first", {"1785A.py": LARGEST})
    add("second", {"1785A.cpp": "int main() {}"})
    assert list(shelf_of(workspace).solutions("codeforces-1785a")) == ["second", "first"]


def test_files_that_every_solution_opens_are_served(workspace, codeforces, add):
    opening = 'import sys; sys.stdin, sys.stdout = open("input.txt"), open("output.txt", "w")\n'
    add("author", {"1785A.py": opening + LARGEST})
    assert run(workspace, "1785A.py", opening + ALSO_LARGEST, generated=0).verdict == "AC"


def test_only_a_sure_name_needs_no_sample_to_pass(workspace, codeforces, judge):
    assert matched(workspace, "1785A.py", TOTAL) == "codeforces-1785a"
    assert matched(workspace, "5a.py", LARGEST) == "codeforces-5a"
    workspace.write("5a.py", TOTAL)
    outcome = judge("run", "5a.py")
    assert (outcome.status, "may be for codeforces-5a" in outcome.err) == (2, True)


def test_an_address_a_title_or_the_samples_find_the_problem(workspace, codeforces):
    address = "# https://codeforces.com/contest/1785/problem/B\n"
    assert matched(workspace, "mine.py", address + LARGEST) == "codeforces-1785b"
    assert matched(workspace, "1785A.py", address + LARGEST) == "codeforces-1785a"
    assert matched(workspace, "1789_C_Peak.py", TOTAL) == "codeforces-1785a"
    assert matched(workspace, "1786D.py", TOTAL) == "codeforces-1785b"


def test_samples_beside_the_file_run_too_unless_they_are_another_problems(workspace, codeforces):
    for name, text in {"1.in": "2\n7 2", "1.out": "7", "2.in": "4\n1 1 1 6", "2.out": "6"}.items():
        workspace.write(f"1785/a/test/{name}", text)
    result = run(workspace, "1785/a/main.py", WRONG, generated=0)
    assert (result.verdict, result.problem.title) == ("WA", "Peak")
    workspace.write("1785/b/test/1.in", "hello")
    assert matched(workspace, "1785/b/main.py", "print(input())") == "stdin"


def test_what_competitive_companion_sent_finds_the_problem(workspace, codeforces, add, judge):
    add("author", {"1785A.py": LARGEST})
    url = "https://codeforces.com/contest/1786/problem/C"
    sent = {"name": "C. Peak", "url": url, "tests": [{"input": "2\n7 2\n", "output": "7\n"}]}
    workspace.write(f".cph/.mine.py_{'0' * 32}.prob", json.dumps(sent))
    assert matched(workspace, "mine.py", WRONG) == "codeforces-1785a"
    workspace.write("cases/c-peak/problem.yaml", f"# Round\n# {url}\ntitle: C. Peak\n")
    assert run(workspace, "other.py", WRONG, problem="c-peak").verdict == "WA"
    assert "solutions/c-peak/author.py" in judge("new", "problem", "c-peak").out


def test_a_copy_in_the_workspace_comes_first(workspace, codeforces, add, judge):
    add("author", {"1785A.py": LARGEST})
    assert judge("new", "problem", "1785A").status == 0
    target = workspace.target(Workspace(workspace.path), "1785A.py", WRONG)
    assert target.problem.path == workspace.path / "cases/codeforces-1785a/problem.yaml"


def test_each_layout_of_statements_is_read(workspace, add):
    hydro = {"7/problem.md": statement(max), "7/problem.yaml": "pid: P9B1\ntitle: 'Peak'\n"}
    add("hydro", hydro | {"7/testdata/config.yaml": "time: 500ms\nmemory: NaNm\n"})
    atcoder = {
        "statement/arc061_a/en.md": statement(max),
        "statement/arc061_a/config.json": {"title": "Peak", "time": 2.5, "memory": 1024},
        "contest.json": {"abc045": ["abc045_a", "abc045_b", "arc061_a"]},
    }
    add("atcoder", atcoder)
    add("cses", {"T/1001_Tall Peak/statement_en.md": statement(max)})
    shelf = shelf_of(workspace)
    found = [shelf.with_id(name) for name in ("9B1", "abc045_c", "1001", "tall-peak")]
    assert [(each.id, each.entry.limits) for each in found] == [
        ("codeforces-9b1", (0.5, None)),
        ("atcoder-arc061-a", (2.5, 1024)),
        *[("cses-1001", (None, None))] * 2,
    ]
    assert matched(workspace, "tall_peak.py", LARGEST) == "cses-1001"
