"""Writes an imported problem as the text of its `problem.yaml`."""

import re
import textwrap
from collections.abc import Iterator

import yaml

from judge.constraints.notation.grammar import QUOTED
from judge.formats.output_rules import written_output_rules
from judge.formats.problem_file import digest_of
from judge.model.constraints import Constraint, SpelledLine
from judge.model.problem import Compare, Problem
from judge.model.task import Task

_TWO_WORDS = r"[\w\])] \w"


def problem_yaml(problem: Problem) -> str:
    written = [constraint for constraint in problem.constraints if not constraint.is_implied]
    stored = list(zip(written, _stored_lines(written, problem.task), strict=True))
    limits = problem.limits.items()
    fields = {
        "title": problem.title,
        "leetcode": problem.leetcode,
        "site": problem.stated_site and problem.stated_site.value,
        "statement": problem.statement,
        **_task_fields(problem.task),
        "files": problem.files.by_stream,
        "compare": problem.compare.value,
        "tolerance": problem.tolerance if problem.compare is Compare.FLOAT else None,
        "ignore-case": problem.ignore_case,
        "several-answers": problem.several_answers,
        "output": written_output_rules(problem.output),
        "limits": {
            "time": _by_language({name: f"{each.cpu_s:g}s" for name, each in limits}),
            "memory": _by_language({name: f"{each.memory_mb:g}MB" for name, each in limits}),
        },
        "reference": list(problem.references) if problem.other_references else problem.reference,
        "constraints": [line for each, line in stored if not each.is_guessed],
        "guessed-constraints": [line for each, line in stored if each.is_guessed],
        "guessed-powers": list(problem.guessed_powers),
        "caveats": list(map(str, problem.caveats)),
    }
    return "".join(_field(key, value) for key, value in fields.items() if value)


def _stored_lines(constraints: list[Constraint], task: Task) -> Iterator[str | dict[str, str]]:
    """Yield each line, with its exact spelling if its meaning rests on the reading of English."""
    formulas = [str(each.text) for each in constraints if _is_a_formula(each.text)]
    alone = {each.text: each for each in task.parse_constraints(formulas) if each.is_understood}
    for each in constraints:
        text = str(each.text)
        rests_on_english = text not in alone or alone[text].spelling != each.spelling
        if each.is_understood and rests_on_english and _reads_back(each, task):
            yield {"says": text, "means": each.spelling, "digest": digest_of(text)}
        else:
            yield text


def _reads_back(constraint: Constraint, task: Task) -> bool:
    """A spelling may be too large for the notation, and must not then replace the sentence."""
    line = SpelledLine.of(constraint.text, constraint.spelling)
    return task.parse_constraints([line])[0].is_understood


def _is_a_formula(line: str) -> bool:
    """Return whether no two words follow each other, other than those of the exact spelling."""
    return not re.search(_TWO_WORDS, re.sub(rf"{QUOTED}|\b(?:if|and|in|not)\b", "=", line))


def _task_fields(task: Task) -> dict[str, object]:
    if not task.signatures:
        return {"input": f"{task.input_format}\n"} if task.input_format else {}
    entry, *methods = task.signatures
    members = [str(member).removesuffix(" -> None") for member in (entry, *methods)]
    return {"signature": members if methods else str(entry), "answer": entry.changes}


def _by_language(amounts: dict[str, str]) -> str | dict[str, str]:
    return amounts if len(set(amounts.values())) > 1 else amounts["default"]


class _Dumper(yaml.SafeDumper):
    """Text of several lines is written as a block."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def _field(key: str, value: object) -> str:
    """Return one key with its value. The items of a list are indented, which PyYAML omits."""
    text = yaml.dump({key: value}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
    head, line_break, rest = text.partition("\n")
    return head + line_break + (textwrap.indent(rest, "  ") if isinstance(value, list) else rest)
