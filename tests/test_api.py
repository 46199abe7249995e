import pytest

import judge


def test_run_returns_results_and_prints_nothing(add, capfd):
    mine = add.write("mine.py", "def add(a, b):\n    print(a)\n    return 0")
    wrong, right = judge.run(mine, "add", root=add.path, time_limit=3)
    assert (right.verdict, right.as_expected, right.counterexample) == (
        judge.Verdict.AC,
        True,
        None,
    )
    found = wrong.counterexample
    assert (wrong.verdict, found.input, found.expected, found.actual) == (
        "WA",
        {"a": 1, "b": 2},
        3,
        0,
    )
    assert capfd.readouterr() == ("", "")


def test_stress_draws_a_seed_that_repeats_it(add):
    mine = add.write("mine.py", "def add(a, b): return a + b + (a % 97 == 5)")
    first = judge.stress(mine, root=add.path, seconds=60)
    again = judge.stress(mine, root=add.path, seconds=60, seed=first.seed)
    assert (first.verdict, first.generated) == ("WA", again.generated)
    assert first.counterexample == again.counterexample


@pytest.mark.parametrize("options", [{"problem": "nope"}, {"time_limit": 0}, {"cases": "no.yaml"}])
def test_bad_input_raises(add, options):
    with pytest.raises(judge.InputError):
        judge.run("add", root=add.path, **options)
