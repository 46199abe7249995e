"""What `run` finds with inputs of full size, with and without a reference."""

import pytest

from judge.model.limits import Limits
from judge.references.fairness import Cost, fair_limits

RIGHT = "def total(nums): return sum(nums) % 1000"
OTHER = "def total(nums): return sum(reversed(nums)) % 1000"
ENDLESS_AT_FULL_SIZE = "def total(nums):\n while len(nums) > 2000: pass\n return sum(nums) % 1000"


def problem(workspace, reference=None, limits="{time: 5s}", more="", longest=5000):
    workspace.generated = 5
    workspace.write(
        "cases/total/problem.yaml",
        f"""
        signature: "total(nums: list[int]) -> int"
        limits: {limits}
        constraints: [1 <= nums.length <= {longest}, "0 <= nums[i] <= 10^9"{more}]
        {"reference: reference.py" if reference else ""}
        """,
    )
    workspace.write("cases/total/cases.yaml", "- {input: [[1, 2]], expected: 3}")
    if reference:
        workspace.write("solutions/total/reference.py", reference)


def report(workspace, source, *options):
    return workspace.command("run", workspace.write("mine.py", source), "--generated=5", *options)


@pytest.mark.parametrize("reference", [None, OTHER])
@pytest.mark.parametrize(
    ("verdict", "fault"),
    [("TLE", "sum(count())"), ("MLE", "b'x' * 10**9"), ("RE", "1 / 0"), ("WA", "'text'")],
)
def test_a_failure_at_full_size_is_found(workspace, monkeypatch, reference, verdict, fault):
    monkeypatch.setattr("judge.search.run_schedule.SHRINKING_S", 0.1)  # Nothing smaller fails.
    problem(workspace, reference, "{time: 300ms, memory: 64MB}")
    source = f"def total(nums): return {fault} if len(nums) == 5000 else sum(nums) % 1000"
    result = workspace.judge(source)
    assert (result.verdict, result.certain) == (verdict, True)
    assert len(result.counterexample.input["nums"]) == 5000
    assert result.reference == ("reference.py" if reference else None)


def test_a_timeout_shows_its_input_in_words_and_its_line(workspace):
    problem(workspace, limits="{time: 200ms}")
    heading, *lines = report(workspace, ENDLESS_AT_FULL_SIZE).out.splitlines()
    assert heading.startswith("TLE  mine.py  total  large input: ")
    assert "5,000" in heading
    assert "    used over 0.2 s of CPU time, at line 2" in lines


def test_a_wrong_answer_that_needs_many_items_is_shrunk(workspace):
    problem(workspace, OTHER)
    result = workspace.judge("def total(nums): return (sum(nums) + (len(nums) > 99)) % 1000")
    assert (result.verdict, result.counterexample.input) == ("WA", {"nums": [0] * 100})


def test_no_generated_inputs_means_no_large_ones(workspace):
    problem(workspace, OTHER)
    result = workspace.judge(ENDLESS_AT_FULL_SIZE, generated=0)
    assert (result.verdict, result.large, result.reference) == ("AC", 0, None)


def test_a_slow_reference_is_tried_once_and_the_large_inputs_run_unanswered(workspace, monkeypatch):
    monkeypatch.setattr("judge.search.large_judge.ANSWER_S", 0.2)
    problem(workspace, ENDLESS_AT_FULL_SIZE)
    first = workspace.judge(RIGHT)
    assert first.verdict == "AC"
    assert 0 < first.coverage.large_answered < first.large
    monkeypatch.setattr("judge.search.sources.large.build_large", lambda *_: 1 / 0)
    monkeypatch.setattr("judge.judging.trial.Trial.attempt", None)
    second = workspace.judge(OTHER)
    assert (second.verdict, second.large) == ("AC", first.large), second.message


def test_a_brute_force_excuses_no_timeout(workspace, monkeypatch):
    monkeypatch.setattr("judge.search.large_judge.ANSWER_S", 0.2)
    problem(workspace, ENDLESS_AT_FULL_SIZE + " + 0", "{time: 100ms}")
    result = workspace.judge(ENDLESS_AT_FULL_SIZE)
    assert (result.verdict, result.notes) == (
        "TLE",
        ("the reference reference.py gets TLE on it too",),
    )


def test_a_hunt_too_sees_that_the_reference_grows_no_faster_than_its_input(workspace):
    source = "def total(a): return len(b'x' * 1800 * len(a)) * {} + sum(a) % 1000"
    problem(workspace, source.format("0"), "{time: 5s, memory: 64MB}", longest=50_000)
    result = workspace.stress(source.format("False"), max_inputs=900)
    assert (result.verdict, "needs about as much" in str(result.notes)) == ("AC", True)


def test_a_solution_is_not_blamed_for_what_an_efficient_reference_needs_too(workspace):
    source = "def total(a): return len(b'x' * ({} * (a == a[:1] * 5000))) * 0 + sum(a) % 1000"
    problem(workspace, source.format(50 * 2**20), "{time: 5s, memory: 64MB}")
    result = workspace.judge(source.format(70 * 2**20))
    assert (result.verdict, "reference.py needs about as much" in result.notes[0]) == ("AC", True)
    assert workspace.judge(source.format(200 * 2**20)).verdict == "MLE"


@pytest.mark.parametrize(
    ("mid_size_s", "full_size_s", "allowed_s"),
    [(0.005, 0.5, 2), (0.001, 1.8, 3.6), (0.04, 4, 8), (0.0004, 4, 2)],
    ids=["quick", "near the limit", "linear", "quadratic"],
)
def test_only_an_efficient_reference_widens_the_limit(mid_size_s, full_size_s, allowed_s):
    limits, earlier = Limits(cpu_s=2), [Cost(0, 0, 10), Cost(1000, mid_size_s, 10)]
    assert fair_limits(limits, Cost(100_000, full_size_s, 10), earlier, limits) == Limits(allowed_s)


def test_a_large_input_on_which_the_reference_crashes_is_left_out(workspace):
    problem(workspace, "def total(nums): return sum(nums) % 1000 // (len(nums) < 2000)")
    outcome = report(workspace, "def total(nums): return sum(nums[:2000]) % 1000")
    assert outcome.status == 0
    assert "large inputs that seemed to be illegal" in outcome.out
    assert "Not checked: an input of full size" in outcome.out


def test_a_crash_of_the_reference_only_casts_doubt_on_a_timeout(workspace):
    reference = "def total(nums): return sum(nums) % 1000 // (len(nums) < 2000)"
    problem(workspace, reference, "{time: 200ms}")
    judged = workspace.judge(ENDLESS_AT_FULL_SIZE)
    for result in (judged, workspace.stress(ENDLESS_AT_FULL_SIZE, slow=True)):
        assert (result.verdict, result.certain) == ("TLE", False)
        assert "reference.py gets RE: ZeroDivisionError" in result.notes[0]


def test_a_hunt_tries_full_size_although_the_reference_cannot(workspace):
    problem(workspace, ENDLESS_AT_FULL_SIZE + " + 0", "{time: 100ms}")
    result = workspace.stress(ENDLESS_AT_FULL_SIZE, max_inputs=2000)
    assert (result.verdict, len(result.counterexample.input["nums"])) == ("TLE", 5000)


def test_a_hunt_soon_tries_every_part_at_its_bound_at_once(workspace, monkeypatch):
    monkeypatch.setattr("judge.search.stress._SHRINKING_S", 0.1)
    names = "a, b, c"
    workspace.write(
        "cases/total/problem.yaml",
        """
        signature: "total(a: list[int], b: list[int], c: list[int]) -> int"
        constraints: ["1 <= a.length, b.length, c.length <= 3000", "0 <= a[i], b[i], c[i] <= 10^9"]
        """,
    )
    workspace.write("cases/total/cases.yaml", "- {input: [[1], [2], [3]], expected: 0}")
    source = f"def total({names}): return 0 // (min(len(set(x)) for x in ({names})) < 2990)"
    result = workspace.stress(source, max_inputs=500)
    assert result.verdict == "RE"
    assert "as in a run" in result.failures[0].case.name


def test_the_memory_that_a_reference_starts_with_does_not_make_it_linear():
    limits, earlier = Limits(memory_mb=64), [Cost(0, 0, 13), Cost(1000, 0.01, 14)]
    assert fair_limits(limits, Cost(10_000, 0.1, 107), earlier, limits) == limits


def test_a_call_that_ends_just_past_the_limit_still_gets_its_line(workspace):
    problem(workspace, limits="{time: 400ms}")
    source = """
        import time
        def total(nums):
            end = time.process_time() + 0.41 * (len(nums) == 5000)
            while time.process_time() < end: pass
            return 3
        """
    assert workspace.judge(source).message.endswith("at line 4")


def test_the_reference_answers_for_its_own_crashes(workspace):
    source = "def total(nums): return 3 // (len(nums) < 3)"
    problem(workspace, source)
    (itself,) = workspace.run("total/reference", generated=50)
    copy = workspace.judge(source + "\r\n", generated=50)
    for result in (itself, copy, workspace.stress(source)):
        assert (result.verdict, result.reference) == ("RE", None)
        assert result.counterexample.input == {"nums": [0, 0, 0]}


def test_a_crash_is_doubted_where_a_constraint_is_not_understood(workspace):
    problem(workspace, more=", The items are lucky")
    outcome = report(workspace, "def total(nums): return 3 // (len(nums) < 3)")
    assert (outcome.status, outcome.out[:4]) == (1, "RE? ")
    assert not report(
        workspace, "def total(nums): return 3 // (len(nums) < 3)", "--json=-"
    ).results[0]["certain"]


def test_a_missing_answer_is_no_verdict_where_only_a_reference_can_tell(workspace):
    problem(workspace, more=", Only one valid answer exists.")
    source = "def total(nums): return 3 if 2 in nums else None"
    outcome = report(workspace, source)
    assert outcome.status == 0
    assert "whether they keep 'Only one valid answer exists.'" in outcome.out
    assert workspace.stress(source, max_inputs=3).verdict == "AC"
    assert (
        workspace.judge("def total(nums):\n if 2 in nums: return 3\n raise KeyError").verdict
        == "AC"
    )
    result = workspace.judge("def total(nums): return 3 if len(nums) < 3 else nums[len(nums)]")
    assert (result.verdict, result.certain) == ("RE", False)
    assert "only a reference can tell" in result.notes[0]


def test_a_pass_says_what_was_tried_and_what_was_not(workspace):
    problem(workspace, OTHER, more=", The items are lucky")
    *_, tried, gap = report(workspace, RIGHT).out.splitlines()
    (result,) = report(workspace, RIGHT, "--json=-").results
    assert result["large"] > 5
    assert tried == (
        f"Accepted on 1 example, 5 small and {result['large']} large inputs; "
        "answers checked against reference.py"
    )
    assert gap == "Not checked: the constraint 'The items are lucky', which is not understood"


def test_without_constraints_or_a_reference_nothing_is_generated(workspace):
    workspace.write("cases/total/problem.yaml", 'signature: "total(nums: list[int]) -> int"')
    workspace.write("cases/total/cases.yaml", "- {input: [[1, 2]], expected: 3}")
    outcome = workspace.command("run", workspace.write("mine.py", "def total(a): return a[1] + 1"))
    assert outcome.status == 0
    assert "the problem has neither constraints nor a reference" in outcome.out


def test_a_profile_tries_the_size_at_which_it_predicts_a_timeout(workspace):
    problem(workspace, limits="{time: 100ms}")
    workspace.write("mine.py", "def total(nums): return sum(0 for a in nums for b in nums) + 3")
    (result,) = workspace.command("profile", "mine.py", "--cases=cases/total", "--json=-").results
    assert result["verdict"] == "TLE"


def test_an_answer_that_is_too_large_for_any_site_is_left_out_but_prints_are_not(workspace):
    workspace.write(
        "cases/echo/problem.yaml",
        """
        signature: "echo(text: str) -> str"
        limits: {output: 1MB}
        constraints: [1 <= text.length <= 2000, text consists of lowercase English letters]
        """,
    )
    workspace.write("cases/echo/cases.yaml", "- {input: [a], expected: a}")
    result = workspace.judge("def echo(text): return text * len(text)", generated=5)
    assert result.verdict == "AC"
    assert any("seemed to be illegal" in gap for gap in result.coverage.gaps)
    result = workspace.judge("def echo(text): return print(text * len(text)) or text", generated=5)
    assert result.verdict == "OLE"


@pytest.mark.parametrize(
    ("suffix", "source", "is_certain"),
    [
        ("cpp", "int total(vector<int>& a) { return accumulate(a.begin(), a.end(), 0); }", False),
        ("java", "int total(int[] a) { return Arrays.stream(a).sum(); }", False),
        ("java", "long total(int[] a) { return Arrays.stream(a).sum(); }", True),
    ],
    ids=range(3),
)
def test_an_answer_that_the_return_type_cannot_hold_casts_doubt(
    workspace, needs, monkeypatch, suffix, source, is_certain
):
    needs(suffix)
    monkeypatch.setattr("judge.search.run_schedule.SHRINKING_S", 0.1)
    problem(workspace, "def total(nums): return sum(nums)")
    result = workspace.judge(source, suffix)
    assert (result.verdict, result.certain) == ("WA", is_certain)


def test_long_answers_to_small_inputs_are_not_all_kept(workspace, monkeypatch):
    monkeypatch.setattr("judge.references.screening._MAX_ANSWERS_VOLUME", 12_000)
    workspace.write(
        "cases/row/problem.yaml",
        '{signature: "row(n: int) -> list[int]", constraints: [0 <= n <= 7], reference: a.py}',
    )
    workspace.write("solutions/row/a.py", "def row(n): return [n] * 5000")
    result = workspace.judge("def row(n): return 5000 * [n]")
    assert (result.verdict, result.generated) == ("AC", 2)


def test_where_an_answer_is_promised_an_input_without_one_is_no_timeout(workspace):
    reference = "def total(nums): return sum(nums) % 1000 + 1 if len(nums) < 2000 else None"
    problem(workspace, reference, "{time: 200ms}", ", There is always an answer")
    workspace.write("cases/total/cases.yaml", "- {input: [[1, 2]], expected: 4}")
    outcome = report(workspace, ENDLESS_AT_FULL_SIZE + " + 1")
    assert (outcome.status, outcome.err) == (0, "samples: mine.py passes 1 case\n")
    assert "illegal, since the reference finds no answer" in outcome.out


@pytest.mark.parametrize(
    ("on_equal_items", "verdict"), [("pass", "AC"), ("[0 for _ in nums for _ in nums if 0]", "TLE")]
)
def test_a_reduced_input_is_enlarged_if_it_is_slow(workspace, monkeypatch, on_equal_items, verdict):
    monkeypatch.setattr("judge.search.run_schedule._FULL_SIZE_VALUES", 0)
    monkeypatch.setattr("judge.search.sources.large._MIN_FULL_SIZE", 0)
    monkeypatch.setattr("judge.search.run_schedule.SHRINKING_S", 0.1)
    problem(workspace, limits="{time: 1s}", longest=20_000)
    source = (
        f"def total(nums):\n if len(set(nums)) == 1: {on_equal_items}\n return sum(nums) % 1000"
    )
    assert workspace.judge(source).verdict == verdict
