"""A loop in Python is called endless only where that is proved."""

import pytest

from judge.model.verdict import Verdict

ENDLESS = {
    "a bisection that stalls": "while a < b: a = (a + b) // 2",
    "two states in turn": "while a: a = -a",
    "with a helper and a list": "seen = [a]\n    while same(seen): seen[0] = max(seen)",
}
# Each runs for longer than it takes the judge to look in.
FINITE = {
    "counts": "n = 0\n    while n < 5 * 10**6: n += 1",
    "an outer loop repeats it": (
        "for _ in [0] * 10**6:\n        n = 0\n        while n < 3: n += 1"
    ),
    "an iterator": "items = iter([1] * 5 * 10**6)\n    while next(items, 0): pass",
    "the clock": "import time; end = time.time() + 0.3\n    while time.time() < end: pass",
    "a generator that is dropped": "sum(islice(ones(), 9 * 10**6))",
    "a long text": "s, n = 'a' * 10**6, 0\n    while n < 4 * 10**6: n += s[0] == 'a'",
    "a call after the look": "import time; time.sleep(0.15)\n    assert is_untraced()",
    "a helper's global": "while tick(): pass",
    "an object": "box = Box()\n    while box.tick(): pass",
}
HELPERS = """
left = 3 * 10**6
def same(items): return len(items)
def tick():
    global left
    left -= 1
    return left
def ones():
    while True: yield 1
def is_untraced():
    for _ in range(2000): pass
    return any(sys.gettrace() is None for _ in range(2000))
class Box:
    left = 3 * 10**6
    def tick(self):
        self.left -= 1
        return self.left
"""


def solution(body):
    return f"def add(a, b):\n    {body}\n    return 3\n{HELPERS}"


@pytest.mark.parametrize("body", ENDLESS.values(), ids=ENDLESS)
def test_it_is_told_long_before_the_limit(add, body):
    result = add.judge(solution(body), cpu_s=60)
    assert result.verdict is Verdict.TLE
    assert result.message.startswith("a loop never ends")
    assert result.cases[0].cpu_s < 5


@pytest.mark.parametrize("body", FINITE.values(), ids=FINITE)
def test_a_loop_that_only_seems_to_stand_still_passes(add, body):
    assert add.judge(solution(body), cpu_s=60).verdict is Verdict.AC


def test_a_program_is_told_too(workspace):
    workspace.write("a.in", "1 2\n")
    workspace.write("a.out", "3\n")
    workspace.write("a.py", "a, b = map(int, input().split())\nwhile a < b: a = (a + b) // 2")
    outcome = workspace.command("run", "a.py", "--cases", "a.in", "--time-limit", "60")
    assert "a loop never ends: it comes round with nothing changed (a = 1, b = 2)" in outcome.out
