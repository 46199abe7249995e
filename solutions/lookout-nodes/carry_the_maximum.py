"""Walk down from the root, and hand each child the greatest value above it.

Time: O(N). Memory: O(height).
"""

from __future__ import annotations

from math import inf


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None):
        self.val, self.left, self.right = val, left, right


class Solution:
    def countLookouts(self, root: TreeNode | None) -> int:
        lookouts, stack = 0, [(root, -inf)]
        while stack:
            node, highest = stack.pop()
            if node:
                lookouts += node.val > highest
                highest = max(highest, node.val)
                stack += (node.left, highest), (node.right, highest)
        return lookouts
