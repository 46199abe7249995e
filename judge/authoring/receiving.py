"""Writes a problem that Competitive Companion has sent to a new folder under `cases/`."""

import os
import re
import shutil
import unicodedata
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import yaml

from judge.formats.companion import DIALOGUES, SentProblem
from judge.formats.web_page import site_of
from judge.model.errors import InputError
from judge.model.files import write_file
from judge.workspace.workspace import Workspace

_MAX_ID = 50


@dataclass(frozen=True)
class Received:
    problem: SentProblem
    folder: Path
    is_new: bool  # If not, the same page was sent before, and nothing was written.


def receive(workspace: Workspace, problem: SentProblem) -> Received:
    """Write the whole folder or none of it. Nothing that is there is changed."""
    cases, name = workspace.folder / "cases", _safe_name(problem.title)
    catalog = workspace.catalog
    present = {path.name.casefold(): path for path in cases.glob("*")}
    for number in count(1):
        problem_id = name if number == 1 else f"{name}-{number}"
        if folder := present.get(problem_id):
            if _is_from(folder, problem):
                return Received(problem, folder, is_new=False)
        elif not catalog.find_id(problem_id) and problem_id != catalog.bare_program().id:
            break
    folder, draft = cases / problem_id, cases / f".{problem_id}.{os.getpid()}.tmp"
    try:
        for file, text in _files_of(problem).items():
            write_file(draft / file, text.encode())
        draft.rename(folder)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", folder) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return Received(problem, folder, is_new=True)


def _safe_name(title: str) -> str:
    """Return a name of letters, digits and hyphens, such as `a-theatre-square`."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).casefold())
    return "-".join(words)[:_MAX_ID].rstrip("-") or "problem"


def _origin(problem: SentProblem) -> str:
    """Return the comment that opens `problem.yaml`, by which the page is known again."""
    return "".join(f"# {line}\n" for line in (problem.group, problem.url) if line)


def _is_from(folder: Path, problem: SentProblem) -> bool:
    try:
        lines = (folder / "problem.yaml").read_text("utf-8-sig", "replace").splitlines()
    except OSError:
        return False
    return bool(problem.url) and f"# {problem.url}" in lines


def _files_of(problem: SentProblem) -> dict[str, str]:
    limits = problem.limits
    fields = {
        "title": problem.title or "untitled",
        "limits": {"time": f"{limits.cpu_s:g}s", "memory": f"{limits.memory_mb:.10g}MB"},
    }
    if site := site_of(problem.url):
        fields["site"] = site.value
    if problem.files.by_stream:
        fields["files"] = problem.files.by_stream
    written = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=2**30)
    files = {"problem.yaml": _origin(problem) + written}
    place = f"{DIALOGUES}/" if problem.is_interactive else ""
    for number, sample in enumerate(problem.samples, 1):
        files[f"{place}sample-{number}.in"] = sample.input
        if sample.answer is not None:
            files[f"{place}sample-{number}.out"] = sample.answer
    return files
