"""Small problems of each kind, each with a reference."""

import pytest

import judge

PROBLEMS = {
    "above": (
        """
        signature: "above(nums: list[int], k: int) -> int"
        constraints: [1 <= nums.length <= 8, "-20 <= nums[i], k <= 20"]
        """,
        "{input: [[5, 1, 9, 7, 3], 4], expected: 21}",
        "def above(nums, k): return sum(x for x in nums if x > k)",
    ),
    "depth": (
        """
        signature: "depth(root: TreeNode) -> int"
        constraints: ["The number of nodes is in the range [1, 9]", 0 <= Node.val <= 9]
        """,
        "{input: [[3, 9, 2, null, null, 1, 7]], expected: 3}",
        "def depth(root): return 1 + max(depth(root.left), depth(root.right)) if root else 0",
    ),
    "corners": (
        """
        signature: "corners(grid: list[list[int]]) -> int"
        constraints:
          - m == grid.length
          - n == grid[i].length
          - 2 <= m, n <= 4
          - 0 <= grid[i][j] <= 99
        """,
        "{input: [[[1, 2, 3], [40, 5, 6]]], expected: 7}",
        "def corners(grid): return grid[0][0] + grid[-1][-1]",
    ),
    "tally": (
        """
        signature: ["Tally(start: int)", "add(x: int)", "best() -> int"]
        constraints: ["-9 <= start, x <= 9", At most 12 calls will be made to add and best]
        """,
        "{input: [[Tally, add, best], [[1], [5], []]], expected: [null, null, 5]}",
        "class Tally:\n def __init__(self, start): self.all = [start]\n"
        " def add(self, x): self.all.append(x)\n def best(self): return max(self.all)",
    ),
    "evens": (
        """
        input: |
          n
          a[n]
        constraints: [1 <= n <= 8, "0 <= a[i] <= 10^9"]
        """,
        '{input: "3\\n2 3 4\\n", expected: "6\\n"}',
        "input()\nprint(sum(x for x in map(int, input().split()) if x % 2 == 0))",
    ),
}


@pytest.fixture
def small(workspace):
    for name, (problem, case, reference) in PROBLEMS.items():
        path = workspace.write(f"cases/{name}/problem.yaml", problem)
        path.write_text(f"{path.read_text()}reference: right.py\n")
        workspace.write(f"cases/{name}/cases.yaml", f"- {case}")
        workspace.write(f"solutions/{name}/right.py", reference)
    return workspace


@pytest.fixture
def explain(small, needs):
    """It ends when the edits are used up, however busy the machine is."""

    def explain(problem, source, suffix="py", **options):
        needs(suffix)
        path = small.write(f"mine.{suffix}", source)
        defaults = {"seconds": 600, "generated": 100, "jobs": 1}
        return judge.explain(path, root=small.path, problem=problem, **defaults | options)

    return explain
