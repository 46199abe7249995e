"""Writes an imported problem as the text of its `problem.yaml`."""

import re
import textwrap

import yaml

from judge.model.problem import Compare, Problem


def problem_yaml(problem: Problem, stated_count: int) -> str:
    """Return the text. A comment marks the constraints after the stated ones as guessed."""
    entry, *methods = problem.task.signatures
    members = [str(member).removesuffix(" -> None") for member in (entry, *methods)]
    fields = {
        "title": problem.title,
        "leetcode": problem.leetcode,
        "statement": problem.statement,
        "signature": members if methods else str(entry),
        "answer": entry.changes,
        "compare": problem.compare.value,
        "tolerance": problem.tolerance if problem.compare is Compare.FLOAT else None,
        "several-answers": problem.several_answers,
        "limits": {
            "time": {name: f"{each.cpu_s:g}s" for name, each in problem.limits.items()},
            "memory": {name: f"{each.memory_mb:g}MB" for name, each in problem.limits.items()},
        },
        "reference": list(problem.references) if problem.other_references else problem.reference,
    }
    parts = [_field(key, value) for key, value in fields.items() if value]
    if problem.constraints:
        parts.append("constraints:\n")
    for index, constraint in enumerate(problem.constraints):
        if index == stated_count:
            parts.append("  # guessed from the prose and the examples\n")
        parts.append(textwrap.indent(_dump([constraint.text]), "  "))
    if problem.caveats:
        parts.append(_field("caveats", list(problem.caveats)))
    return "".join(parts)


class _Dumper(yaml.SafeDumper):
    """Text of several lines is written as a block."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def _field(key: str, value: object) -> str:
    """Return one key with its value. The items of a list are indented, which PyYAML omits."""
    return re.sub(r"(?m)^- ", "  - ", _dump({key: value}))


def _dump(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
