"""Reads `problem.yaml`."""

import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.hooks import hookimpl
from judge.model.constraints import Constraint
from judge.model.errors import InputError, located, place, suggest
from judge.model.limits import Limits, parse_megabytes, parse_seconds
from judge.model.problem import Compare, Problem
from judge.model.signature import Signature, Type
from judge.reading.constraints import parse_constraints
from judge.reading.nodes import Node, Table, fields_of, is_blank, items_of, text_of
from judge.reading.signatures import parse_signature
from judge.reading.typed import read_value
from judge.reading.yaml_file import read_documents

_KEYS = "title leetcode statement signature compare tolerance limits reference constraints"
_LIMITS = {
    "time": ("cpu_s", parse_seconds),
    "memory": ("memory_mb", parse_megabytes),
    "output": ("output_mb", parse_megabytes),
}
_LANGUAGES = ["default", "python", "cpp", "java", "javascript"]


def is_yaml(path: Path) -> bool:
    return path.suffix.casefold() in (".yaml", ".yml") and not path.name.startswith(".")


def is_problem_file(path: Path) -> bool:
    return is_yaml(path) and path.stem.casefold() == "problem"


def problem_file(folder: Path) -> Path | None:
    return min(filter(is_problem_file, folder.glob("*")), default=None)


@hookimpl
def judge_problem(folder: Path) -> Problem | None:
    path = problem_file(folder)
    with located(path):
        return _read_problem(path) if path else None


def _read_problem(path: Path) -> Problem:
    documents = read_documents(path)
    if len(documents) != 1:
        raise InputError("must hold one problem, with at least a 'signature'", line=1)
    fields = fields_of(documents[0], "a problem", _KEYS.split())
    fields = {key: node for key, node in fields.items() if not is_blank(node)}
    if "signature" not in fields:
        raise InputError('has no signature; add one, like signature: "add(a: int) -> int"', line=1)
    with located(line=fields["signature"].line):
        signature = parse_signature(text_of(fields["signature"], "signature"))

    problem = Problem(path.parent.name, path, path.parent.name, signature)
    readers: dict[str, Callable[[Node], Any]] = {
        "title": lambda node: text_of(node, "title"),
        "statement": lambda node: text_of(node, "statement"),
        "reference": lambda node: text_of(node, "reference"),
        "leetcode": lambda node: read_value(node, Type("int"), "leetcode"),
        "tolerance": lambda node: abs(read_value(node, Type("float"), "tolerance")),
        "compare": _compare,
        "limits": _limits,
        "constraints": lambda node: _constraints(node, signature, path),
    }
    return replace(
        problem, **{key: read(fields[key]) for key, read in readers.items() if key in fields}
    )


def _compare(node: Node) -> Compare:
    text = text_of(node, "compare").casefold().replace("_", "-").replace(" ", "-")
    if text not in list(Compare):
        raise InputError(f"unknown compare '{text}'; {suggest(text, Compare)}", line=node.line)
    return Compare(text)


def _limits(node: Node) -> dict[str, Limits]:
    changes: dict[str, dict[str, float]] = {language: {} for language in _LANGUAGES}
    for key, given in fields_of(node, "limits", _LIMITS).items():
        attribute, parse = _LIMITS[key]
        amounts = (
            fields_of(given, key, _LANGUAGES) if isinstance(given, Table) else {"default": given}
        )
        for language, amount in amounts.items():
            with located(line=amount.line):
                changes[language][attribute] = parse(text_of(amount, key))
    return {language: Limits(**changes["default"] | own) for language, own in changes.items()}


def _constraints(node: Node, signature: Signature, path: Path) -> tuple[Constraint, ...]:
    nodes = items_of(node, "constraints")
    constraints = parse_constraints([text_of(line, "a constraint") for line in nodes], signature)
    for line, constraint in zip(nodes, constraints, strict=True):
        if not constraint.rules:
            logging.getLogger("judge").warning(
                f"{place(path, line.line)}: '{constraint.text}' is not understood, so it is not "
                "checked; put the rule in judge_validate of problem.py"
            )
    return tuple(constraints)
