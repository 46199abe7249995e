"""The comment that opens every starter file."""

import textwrap

from judge.model.problem import Problem


def header(problem: Problem, mark: str) -> str:
    notes = [f"problem: {problem.id}", problem.title, "", *textwrap.wrap(problem.statement, 96), ""]
    notes += [f"- {constraint.text}" for constraint in problem.constraints]
    # Java reads \u escapes even in a comment, and C++ joins the line after a last backslash.
    lines = "\n".join(notes).replace("\\u", "\\ u").splitlines()
    return "".join(f"{mark} {line}".rstrip("\\ ") + "\n" for line in lines) + "\n"
