"""Java and JavaScript count their loops and calls, so that a search can steer by them."""

import pytest

from judge.judging.harness import open_harness
from judge.model.case import Case
from judge.model.job import Probe
from judge.model.options import Options
from judge.workspace.workspace import Workspace

SOURCES = {
    "java": """
    class Solution {
        Solution() { super(); }
        int add(int a, int b) {
            for (int i = 0; i < a; i++)
                for (int j = 0; j < b; j++) if (i == j) b += 0; else continue;
            return a + b;
        }
    }""",
    "js": """
    const add = (a, b) => ((zero) => a + b)(count(a, b));
    function count(a, b) {
        for (let i = 0; i < a; i++) for (let j = 0; j < b; j++) if (i === j) b += 0; else continue
    }""",
}


@pytest.mark.parametrize("suffix", SOURCES)
def test_each_call_gets_its_own_counts(add, needs, suffix):
    needs(suffix)
    workspace = Workspace(add.path)
    target = add.target(workspace, f"mine.{suffix}", SOURCES[suffix])
    with open_harness(workspace, Options(jobs=1), [target]) as harness:
        trial = harness.target_trial(target.solution, harness.spec(target.problem))
        cases = [Case("", {"a": 7, "b": 5}), Case("", {"a": 0, "b": 5})]
        (run,) = trial.with_probe(Probe.BRANCHES).runs([cases])
    assert [counts[-3:] for counts in run.answers] == [[7, 35, 5], [0, 0, 0]]
