"""Adds counters to a Python solution, at each loop and each function's entry."""

import ast


def add_counters(tree: ast.Module) -> int:
    """Changes the tree, and returns how many there are. The worker defines `_judge_count_N`."""
    counters = 1  # the first never ticks; it makes a program without loops a counted one too
    for node in list(ast.walk(tree)):
        tick = ast.Call(ast.Name(f"_judge_count_{counters}", ast.Load()), [], [])
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            node.body.insert(0, ast.Expr(tick))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, tick)  # a counter never returns 0
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [tick, node.body])
        else:
            continue
        counters += 1
    ast.fix_missing_locations(tree)
    return counters
