"""How a checker or an interactor in testlib's style tells its decision."""

import re

# These exit statuses are for a wrong answer, a wrong format, extra output and an early end.
REJECTED = (1, 2, 4, 8)
FAILED = 3  # It has found fault with itself or the answer, or an output that is better than it.
POINTS = 7  # It gives a score, which nothing here adds up.

_UNCAUGHT = re.compile(r"(?m)^(?:Traceback \(most recent|Exception in thread |SyntaxError: )")


def has_crashed(printed: str) -> bool:
    """Return whether it ended with an uncaught exception, whose status is a wrong answer's."""
    return bool(_UNCAUGHT.search(printed))


def message_lines(printed: str) -> list[str]:
    """Return the lines that are neither blank nor frames of Java's stack."""
    return [line for line in printed.splitlines() if line.strip() and not line.startswith("\tat ")]
