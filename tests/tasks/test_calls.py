"""Linked lists, trees, changes in place and classes, through real runs."""

import pytest


def judged(workspace, signature, case, source, extra=""):
    workspace.write("cases/p/problem.yaml", f"signature: {signature}\n{extra}")
    workspace.write("cases/p/cases.yaml", f"- {case}")
    result = workspace.judge(source, problem="p")
    return f"{result.verdict} {result.message}".strip()


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("return ListNode(0, head)", "AC"),
        ("return None", "WA 3 items are missing"),
        ("return [0, 1, 2]", "WA wrong type: the answer is <list>, not ListNode"),
        (
            "head.next.next = head; return head",
            "is <a linked list with a cycle>, not ListNode",
        ),
    ],
)
def test_a_linked_list(workspace, body, outcome):
    case = "{input: [1, 2], expected: [0, 1, 2]}"
    source = f"def f(head: Optional[ListNode]): {body}"
    assert outcome in judged(workspace, "'f(head: ListNode) -> ListNode'", case, source)


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("return [TreeNode(0, None, roots[0]), roots[1]]", "AC"),
        ("return [TreeNode(0, roots[0]), None]", "WA"),
        ("roots[0].left = roots[0]; return roots", "[0] is <a tree with a cycle>"),
    ],
)
def test_trees_in_a_list(workspace, body, outcome):
    case = "{input: {roots: [[1, null, 2, null], []]}, expected: [[0, null, 1, null, 2], []]}"
    signature = "'f(roots: list[TreeNode]) -> list[TreeNode]'"
    assert outcome in judged(workspace, signature, case, f"def f(roots): {body}")


def test_a_wrong_tree_names_the_first_node_that_differs(workspace):
    case = "{input: {root: [1, 2, null, 3]}, expected: [1, 2, null, null, 3]}"
    outcome = judged(workspace, "'f(root: TreeNode) -> TreeNode'", case, "def f(root): return root")
    assert outcome == "WA root.left.left of the answer is 3, not null"


def test_a_node_is_given_and_answered_by_its_value(workspace):
    signature = "'f(root: TreeNode, p: TreeRef) -> TreeRef'"
    cases = "{input: [[1, 2, 3, 4], 2], expected: 4}\n- {input: [[1, 2], 2], expected: null}"
    assert judged(workspace, signature, cases, "def f(root, p): return p.left") == "AC"
    assert judged(workspace, signature, cases, "def f(root, p): return p.left or p").startswith(
        "WA"
    )


def test_the_files_own_node_class_is_used(workspace):
    source = """
    class ListNode:
        def __init__(self, x): self.val, self.next = x, None
        def twice(self): return 2 * self.val
    def f(head): return head.twice()
    """
    assert (
        judged(workspace, "'f(head: ListNode) -> int'", "{input: [4], expected: 8}", source) == "AC"
    )


@pytest.mark.parametrize(("body", "verdict"), [("b.sort()", "AC"), ("return sorted(b)", "WA")])
def test_a_change_in_place(workspace, body, verdict):
    signature, case = (
        "'f(a: list[int], b: list[int]) -> None'",
        "{input: [[], [2, 1]], expected: [1, 2]}",
    )
    assert judged(workspace, signature, case, f"def f(a, b): {body}", "answer: b")[:2] == verdict


CLASS = "['Bag(first: int)', 'add(n: int)', 'allItems() -> list[int]']"
CALLS = (
    "{input: [[Bag, allItems, add, allItems], [[1], [], [2], []]], "
    "expected: [null, [1], null, [1, 2]]}"
)
BAG = """
class Bag:
    def __init__(self, first): self.items = [first]
    def add(self, n): self.items.append(n); return "ignored"
    def all_items(self): return self.items
"""


@pytest.mark.parametrize(
    ("old", "new", "outcome"),
    [
        ("", "", "AC"),
        ("append(n)", "append(0)", "WA in call 4, allItems(), the answer[1] is 0, not 2"),
        ("return self.items", "return 1", "WA wrong type: in call 2, allItems(), the answer is 1"),
        ("def add", "def put", "CE class Bag lacks a method; define add(n: int)"),
        ("self, first", "self", "CE __init__ must take 1 argument (first)"),
        ("class Bag", "class Sack", "CE no entry point: define class Bag"),
    ],
)
def test_a_class(workspace, old, new, outcome):
    assert judged(workspace, CLASS, CALLS, BAG.replace(old, new)).startswith(outcome)


@pytest.mark.parametrize(
    ("signature", "case", "message"),
    [
        (CLASS, "input: [[Bag, ad], [[1], [2]]]", "did you mean 'add'?"),
        (CLASS, "input: [[Bag, add], [[1]]]", "2 calls but 1 arguments"),
        (CLASS, "input: [[add], [[1]]]", "call Bag first"),
        ("'f(root: TreeNode) -> int'", "input: [1, null, null, 2]", "a value without a parent"),
    ],
)
def test_a_bad_case_gets_a_remedy(workspace, signature, case, message):
    workspace.write("cases/p/problem.yaml", f"signature: {signature}")
    workspace.write("cases/p/cases.yaml", f"- {case}")
    outcome = workspace.command("list")
    assert outcome.status == 2
    assert "cases.yaml:1: " in outcome.err
    assert message in outcome.err


@pytest.mark.parametrize("problem", ["window-maximum", "lookout-nodes"])
def test_a_starter_file_has_the_entry_point(workspace, problem):
    workspace.command("new", "solution", problem, "mine")
    (result,) = workspace.run(f"{problem}/mine")
    assert result.message.startswith("NotImplementedError")


def test_failures_of_a_class_and_of_a_tree_are_shrunk(workspace):
    workspace.write("none.yaml", "- input: [[Window], [[1]]]")
    source = """
    class Window:
        def __init__(self, size): self.items = [-1]
        def push(self, value): self.items.append(value)
        def largest(self): return max(self.items)
    """
    result = workspace.judge(source, cases=(workspace.path / "none.yaml",))
    assert result.counterexample.input == {
        "calls": ["Window", "push", "push", "largest"],
        "arguments": [[1], [1], [0], []],
    }
    workspace.write("none.yaml", "- input: {root: []}")
    (result,) = workspace.run("lookout-nodes/parent_only", cases=(workspace.path / "none.yaml",))
    assert sum(value is not None for value in result.counterexample.input["root"]) == 3
