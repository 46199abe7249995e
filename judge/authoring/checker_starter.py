"""The `problem.py` that a problem with several right answers starts with."""

import textwrap

from judge.model.problem import Problem

_SOURCE = '''"""The checker, which is still to be filled in."""

{comment}


def judge_check(input, expected, actual):
    """Return True if `actual` is a right answer, or else a message that says what is wrong.

    `input` is {input}, and `expected` is one of the right answers.
    """
    return None  # This leaves it undecided, so an answer that differs gets JE.
'''


def checker_starter(problem: Problem, sentence: str) -> str:
    """Return the source. The statement's `sentence` is the one that allows several answers."""
    signatures = [f"    {signature}" for signature in problem.task.signatures]
    quoted = textwrap.wrap(
        " ".join(sentence.split()), 90, initial_indent="    ", subsequent_indent="    "
    )
    lines = ["The answer is that of:", *signatures] if signatures else []
    lines += ["The statement says:", *quoted]
    return _SOURCE.format(
        comment="\n".join(f"# {line}".replace("\0", "") for line in lines),
        input="a dict of the arguments" if signatures else "text, as the outputs are",
    )
