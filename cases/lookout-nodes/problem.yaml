title: Lookout Nodes
statement: >
  A node of a binary tree is a lookout if its value is greater than that of every node above it
  on the way from the root. Return how many lookouts the tree has.
signature: "countLookouts(root: TreeNode) -> int"
reference: carry_the_maximum.py
constraints:
  - The number of nodes in the tree is in the range [0, 10^4]
  - -10^4 <= Node.val <= 10^4
