import json
import re
import shlex
import signal
import time
from functools import partial

import pytest
from hunts import stress, without_stored_cases
from mistakes import LEAKING, MISTAKES, is_one_line

import judge
from judge.search.stress import Interrupted

ONE_ROUND = 320  # So many inputs include some of every size.
RIGHT = "def add(a, b): return a + b"
WRONG = "def add(a, b): return a + b + (a > 70 and b < -5)"


@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_usual_mistake_is_caught_and_shrunk_to_one_line(workspace, mistake):
    result = without_stored_cases(workspace, MISTAKES[mistake])
    assert result.verdict in ("WA", "RE")
    assert is_one_line(result.counterexample.input)


def test_leaked_state_is_shown_as_a_pair_and_not_saved(workspace):
    path = workspace.path / "found.yaml"
    result = stress(workspace, LEAKING["found words kept in the class"], save=path)
    assert (result.verdict, "state leaks" in result.message) == ("WA", True)
    assert is_one_line(result.counterexample.after)
    assert (path.exists(), "not saved" in result.notes[0]) == (False, True)


@pytest.mark.parametrize(
    ("verdict", "fault"),
    [("RE", "1 / 0"), ("TLE", "sum(count())"), ("MLE", "b'x' * 10**9"), ("WA", "10**20")],
)
def test_every_kind_of_failure_is_shrunk_within_the_constraints(total, verdict, fault):
    result = stress(total, f"def total(nums, k): return {fault} if k > 2 else sum(nums[:k])")
    assert (result.verdict, result.counterexample.input) == (verdict, {"nums": [0] * 3, "k": 3})


def test_a_right_solution_is_not_accused(total):
    result = total.stress("def total(nums, k): return sum(islice(nums, k))", max_inputs=ONE_ROUND)
    assert (result.verdict, result.counterexample) == ("AC", None)
    assert result.message == f"agrees with plain.py on {result.generated:,} inputs"


@pytest.mark.parametrize(
    ("max_inputs", "note"),
    [
        (10, "sizes tried: small; for full-size inputs, use judge run or --slow"),
        (500, "sizes tried: small, modest, mid-size, full-size; --slow searches for the slowest"),
    ],
)
def test_a_pass_says_which_sizes_were_tried(total, max_inputs, note):
    result = total.stress("def total(a, k): return sum(a[:k])", max_inputs=max_inputs)
    assert result.notes[-1].startswith(note)


def test_the_one_taken_as_right_is_named(add):
    result = stress(add, WRONG, against=add.write("brute.py", RIGHT))
    assert result.message == "the answer is 66, not 65 (brute.py is taken as right)"


@pytest.mark.parametrize(
    ("trusted", "verdict"),
    [
        ("def add(a, b): return a + b + 0 // (a < 500)", "RE"),
        ("def add(a, b):\n    while True: pass", "TLE"),
        ("def add(a, b): return a - b", "WA"),  # on the stored case
        ("def add(a, b) return", "CE"),
    ],
)
def test_a_trusted_solution_that_fails_is_blamed_itself(workspace, trusted, verdict):
    workspace.add_problem("{time: 300ms}")
    workspace.add_generator()
    result = stress(workspace, RIGHT, against=workspace.write("brute.py", trusted))
    assert (result.verdict, result.counterexample) == ("JE", None)
    assert result.message.startswith(f"the reference brute.py gets {verdict}")


def test_without_a_generator_its_crashes_are_told_and_the_hunt_goes_on(add):
    brute = add.write("brute.py", "def add(a, b): return a + b + 0 // (a < 500)")
    result = add.stress(RIGHT, against=brute, max_inputs=100)
    assert (result.verdict, "brute.py gets RE" in result.notes[0]) == ("AC", True)


def test_a_brute_force_is_spared_the_large_inputs(total):
    brute = "def total(nums, k):\n    while len(nums) > 1000: pass\n    return sum(nums[:k])"
    against = total.write("brute.py", brute)
    result = total.stress("def total(a, k): return sum(a[:k])", against, max_inputs=2 * ONE_ROUND)
    assert result.verdict == "AC"
    assert "brute.py gets TLE on a full-size input" in result.notes[0]


def test_a_reference_that_leaks_state_accuses_nobody(add):
    leaky = add.write("leaky.py", "def add(a, b, n=count()): return a + b + next(n)")
    assert add.stress(RIGHT, against=leaky, max_inputs=50).verdict == "AC"


def test_with_nothing_to_compare_with_it_asks_for_against(workspace):
    workspace.write("cases/add/problem.yaml", "signature: 'add(a: int, b: int) -> int'")
    with pytest.raises(judge.InputError, match="give --against"):
        stress(workspace, RIGHT)


def test_the_printed_command_repeats_the_hunt(add):
    add.write("mine.py", WRONG)
    first = add.command("stress", "mine.py", "--seconds", 60)
    command = re.search(r"again: judge (stress mine.py --seconds 60 --seed \d+)\n", first.out)[1]
    assert (first.status, first) == (1, add.command(*shlex.split(command), PYTHONHASHSEED="1"))


def test_ctrl_c_while_shrinking_shows_and_saves_the_best_so_far(total):
    total.write(
        "mine.py", "import time\ndef total(nums, k): return k > 50 and time.sleep(0.3) or 0"
    )
    total.write(
        "cases/total/problem.py",
        """
        from pathlib import Path
        def judge_check(input, expected, actual):
            if input["k"] > 50:
                with Path("seen").open("a") as seen: seen.write(".")
            return input["k"] <= 50
        """,
    )
    total.write("solutions/total/plain.py", "def total(nums, k): return 0")
    process = total.start("stress", "mine.py", "--seconds=99", "--save=found.yaml", "--json=-")
    seen = total.path / "seen"
    while process.poll() is None and not (seen.exists() and len(seen.read_text()) > 3):
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    (result,) = json.loads(process.communicate(timeout=30)[0])["results"]
    assert (process.returncode, result["verdict"]) == (130, "WA")
    assert result["counterexample"]["input"]["k"] > 50
    assert result["notes"] == ["saved in found.yaml"]


@pytest.mark.parametrize(
    "step",
    [
        "judge.references.reference.Reference.require_sound",
        "judge.explaining.shrinking.Shrinker.__init__",
        "judge.search.findings.Findings.excuses",
    ],
)
def test_ctrl_c_between_a_wrong_answer_and_its_shrinking_keeps_it(add, monkeypatch, step):
    def press_once(*_):
        monkeypatch.undo()
        raise KeyboardInterrupt

    monkeypatch.setattr(step, press_once)
    with pytest.raises(Interrupted) as interruption:
        add.stress(WRONG)
    assert interruption.value.result.verdict == "WA"


def test_ctrl_c_while_the_stored_answers_are_checked_still_reports(add):
    """With no reference, only that last step asks the checker."""
    add.write("cases/add/problem.py", "def judge_check(actual): raise KeyboardInterrupt")
    with pytest.raises(Interrupted) as interruption:
        add.stress("def add(a, b): return a + b", max_inputs=10)
    assert interruption.value.result.generated >= 10


OLD = "{input: [1, 2], expected: 3}"
FILES = {
    "new": None,
    "empty": b"",
    "comments only": b"# mine",
    "cases": f"# mine\ncases:\n    - {OLD}  # kept\n".encode(),
    "bare list, CRLF and BOM": f"- {OLD}\r\n".encode("utf-8-sig"),
    "UTF-16": f"- {OLD}".encode("utf-16"),
    "flow": f"cases: [{OLD}]".encode(),
    "no cases yet": b"cases: []\n",
    "title last": f"cases:\n- {OLD}\ntitle: Mine\n".encode(),
    "ends in a block of text": b"- expected: 3\n  input: |\n    a = 1, b = 2",
}


@pytest.mark.parametrize("content", FILES.values(), ids=FILES)
def test_save_keeps_the_file_adds_no_duplicate_and_fails_the_same_way(add, content):
    path = add.path / "found/cases.yaml" if content is None else add.write("found.yaml", content)
    # The hunt starts with this case, and so it ends at once.
    add.write("cases/add/cases.yaml", "- {input: [-2, 1], expected: -1}")
    source = "def add(a, b): return a + b + (a < 0)"
    found = stress(add, source, save=path)
    saved = path.read_bytes()
    assert saved.startswith(content or b"")
    assert "has this input already" in stress(add, source, save=path, seed=1).notes[0]
    assert path.read_bytes() == saved
    again = add.judge(source, cases=(path,))
    assert (again.verdict, again.counterexample) == ("WA", found.counterexample)


def test_saved_words_come_back_as_they_were(workspace):
    words = ["no", "010", "a: b", "it's", '"q"', "\\n", "é\n", " ", "", "\u201cx\u201d", "~", "[x"]
    workspace.write("cases/p/problem.yaml", "signature: 'last(words: list[str]) -> str'")
    workspace.write("cases/p/c.yaml", json.dumps([{"input": [words]}]))
    right = workspace.write("right.py", "def last(words): return words[-1]")
    source = f"def last(words): return words[-1] * (words != {words!r})"
    path = workspace.path / "found.yaml"
    stress(workspace, source, against=right, save=path)
    assert workspace.judge(source, cases=(path,)).counterexample.input == {"words": words}


@pytest.mark.parametrize("name", ["broken.yaml", "mine.py", "cases/add/problem.yaml"])
def test_save_refuses_a_file_that_is_not_cases(add, name):
    add.write("broken.yaml", "- input: [")
    add.write("mine.py", WRONG)
    before = (add.path / name).read_bytes()
    outcome = add.command("stress", "mine.py", "--save", name)
    assert (outcome.status, (add.path / name).read_bytes()) == (2, before)


slow = partial(stress, slow=True)


def test_slow_times_out_a_quadratic_solution_on_a_legal_input(total):
    source = "def total(nums, k): return sum(0 for a in nums for b in nums) + sum(nums[:k])"
    path = total.path / "found.yaml"
    result = slow(total, source, save=path)
    input = result.counterexample.input
    assert (result.verdict, result.counterexample.expected) == (
        "TLE",
        sum(input["nums"][: input["k"]]),
    )
    assert 1 <= input["k"] <= len(input["nums"]) <= 10**5
    assert total.judge(source, cases=(path,)).verdict == "TLE"


def test_slow_finds_memory_too(total):
    source = "def total(nums, k): return len(b'x' * len(nums) * 5000) * 0 + sum(nums[:k])"
    assert slow(total, source).verdict == "MLE"


def test_slow_is_steered_by_the_counts(workspace):
    """Each step toward the one slow input adds one turn of a loop, which no clock could see."""
    workspace.write(
        "cases/lock/problem.yaml",
        """
        signature: "pick(code: list[int]) -> int"
        limits: {time: 300ms}
        constraints: [code.length == 5, "0 <= code[i] <= 9"]
        """,
    )
    source = """
        def pick(code):
            right = [1 for a, b in zip(code, [3, 1, 4, 1, 5]) if a == b]
            for _ in right: pass
            while len(right) == 5: pass
            return 0
        """
    result = workspace.stress(source, slow=True, max_inputs=2000)
    assert result.counterexample.input == {"code": [3, 1, 4, 1, 5]}


def test_slow_reports_the_worst_time_as_a_share_of_the_limit(total):
    outcome = total.command(
        "stress", "total/plain", "--slow", "--seconds=1", "--time-limit=20", "--json=-"
    )
    (result,) = outcome.results
    assert (outcome.status, result["verdict"], result["counterexample"]) == (0, "AC", None)
    assert re.fullmatch(
        r"the slowest of .* takes [\d.]+ s, \d+% of the 20 s limit", result["message"]
    )
    assert result["slowest"]["time_share"] == pytest.approx(
        result["slowest"]["cpu_s"] / 20, abs=1e-4
    )


def test_slow_reports_a_crash_although_the_reference_is_too_slow_for_every_example(workspace):
    problem = '{signature: "f(n: int) -> int", limits: {time: 200ms}, constraints: [1 <= n <= 999]}'
    workspace.write("cases/p/problem.yaml", problem)
    workspace.write("cases/p/examples.yaml", "- {input: {n: 40}, expected: 40}")
    brute = workspace.write("brute.py", "def f(n):\n while n > 30: pass\n return n")
    result = workspace.stress("def f(n): return range(500)[n]", brute, slow=True, max_inputs=200)
    assert result.verdict == "RE"
