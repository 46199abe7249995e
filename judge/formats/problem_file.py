"""Reads `problem.yaml`."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from judge.formats.yaml_file import is_yaml, read_documents
from judge.hooks import hookimpl
from judge.model.display import shorten
from judge.model.errors import InputError, located, location, logger, suggest
from judge.model.limits import Limits, parse_megabytes, parse_seconds
from judge.model.named_files import NamedFiles
from judge.model.nodes import (
    Node,
    Scalar,
    Sequence,
    Table,
    fields_of,
    is_blank,
    items_of,
    key_of,
    text_of,
    unexpected,
)
from judge.model.output import OutputRules
from judge.model.problem import Caveat, Compare, Problem
from judge.model.site import Site
from judge.model.task import Task
from judge.model.value_type import ValueType
from judge.tasks.program import ProgramTask
from judge.values.booleans import BOOL
from judge.values.numbers import FLOAT, INT

if TYPE_CHECKING:  # A program on its samples has no constraints, and they are slow to import.
    from judge.model.constraints import Constraint

MAX_LINES = 200  # Of constraints, and of caveats.

_KEYS = (
    *("title", "leetcode", "statement", "signature", "answer", "input", "compare", "tolerance"),
    *("ignore-case", "checker", "several-answers", "limits", "reference", "constraints", "caveats"),
    *("files", "guessed-constraints", "guessed-powers", "supplement", "output", "site"),
)
# Each key under `limits` has a field of `Limits`, and a function that reads its amount.
_LIMITS = {
    "time": ("cpu_s", parse_seconds),
    "memory": ("memory_mb", parse_megabytes),
    "output": ("output_mb", parse_megabytes),
}


def is_problem_file(path: Path) -> bool:
    return is_yaml(path) and path.stem.casefold() == "problem"


def find_problem_file(folder: Path) -> Path | None:
    return min(filter(is_problem_file, folder.glob("*")), default=None)


@hookimpl
def judge_problem(
    folder: Path, value_types: list[ValueType], languages: list[str]
) -> Problem | None:
    found = sorted(filter(is_problem_file, folder.glob("*")))
    if not found:
        return None
    path, *others = found
    for other in others:
        logger.warning(f"{location(other)} is not used, since there is {path.name}; keep one")
    with located(path):
        return _read_problem(path, value_types, languages)


def _read_site(node: Node) -> Site:
    name = text_of(node, "site").strip().casefold()
    if name not in list(Site):
        raise unexpected(node, "site", f"one of {', '.join(Site)}")
    return Site(name)


def _read_problem(path: Path, value_types: list[ValueType], languages: list[str]) -> Problem:
    documents = read_documents(path)
    if len(documents) > 1:
        raise InputError("must hold one problem; remove the '---'", line=documents[1].line)
    fields = fields_of(documents[0], "a problem", _KEYS) if documents else {}
    fields = {key: node for key, node in fields.items() if not is_blank(node)}
    if "signature" in fields:
        task = _read_signature(fields["signature"], fields.get("answer"), value_types)
    else:
        task = _read_program(fields.get("input"))
    readers: dict[str, Callable[[Node], Any]] = {
        "title": lambda node: text_of(node, "title"),
        "statement": lambda node: text_of(node, "statement"),
        "leetcode": lambda node: INT.read(node, "leetcode"),
        "tolerance": lambda node: abs(FLOAT.read(node, "tolerance")),
        "compare": _read_compare,
        "ignore-case": lambda node: BOOL.read(node, "ignore-case"),
        "checker": lambda node: path.parent / text_of(node, "checker"),
        "files": _read_files,
        "output": _read_output,
        "several-answers": lambda node: BOOL.read(node, "several-answers"),
        "limits": lambda node: _read_limits(node, languages),
        "caveats": lambda node: tuple(map(Caveat.read, _read_lines(node, "caveats"))),
        "guessed-powers": lambda node: tuple(_read_lines(node, "guessed-powers")),
    }
    values: dict[str, Any] = {"title": path.parent.name}
    for key, read in readers.items():
        if key in fields:
            values[key.replace("-", "_")] = read(fields[key])
    if "site" in fields:
        values["stated_site"] = _read_site(fields["site"])
    if "supplement" in fields:
        values["takes_supplement"] = BOOL.read(fields["supplement"], "supplement")
    unused: list[str] = []
    stated, guessed = (
        [_read_constraint(item, key, unused) for item in _items(fields[key], key)]
        if key in fields
        else []
        for key in ("constraints", "guessed-constraints")
    )
    values["constraints"] = _LazyConstraints(stated, guessed, task)
    if names := _read_references(fields.get("reference")):
        values |= {"reference": names[0], "other_references": tuple(names[1:])}
    if "tolerance" in values:
        values.setdefault("compare", Compare.FLOAT)
    unused += _unused_keys(fields, values.get("compare"))
    return Problem(path.parent.name, path, task=task, unused_keys=tuple(unused), **values)


def _unused_keys(fields: dict[str, Node], compare: Compare | None) -> Iterator[str]:
    if "tolerance" in fields and compare is not Compare.FLOAT:
        yield f"'tolerance' is not used with 'compare: {compare}'; write 'compare: float'"
    if "answer" in fields and "signature" not in fields:
        yield "'answer' is not used without a 'signature'"
    if "constraints" in fields and not fields.keys() & {"signature", "input"}:
        remedy = "add that, or write judge_validate in problem.py"
        yield f"'constraints' are not checked for a program without 'input'; {remedy}"
    for key in ("input", "ignore-case", "checker", "files", "output"):
        if key in fields and "signature" in fields:
            yield f"'{key}' is for programs, and is not used with a 'signature'"


def _read_program(input: Node | None) -> Task:
    if input is None:
        return ProgramTask()
    if not isinstance(input, Scalar):
        raise unexpected(input, "input", "the format's lines, indented under 'input: |'")
    first_line = input.line + 1 if "\n" in input.text else input.line
    return program_with_format(input.text.rstrip(), first_line)


def program_with_format(format: str, first_line: int = 1) -> Task:
    # Each kind of problem is imported only if there is one, since that takes long.
    from judge.tasks.formatted_program import FormattedProgramTask
    from judge.tasks.input_format.notation import read_format

    return FormattedProgramTask(read_format(format, first_line))


def _read_signature(signature: Node, answer: Node | None, types: list[ValueType]) -> Task:
    from judge.formats.signatures import parse_class, parse_function

    with located(line=signature.line):
        if not isinstance(signature, Sequence):
            changed = text_of(answer, "answer") if answer else None
            return parse_function(text_of(signature, "signature"), changed, types)
        if answer:
            raise InputError("a class has no 'answer' argument; remove the key", line=answer.line)
        members = [text_of(item, "a method") for item in items_of(signature, "signature")]
        return parse_class(members, types)


def _read_references(node: Node | None) -> list[str]:
    if isinstance(node, Sequence):
        return [text_of(item, "a reference") for item in items_of(node, "reference")]
    return [text_of(node, "reference")] if node else []


def _read_compare(node: Node) -> Compare:
    text = text_of(node, "compare").casefold().replace("_", "-").replace(" ", "-")
    if text not in list(Compare):
        raise InputError(f"unknown compare '{text}'; {suggest(text, Compare)}", line=node.line)
    return Compare(text)


def _read_output(node: Node) -> OutputRules:
    from judge.formats.output_rules import read_output_rules  # Most runs start sooner without it.

    return read_output_rules(node)


def _read_files(node: Node) -> NamedFiles:
    names = fields_of(node, "files", ("input", "output"))
    with located(line=node.line):
        return NamedFiles(**{stream: text_of(name, stream) for stream, name in names.items()})


def _read_limits(node: Node, languages: list[str]) -> dict[str, Limits]:
    amounts: dict[str, dict[str, Any]] = {name: {} for name in ["default", *languages]}
    for key, given in fields_of(node, "limits", _LIMITS).items():
        field, parse = _LIMITS[key]
        by_language = {"default": given}
        if isinstance(given, Table):
            by_language = fields_of(given, key, amounts)
        for language, amount in by_language.items():
            with located(line=amount.line):
                amounts[language][field] = parse(text_of(amount, key))
    return {name: Limits(**amounts["default"] | own) for name, own in amounts.items()}


def digest_of(sentence: str) -> str:
    """Return what is stored beside a sentence's spelling, to tell that it has been edited since."""
    return f"x{zlib.crc32(' '.join(sentence.split()).encode(errors='replace')):08x}"


def _read_constraint(node: Node, what: str, unused: list[str]) -> str:
    """Read a plain line, or a sentence with its spelling. `unused` gets each stale spelling."""
    from judge.model.constraints import SpelledLine

    if not isinstance(node, Table) or not {"says", "means"} & {key_of(k) for k, _ in node.pairs}:
        return text_of(node, f"a line of {what}")
    fields = fields_of(node, "a constraint", ("says", "means", "digest"))
    if "says" not in fields:
        raise InputError(
            "a constraint has 'means' but no 'says'; write a plain line", line=node.line
        )
    sentence = text_of(fields["says"], "says")
    if "means" not in fields:
        return sentence
    if "digest" in fields and text_of(fields["digest"], "digest") != digest_of(sentence):
        unused.append(
            f"'{shorten(sentence)}' has been edited, so it is read anew and its 'means' is not "
            "used; remove 'means' if that is right, or 'digest' to keep the spelling"
        )
        return sentence
    return SpelledLine.of(sentence, text_of(fields["means"], "means"))


def _read_lines(node: Node, what: str) -> list[str]:
    return [text_of(item, f"a line of {what}") for item in _items(node, what)]


def _items(node: Node, what: str) -> list[Node]:
    items = items_of(node, what)
    if len(items) > MAX_LINES:
        raise InputError(f"there are over {MAX_LINES} {what}; merge some", line=node.line)
    return items


@dataclass
class _LazyConstraints:
    """These are parsed on first use, because every problem is read to tell a file's problem."""

    stated: list[str]
    guessed: list[str]
    task: Task

    def __iter__(self) -> "Iterator[Constraint]":
        return iter(self._parsed)

    @cached_property
    def _parsed(self) -> "list[Constraint]":
        from judge.model.constraints import with_guesses

        parsed = self.task.parse_constraints([*self.stated, *self.guessed])
        return list(with_guesses(parsed, len(self.stated)))
