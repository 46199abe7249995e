from dataclasses import replace
from random import Random

import pytest
from mistakes import MISTAKES, REVERSE, TRIE, WORD_LADDER, changed

from judge.judging.harness import open_harness
from judge.judging.spec import ProblemSpec
from judge.model.installation import BUNDLED
from judge.model.options import Options
from judge.search.suite import Suite
from judge.workspace.workspace import Workspace

PROBLEMS = ["word-search-ii", "word-ladder-ii"]


@pytest.fixture
def suite_of(workspace):
    found = Workspace(workspace.path)
    with open_harness(found, Options()) as harness:

        def suite_of(name, seed=0):
            return Suite(replace(harness, options=Options(seed=seed)), found.catalog.problem(name))

        yield suite_of


def test_every_strategy_gets_its_verdict(workspace):
    """Without their tools the other languages are skipped. They have tests of their own."""
    outcome = workspace.command("run", "--jobs=1", "--generated=200", "--json", "-", PATH="")
    assert outcome.status == 0
    assert all(line.startswith("warning: skipped") for line in outcome.err.splitlines())
    verdicts = {
        (r["problem"], r["solution"]): (r["verdict"], r["generated"])
        for r in outcome.results
        if r["language"] == "python"
    }
    assert verdicts == {
        ("best-streak", "running_total.py"): ("AC", 200),
        ("build-order", "depth_first.py"): ("AC", 200),
        ("build-order", "ready_queue.py"): ("AC", 200),
        ("lookout-nodes", "carry_the_maximum.py"): ("AC", 200),
        ("lookout-nodes", "parent_only.py"): ("WA", 0),
        ("window-maximum", "falling_queue.py"): ("AC", 200),
        ("word-ladder-ii", "bidirectional_bfs.py"): ("AC", 200),
        ("word-ladder-ii", "forward_graph_bfs.py"): ("TLE", 0),
        ("word-ladder-ii", "naive.py"): ("TLE", 0),
        ("word-ladder-ii", "reverse_graph_bfs.py"): ("AC", 200),
        ("word-search-ii", "naive.py"): ("TLE", 0),
        ("word-search-ii", "pruned_trie_dfs.py"): ("AC", 200),
        ("word-search-ii", "trie_dfs.py"): ("AC", 200),
    }
    assert list(workspace.path.iterdir()) == []


@pytest.mark.parametrize(
    "name", ["word-search-ii/naive", "word-ladder-ii/naive", "word-ladder-ii/forward_graph_bfs"]
)
def test_the_slow_strategies_are_right_on_small_inputs(workspace, name):
    cases = BUNDLED / "cases" / name.partition("/")[0] / "mistakes.yaml"
    (result,) = workspace.run(name, cases=(cases,), seed=1)
    assert (result.verdict, result.generated) == ("AC", 200)


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_small_stored_case_rejects_each_usual_mistake(workspace, mistake):
    problem = "word-ladder-ii" if mistake in WORD_LADDER else "word-search-ii"
    cases = BUNDLED / "cases" / problem / "mistakes.yaml"
    result = workspace.judge(MISTAKES[mistake], cases=(cases,), generated=0)
    crashes = mistake in ("rows and columns swapped", "crash when the end is unreachable")
    assert result.verdict in (["RE", "WA"] if crashes else ["WA"])


SHORT_SIGHTED = {
    "skips the 30,000th word": (TRIE, "for word in words:", "for word in words[:29_999]:"),
    "skips ten-letter words": (TRIE, "for word in words:", "for word in (w[:9] for w in words):"),
    "skips the 144th cell": (
        TRIE,
        "if c + 1 < columns",
        "if (r, c) != (11, 10) and c + 1 < columns",
    ),
    "skips the 500th word": (REVERSE, "set(wordList)", "set(wordList[:499])"),
    "skips z": (REVERSE, "in ascii_lowercase:", "in ascii_lowercase[:25]:"),
    "skips the fifth letter": (REVERSE, "range(len(word))", "range(min(4, len(word)))"),
}


@pytest.mark.parametrize("edit", SHORT_SIGHTED.values(), ids=SHORT_SIGHTED)
def test_the_cases_depend_on_the_whole_input(workspace, edit):
    name, old, new = edit
    cases = BUNDLED / "cases" / name.partition("/")[0] / "sizes.yaml"
    result = workspace.judge(changed(name, (old, new)), cases=(cases,), generated=0)
    assert result.verdict == "WA"


def test_generated_inputs_catch_what_the_stored_cases_miss(workspace):
    source = changed(
        REVERSE, ("return ladders", "return ladders[: 2 if len(ladders) == 3 else None]")
    )
    stored = workspace.judge(source, generated=0)
    assert stored.verdict == "AC"
    result = workspace.judge(source)
    assert (result.verdict, len(result.cases)) == ("WA", len(stored.cases))
    shrunk = result.failures[0].case
    assert len(shrunk.expected) == 3
    assert set(shrunk.input["wordList"]) == {w for ladder in shrunk.expected for w in ladder[1:]}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("problem", PROBLEMS)
def test_recipes_are_legal_and_change_with_the_seed(suite_of, problem, seed):
    suite, other = suite_of(problem, seed), suite_of(problem, seed + 10)
    assert suite.recipes.error is None
    assert suite.recipes.cases
    for case, twin in zip(suite.recipes.cases, other.recipes.cases, strict=True):
        assert suite.spec.violation(case.input) is None
        assert case.input != twin.input


def test_generated_ladders_are_mostly_interesting(suite_of):
    cases = suite_of("word-ladder-ii").generated.cases
    assert len({repr(case.input) for case in cases}) == 200
    assert sum(len(case.expected) > 1 for case in cases) >= 80
    cut_off = [c for c in cases if not c.expected and c.input["endWord"] in c.input["wordList"]]
    assert len(cut_off) >= 10


def test_generated_boards_are_mostly_interesting(suite_of):
    cases = suite_of("word-search-ii").generated.cases
    assert sum(bool(case.expected) for case in cases) >= 160
    assert sum(0 < len(case.expected) < len(case.input["words"]) for case in cases) >= 60


def test_the_cap_on_the_ladders_is_exact(suite_of):
    spec = suite_of("word-ladder-ii").spec
    build = spec.hooks.judge_recipes(problem=spec.problem)[0]["many_ladders"]
    assert spec.violation(build(Random(0), [2] * 11 + [1] * 25)) is None  # 2,048 x 48 words
    assert "10^5" in spec.violation(build(Random(0), [2] * 11 + [1] * 26))  # 2,048 x 49


BOARD = {"board": [["a", "b"]], "words": ["ab"]}
LADDER = {"beginWord": "aa", "endWord": "bb", "wordList": ["ab"]}


@pytest.mark.parametrize(
    ("change", "violation"),
    [
        ({"board": [["a"] * 12] * 12, "words": ["z" * 10]}, None),
        ({"board": []}, "1 <= m, n <= 12"),
        ({"board": [["a"] * 13]}, "board[i].length is 13"),
        ({"board": [["a"]] * 13}, "board.length is 13"),
        ({"board": [["a"], ["a", "b"]]}, "n == board[i].length"),
        ({"board": [["A"]]}, "lowercase English letter"),
        ({"words": []}, "1 <= words.length"),
        ({"words": ["a"] * 30_001}, "words.length is 30001"),
        ({"words": ["a", "a" * 11]}, "words[i].length is 11"),
        ({"words": ["é"]}, "consists of lowercase"),
        ({"words": ["a", "b", "a"]}, '"a" is repeated'),
        ({"endWord": "ab"}, None),
        ({"endWord": "aa"}, "beginWord != endWord"),
        ({"endWord": "b"}, "endWord.length is 1"),
        ({"wordList": ["ab", "abc"]}, "wordList[i].length == beginWord.length"),
        ({"endWord": "b1"}, 'endWord is "b1"'),
    ],
)
def test_the_bundled_constraints_validate_a_case(workspace, change, violation):
    name, legal = (
        ("word-search-ii", BOARD) if change.keys() <= BOARD.keys() else ("word-ladder-ii", LADDER)
    )
    catalog = Workspace(workspace.path).catalog
    found = ProblemSpec(catalog, catalog.problem(name)).violation(legal | change)
    assert found is None if violation is None else violation in found
