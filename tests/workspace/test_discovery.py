import json

import pytest

from judge.model.errors import InputError

RIGHT = "def add(a, b): return a + b"


def listed(outcome):
    return {
        (problem["id"], solution["name"]): solution["origin"]
        for problem in json.loads(outcome.out)["problems"]
        for solution in problem["solutions"]
    }


def test_a_workspace_adds_to_a_bundled_problem_and_wins_collisions(workspace):
    workspace.write("solutions/word-ladder-ii/naive.py", "def findLadders(a, b, c): return []")
    workspace.write("solutions/word-ladder-ii/mine.py", "")
    workspace.write("cases/word-ladder-ii/examples.yaml", "- {name: mine, input: [a, b, [b]]}")
    found = listed(workspace.command("list", "--json", "-"))
    assert found["word-ladder-ii", "mine.py"] == found["word-ladder-ii", "naive.py"] == "workspace"
    assert found["word-ladder-ii", "bidirectional_bfs.py"] == "bundled"
    (result,) = workspace.run("word-ladder-ii/naive")
    assert (result.verdict, [case.name for case in result.cases]) == ("WA", ["mine"])


def test_discovery_never_runs_a_solution(add):
    add.write("solutions/add/eager.py", f"open({str(add.path / 'ran')!r}, 'w')\n{RIGHT}")
    assert ("add", "eager.py") in listed(add.command("list", "--json", "-"))
    assert not (add.path / "ran").exists()


def test_an_installed_plugin_brings_solutions_and_problems_and_hears_results(add):
    plugin = """
        from pathlib import Path
        from judge import Solution, hookimpl

        @hookimpl
        def judge_solutions(problem):
            if problem.id == "add":
                return [Solution.from_file(Path(__file__).with_name("extra.py"))]

        @hookimpl
        def judge_roots():
            return [Path(__file__).parent / "pack"]

        @hookimpl
        def judge_result(result):
            print("heard", result.solution.name, result.verdict)
        """
    files = {
        "__init__.py": plugin,
        "extra.py": RIGHT,
        "pack/cases/neg/problem.yaml": "signature: 'neg(n: int) -> int'",
        "pack/cases/neg/cases.yaml": "- {input: 1, expected: -1}",
        "pack/solutions/neg/minus.py": "def neg(n): return -n",
    }
    environment = add.install("pack", files)
    found = listed(add.command("list", "--json", "-", **environment))
    assert found["add", "extra.py"] == found["neg", "minus.py"] == "pack-entry"
    outcome = add.command("run", "add", "neg", "--json", "-", **environment)
    assert [result["verdict"] for result in outcome.results] == ["AC"] * 3
    assert "heard extra.py AC" in outcome.err


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ("import nothing_of_the_kind", "ModuleNotFoundError"),
        ("raise SystemExit(5)", "SystemExit"),
        ("from judge import hookimpl\n@hookimpl\ndef judge_solution(): 0", "'judge_solutions'?"),
        ("def judge_solutions(task): 0", "task"),
        ("def judge_solutions(problem): 1 / 0", "ZeroDivisionError"),
        ("def judge_solutions(problem): return ['a.py']", "judge_solutions"),
        ("def judge_roots(): return 5", "judge_roots"),
        ("def judge_result(result): 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_broken_plugin_gives_a_warning_and_the_rest_works(add, source, warning):
    outcome = add.command("run", "add", **add.install("broken", {"__init__.py": source}))
    assert outcome.status == 0
    assert "'broken-entry'" in outcome.err
    assert warning in outcome.err


def test_a_problems_own_checker_decides_for_that_problem_alone(add):
    add.write("cases/add/problem.py", "def judge_check(actual): return actual > 0 or 'too low'")
    add.write("cases/neg/problem.yaml", "signature: 'neg(n: int) -> int'")
    add.write("cases/neg/cases.yaml", "- {input: 1, expected: -1}")
    files = [
        add.write("a.py", "def neg(n): return 9"),
        add.write("b.py", "def add(a, b): return 9"),
        add.write("c.py", "def add(a, b): return -9"),
    ]
    messages = [result.message for result in add.run(*files)]
    assert messages == ["the answer is 9, not -1", "", "too low"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def judge_check(actual):\n    1 / 0", "problem.py:2"),
        ("def judge_check(actual): pass", "must return True, False or a message"),
        ("def judge_chek(actual): return True", "did you mean 'judge_check'?"),
        ("def judge_validate(input): return False", "must return a message or None"),
        ("def (", "SyntaxError"),
        ("def judge_inputs(): return 5", "generating inputs failed"),
        ("import hypothesis.strategies as s\ndef judge_inputs(): return s.just(1)", "a dict"),
    ],
)
def test_a_broken_problem_py_is_je(add, source, message):
    add.generated = 200
    add.write("cases/add/problem.py", source)
    result = add.judge(RIGHT)
    assert result.verdict == "JE"
    assert message in result.message


@pytest.mark.parametrize(
    ("name", "source", "problem"),
    [
        ("212. Word Search II.py", "def find_ladders(a, b, c): pass", "word-ladder-ii"),
        ("a.PY", "class Solution:\n def findWords(self, a, b) oops", "word-search-ii"),
        ("a.py", "# Problem: Word-Ladder-II\n", "word-ladder-ii"),
        ("a.py", "# Problem: 212\ndef findWords(a, b): pass", "word-search-ii"),
        ("solutions/word-ladder-ii/a.py", "", "word-ladder-ii"),
    ],
)
def test_the_problem_is_told_from_the_file(workspace, name, source, problem):
    assert workspace.run(workspace.write(name, source))[0].problem.id == problem


def test_a_namesake_with_other_arguments_is_not_taken_for_it(workspace):
    with pytest.raises(
        InputError, match=r"findWords\(board, words\) for word-search-ii.*--problem"
    ):
        workspace.judge("class Solution:\n    def findWords(self, words): pass")


def test_a_doubt_names_the_candidates_unless_an_editor_marker_settles_it(add):
    add.write("cases/sum/problem.yaml", "signature: 'add(x: int, y: int) -> int'\nleetcode: 7")
    add.write("cases/sum/cases.yaml", "- {input: [1, 1], expected: 2}")
    with pytest.raises(InputError, match="it may be for add, sum; name its problem with"):
        add.judge(RIGHT)
    assert add.judge("# @lc app=leetcode id=7 lang=python3\n" + RIGHT).problem.id == "sum"


def test_in_a_folder_no_file_stops_the_others(add):
    add.write("class/a notes.py", "x = 1")
    add.write("class/b/huge.py", "#" * 5 * 2**20)
    add.write("class/c/right.py", RIGHT)
    add.write("class/c/readme.txt", "")
    add.write("class/.hidden/x.py", "")
    (add.path / "class/dangling.py").symlink_to("nowhere")
    results = add.run(add.path / "class")
    assert {result.solution.name: result.verdict for result in results} == {
        "a notes.py": "CE",
        "dangling.py": "CE",
        "huge.py": "CE",
        "right.py": "AC",
    }


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("# expect: TLE", ["TLE"]),
        ("#Expect: tle, MLE (too slow)", ["TLE", "MLE"]),
        ('"""expect: WA or RE"""', ["WA", "RE"]),
        ("# expect: [1, 2]", ["AC"]),
    ],
)
def test_the_expect_comment(add, comment, expected):
    assert list(add.judge(f"{comment}\n{RIGHT}").solution.expected) == expected
