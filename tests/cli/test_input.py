"""`--input`, and cases that are pasted text."""

import subprocess

import pytest

import judge

RIGHT = "def total(nums, k):\n    print('k is', k)\n    return sum(nums[:k]) + 0"
WRONG = "def total(nums, k): return 0"
FAILED = "Wrong Answer\n3 / 9 testcases passed\nInput\nnums =\n[-2,-1]\nk =\n2\nUse Testcase\n"
SUBMISSIONS = [
    FAILED + "Output\n0\nExpected\n-3",
    (FAILED + "Stdout\nInput: [ oops\nOutput\n0\nExpected\n-3\n").replace("\n", "\r\n"),
    "Input:\n[-2,-1]\n2\nOutput:\n0\nExpected:\n-3",
    "Input: nums = [-2,-1], k = 2, Output: 0, Expected: -3",
    "解答错误\n输入\nnums =\n[-2,-1]\nk =\n2\n添加到测试用例\n输出\n0\n预期结果\n-3",
    FAILED + "Output\n0",
    "Time Limit Exceeded\n8 / 9 testcases passed\nLast Executed Input\nUse Testcase\n[-2,-1]\n2",
]


@pytest.mark.parametrize("text", SUBMISSIONS)
def test_the_output_of_a_failed_submission_is_not_taken_as_right(total, text):
    files = total.write("right.py", RIGHT), total.write("wrong.py", WRONG)
    right, wrong = judge.run(*files, root=total.path, input=text, jobs=1)
    assert (right.verdict, right.cases[0].output, right.generated, right.large) == ("AC", -3, 0, 0)
    assert (wrong.verdict, wrong.counterexample.expected) == ("WA", -3)


def test_case_files_take_that_text_too(total):
    indented = SUBMISSIONS[0].replace("\n", "\n    ")
    for path in (
        total.write("a.yaml", f"- input: |\n    {indented}"),
        total.write("a.txt", SUBMISSIONS[1]),
    ):
        assert total.judge(WRONG, cases=(path,), generated=0).counterexample.expected == -3


def test_a_sole_string_is_found_in_a_failed_submission(workspace):
    workspace.write("cases/size/problem.yaml", "signature: 'size(s: str) -> int'")
    text = 'Wrong Answer\nInput\ns =\n"abc"\nOutput\n0\nExpected\n3'
    result = workspace.judge("def size(s): return len(s)", inputs=(text, "s = 'ab'", "Output"))
    assert [case.output for case in result.cases] == [3, 2, 6]


def test_the_answer_the_prints_the_time_and_the_references_answer_are_shown(total):
    total.write("mine.py", RIGHT)
    process = total.start("run", "mine.py", "--input", "-", stdin=subprocess.PIPE)
    lines = process.communicate("[5,6]\n1\n")[0].splitlines()
    assert lines[:5] == [
        "AC  mine.py  total  input, answered by plain.py",
        "    input     nums = [5,6], k = 1",
        "    expected  5",
        "    got       5",
        "    printed   k is 1",
    ]
    assert lines[5].endswith(" MB")


def test_every_input_runs_and_has_its_output_in_the_json(total):
    total.write("mine.py", WRONG)
    words = ["--input", "[1], 1", "--input", "[0], 1", "--json", "-"]
    (result,) = total.command("run", "mine.py", *words).results
    assert [(case["verdict"], case["output"]) for case in result["cases"]] == [("WA", 0), ("AC", 0)]


def test_an_input_that_the_reference_fails_on_still_runs(total):
    total.write("solutions/total/plain.py", "def total(nums, k): return nums[k]")
    total.write("mine.py", RIGHT)
    outcome = total.command("run", "mine.py", "--input", "[1], 1")
    assert (outcome.status, outcome.out.startswith("ran  mine.py")) == (0, True)
    assert "no answer was checked" in outcome.out


def test_a_program_needs_no_problem(workspace):
    workspace.write("main.py", "print(2 * int(input()))")
    outcome = workspace.command("run", "main.py", "--input", "21")
    assert (outcome.status, "got       42" in outcome.out) == (0, True)


@pytest.mark.parametrize(
    "content",
    [
        "input:\n[1,2]\n2\noutput:\n3\n\ninput:\n[4]\n1\noutput:\n",
        "[1,2]\n2\n[4]\n1\n",
        "\ufeff[1,2]\r\n2\r\n\r\n[4]\r\n1",
        "nums = [1,2], k = 2\nnums = [4], k = 1",
        "My cases\nExample 1:\nInput: [1,2], 2\nOutput: 3\nExample 2:\nInput: [4], 1",
        "- {input: [[1, 2], 2]}\n- {input: [[4], 1]}",
    ],
)
def test_a_text_file_of_cases_is_read(total, content):
    path = total.write("testcases.txt", content.encode())
    result = total.judge(WRONG, cases=(path,), generated=0, keep_going=True)
    assert [failure.case.expected for failure in result.failures] == [3, 4]


def test_a_value_too_few_is_named_with_its_line(total):
    total.write("mine.py", WRONG)
    total.write("few.txt", "[1,2]\n2\n[4]")
    assert "few.txt:3: has 3 values" in total.command("run", "mine.py", "--cases", "few.txt").err


def test_the_command_to_repeat_has_the_text_from_standard_input(total):
    total.write("mine.py", WRONG)
    process = total.start("run", "mine.py", "--input", "-", stdin=subprocess.PIPE)
    assert "again: judge run mine.py --input '[5], 1'" in process.communicate("[5], 1")[0]
