"""The trace, in the terminal and in a browser."""

from browser import seen_in_a_browser

from judge.reports.trace import folded

DEPTH = """\
def depth(root):
    if not root:
        return 0
    left = depth(root.left)
    return left + 1
"""
MARKUP = "</script><img src=x onerror=alert(1)>"
CORNERS = f"""\
def corners(grid):
    note = {MARKUP!r}
    sums = [sum(row) for row in grid]
    grid[1][2] += 1
    return grid[0][0] + grid[-1][-1]
"""


def rows(explain, problem, source, **options):
    result = explain(problem, source, seconds=0.01, keep_going=True, generated=0, **options)
    return folded(result.explanation.trace).splitlines()


def test_each_call_has_its_result_and_each_line_its_changes(explain):
    assert rows(explain, "depth", DEPTH) == [
        "depth(root = tree [3,9,2,null,null,1,7]) -> 2",
        "  depth(root = tree [9]) -> 1",
        "    depth(root = None) -> 0",
        "    line 4: left = 0",
        "  line 4: left = 1",
    ]


def test_a_program_shows_its_prints_and_its_crash(explain):
    source = "n = int(input())\nprint('n is', n)\ndef f(x):\n    return 1 // x\nf(n - 3)"
    assert rows(explain, "evens", source) == [
        "line 1: n = 3",
        "line 2: prints 'n is 3'",
        "f(x = 0) raises ZeroDivisionError",
    ]


def test_a_long_loop_is_folded_and_the_end_is_kept(explain):
    source = "def above(nums, k):\n  for i in range(20000):\n    k += 1\n  last = k\n  return last"
    shown = rows(explain, "above", source)
    assert len(shown) <= 30
    assert shown[0].endswith("-> 20004")
    assert shown[-1].endswith("last = 20004")


def test_a_wide_recursion_is_folded_to_its_upper_calls(explain):
    source = "def above(nums, k):\n  return f(9)\ndef f(n):\n  return n < 2 or f(n - 1) + f(n - 2)"
    shown = rows(explain, "above", source)
    assert len(shown) <= 30
    assert shown[:3] == [
        "above(nums = [5, 1, 9, 7, 3], k = 4) -> 55",
        "  f(n = 9) -> 55",
        "    f(n = 8) -> 34",
    ]


_STEPPING = """
    const look = () => ({
        line: page.querySelector('.current').dataset.line,
        changed: all('td.changed').map(cell => cell.textContent),
        tables: all('.cells').length,
        nodes: all('svg text').map(node => node.textContent),
        text: escape(page.querySelector('.trace dl').textContent),
    });
    const [back, forward] = all('button'), seen = [look()];
    for (const button of [forward, forward, forward, back]) { button.click(); seen.push(look()); }
    return {seen, images: all('img').length, outside: all('[src]').length,
        overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth};
"""


def stepped(small, source, width):
    small.write("mine.py", source)
    small.command("explain", "mine.py", "--html=page.html", "--seconds=0.01", "--generated=0")
    return seen_in_a_browser(small, _STEPPING, width)


def test_the_page_steps_back_and_forth_and_draws_tables(small):
    page = stepped(small, CORNERS, 360)
    assert [step["line"] for step in page["seen"]] == ["1", "2", "3", "4", "3"]
    assert [step["tables"] for step in page["seen"]] == [1, 1, 2, 2, 2]
    assert [step["changed"] for step in page["seen"]] == [[], [], [], ["7"], []]
    assert "onerror" in page["seen"][1]["text"]
    assert (page["images"], page["outside"], page["overflow"]) == (0, 0, 0)


def test_the_page_draws_the_tree_of_the_current_call(small):
    nodes = [step["nodes"] for step in stepped(small, DEPTH, 1200)["seen"]]
    assert (nodes[0], nodes[2]) == (["3", "9", "2", "1", "7"], ["9"])
