"""`judge new problem`: makes a problem from its statement, and tries the reference on it."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from judge.authoring.check import constraint_findings
from judge.authoring.checker_starter import checker_starter
from judge.authoring.finding import Finding, Weight
from judge.formats.case_saving import save_case
from judge.formats.statements.importing import ImportedProblem, import_problem
from judge.formats.statements.problem_yaml import problem_yaml
from judge.formats.statements.statement import read_statement
from judge.judging.harness import open_harness
from judge.judging.reference import Reference
from judge.judging.spec import ProblemSpec
from judge.model.constraints import Constraint
from judge.model.display import shorten
from judge.model.errors import InputError, JudgeError, located
from judge.model.files import require_utf_8, write_file
from judge.model.language import Declaration
from judge.model.options import Options
from judge.model.problem import Compare, Problem
from judge.model.result import Attempt
from judge.model.solution import Solution
from judge.model.verdict import Verdict
from judge.workspace.workspace import Workspace

MAX_STATEMENT_MB = 1


@dataclass(frozen=True)
class NewProblem:
    files: list[Path]
    findings: list[Finding]


def new_problem(
    workspace: Workspace, problem_id: str, statement: bytes, origin: Path, *references: Path
) -> NewProblem:
    """Add the problem to the workspace. `origin` is the statement's file, for messages.

    It is built and tried in a scratch workspace, so that a failure leaves nothing behind.
    """
    if not re.fullmatch(r"[^\W_][\w.+-]{0,100}", problem_id):
        raise InputError(f"'{problem_id}' cannot name a problem; use letters, digits, '_' and '-'")
    if known := workspace.catalog.find_id(problem_id):
        raise InputError(f"the problem {known} exists already; choose another id")
    solutions = list(map(Solution, references))
    codes = [_declarations(workspace, solution) for solution in solutions]
    reference_code = next(filter(None, codes), [])
    if len({solution.name for solution in solutions}) < len(solutions):
        raise InputError("two references have the same name; rename one")
    with located(origin):
        parts = read_statement(_decode(statement, origin))
        code = reference_code or _starter_declarations(workspace, parts.code)
        imported = import_problem(problem_id, parts, code, workspace.catalog.value_types)
    if reference_code and imported.is_stub:
        stub = solutions.pop(codes.index(reference_code))
        note = f"{stub.name} has no body, so it gives the signature alone"
        imported = replace(imported, guesses=[*imported.guesses, note])

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder).resolve()
        findings = _write_and_try(Workspace(scratch), imported, solutions)
        paths = sorted(path for path in scratch.rglob("*") if path.is_file())
        files = {workspace.folder / path.relative_to(scratch): path.read_bytes() for path in paths}
    _write_all_or_none(files)
    return NewProblem(list(files), findings)


def _decode(statement: bytes, origin: Path) -> str:
    require_utf_8(statement, origin)
    try:
        return statement.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = statement.count(b"\n", 0, error.start) + 1
        raise InputError("is not UTF-8 text; save it as UTF-8", line=line) from None


def _starter_declarations(workspace: Workspace, code: str) -> list[Declaration]:
    try:
        return workspace.languages.default.declarations(code) or []
    except InputError:
        return []  # What looked like code was prose.


def _declarations(workspace: Workspace, solution: Solution) -> list[Declaration]:
    """Return what the solution declares, or nothing if its language cannot tell."""
    solution.require_readable()
    language = workspace.languages.of(solution.path)
    if language is None:
        raise InputError("is not a solution file; give --reference a solution", solution.path)
    with located(solution.path):
        found = language.declarations(solution.text)
    if found == []:
        raise InputError("defines no function; give --reference a solution", solution.path)
    return found or []


def _write_and_try(
    workspace: Workspace, imported: ImportedProblem, references: list[Solution]
) -> list[Finding]:
    """Write the problem's files, run the reference on the examples, and return the findings."""
    folder = workspace.folder / "cases" / imported.problem.id
    limits = {language.name: language.imported_limits for language in workspace.languages}
    drafted = replace(
        imported.problem,
        limits=imported.problem.limits | limits,
        reference=references[0].name if references else None,
        other_references=tuple(reference.name for reference in references[1:]),
    )
    write_file(folder / "problem.yaml", problem_yaml(drafted, imported.stated_count).encode())
    if sentence := imported.several_answers_sentence:
        write_file(folder / "problem.py", checker_starter(drafted, sentence).encode())
    problem = workspace.catalog.problem(drafted.id)
    for case in imported.examples:
        save_case(case, folder / "examples.yaml", problem, {})

    examples = []
    for reference in references:
        write_file(workspace.folder / "solutions" / problem.id / reference.name, reference.source)
        compare = problem.compare
        try:
            problem, attempts = _try_reference(workspace, problem, reference)
            examples.append(_examples_finding(attempts, reference))
        except JudgeError as error:
            text = f"{len(imported.examples)}, but {error}"
            examples.append(Finding("examples", text, Weight.DOUBT))
        if problem.compare is not compare:
            reason = f"guessed, since {reference.name} differs from the examples only in order"
            imported = replace(imported, comparison_reason=reason)
            write_file(problem.path, problem_yaml(problem, imported.stated_count).encode())
    examples = examples or [Finding("examples", f"{len(imported.examples)}")]
    return list(_findings(imported, ProblemSpec(workspace.catalog, problem), examples))


def _try_reference(
    workspace: Workspace, problem: Problem, solution: Solution
) -> tuple[Problem, list[Attempt]]:
    """Run the examples, and loosen the problem's comparison if that lets the reference pass."""
    failures = []
    with open_harness(workspace, Options()) as harness:
        for compare in [problem.compare, *_looser_comparisons(problem)]:
            spec = ProblemSpec(workspace.catalog, replace(problem, compare=compare))
            attempts = list(Reference(harness, spec, solution).trial.attempts(spec.examples))
            if all(attempt.verdict is Verdict.AC for attempt in attempts):
                return spec.problem, attempts
            failures.append(attempts)
    return problem, failures[0]


def _looser_comparisons(problem: Problem) -> list[Compare]:
    """Return the looser comparisons that the statement does not rule out."""
    if problem.compare in (Compare.ANY_ORDER, Compare.ANY_ORDER_INSIDE):
        return [Compare.ANY_ORDER_DEEP]
    mentions_order = re.search(r"(?i)order|sort|ascend|increas|lexic", problem.statement)
    asks_for_all = re.search(r"\ball\b", problem.statement)
    if problem.compare is Compare.EXACT and asks_for_all and not mentions_order:
        return [Compare.ANY_ORDER, Compare.ANY_ORDER_DEEP]
    return []


def _examples_finding(attempts: list[Attempt], reference: Solution) -> Finding:
    for attempt in attempts:
        if attempt.verdict is not Verdict.AC:
            fault = f"{reference.name} gets {attempt.verdict} on {attempt.case.name}"
            return Finding(
                "examples", f"{len(attempts)}, but {fault}: {attempt.message}", Weight.DOUBT
            )
    return Finding("examples", f"{len(attempts)}, and {reference.name} passes them")


def _findings(
    imported: ImportedProblem, spec: ProblemSpec, examples: list[Finding]
) -> Iterator[Finding]:
    problem = spec.problem
    constraints = list(problem.constraints)
    for method in problem.task.signatures:
        changes = f", which changes {method.changes} in place" if method.changes else ""
        yield Finding("signature", f"{method}{changes}")
    yield from examples
    reason = f", {imported.comparison_reason}" if imported.comparison_reason else ""
    yield Finding("compare", f"{problem.compare}{reason}")
    for constraint in constraints[: imported.stated_count]:
        if constraint.is_understood:
            yield Finding("understood", _with_spelling(constraint))
    for guess in imported.guesses:
        yield Finding("guessed", guess)
    for constraint in constraints[imported.stated_count :]:
        if constraint.is_understood:
            yield Finding("guessed", f"from the prose: {_with_spelling(constraint)}")
    yield from constraint_findings(spec, spec.examples)
    if sentence := imported.several_answers_sentence:
        yield Finding(
            "question",
            f"are several answers right? The statement says: '{shorten(sentence, 160)}' If so, "
            "fill in judge_check in problem.py; if not, remove 'several-answers' from"
            " problem.yaml. "
            "Until then an answer that differs gets JE, not WA",
            Weight.DOUBT,
        )
    if not problem.reference:
        remedy = "so only the examples' answers are checked; name one in problem.yaml"
        yield Finding("reference", f"there is none, {remedy}")


def _with_spelling(constraint: Constraint) -> str:
    """Return the line, and under it the rules that it was read into, unless it is a formula."""
    is_plain = not re.search(r"[a-zA-Z]{2},? [a-zA-Z]|\w_[ij]\b", constraint.text)
    if constraint.spelling == constraint.text or is_plain:
        return constraint.text
    return f"{constraint.text}\n  as {constraint.spelling or 'no rule'}"


def _write_all_or_none(files: dict[Path, bytes]) -> None:
    """Write the files. One that exists with the same content is left alone."""
    new = {
        path: content
        for path, content in files.items()
        if not (path.is_file() and path.read_bytes() == content)
    }
    for path in new:
        if path.exists() or path.is_symlink():
            raise InputError("exists already; move it, or choose another id", path)
    folders = {folder for path in new for folder in path.parents if not folder.exists()}
    try:
        for path, content in new.items():
            write_file(path, content)
    except BaseException:
        for path in new:
            with suppress(OSError):
                path.unlink()
        for folder in sorted(folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()
        raise
