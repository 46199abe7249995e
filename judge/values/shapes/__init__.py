"""LeetCode's own shapes: `Node` in its many meanings, `NestedInteger`, and hidden arguments.

Nodes travel to a runner and back as a table (`table.py`), so the runners know none of the shapes.
"""
