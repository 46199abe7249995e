"""Tells which of the things that a file defines may be its entry point."""

import re

from judge.model.language import Function

_NO_ENTRY_POINTS = ("Solution", "ListNode", "TreeNode", "Node", "main", "__init__", "constructor")


def entry_points(functions: list[Function], source: str) -> list[Function]:
    """Return the methods of `Solution` that nothing calls, or without it also the classes."""
    names = [function.name for function in functions]
    if "Solution" in names:
        functions = [each for each in functions[names.index("Solution") :] if not each.is_class]
    functions = [each for each in functions if each.name not in _NO_ENTRY_POINTS]
    classes = [each for each in functions if each.is_class]
    callables = [each for each in functions if not each.is_class]
    uncalled = [each for each in callables if not is_called(each, source)]
    return classes or uncalled or callables


def is_called(function: Function, source: str) -> bool:
    """Return whether the source has the function's name in some place besides its definition."""
    return len(re.findall(rf"{re.escape(function.name)}\b *[(=]", source)) > 1
