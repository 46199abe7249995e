"""A usual mistake: each node is compared with its parent, and not with all that is above it.

expect: WA
"""

from __future__ import annotations

from math import inf


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None):
        self.val, self.left, self.right = val, left, right


class Solution:
    def countLookouts(self, root: TreeNode | None) -> int:
        def count(node: TreeNode | None, parent: float) -> int:
            if node is None:
                return 0
            return (node.val > parent) + count(node.left, node.val) + count(node.right, node.val)

        return count(root, -inf)
