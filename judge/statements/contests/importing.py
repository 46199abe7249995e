"""Makes a problem and its samples out of a contest's statement."""

import re
from dataclasses import replace
from pathlib import Path

from judge.formats.problem_file import MAX_LINES
from judge.model.case import Case
from judge.model.constraints import Constraint, with_guesses
from judge.model.display import shorten
from judge.model.errors import InputError
from judge.model.problem import Caveat, Problem
from judge.statements.contests.aliases import (
    later_meanings,
    with_lengths_written_out,
    with_unnamed_field,
)
from judge.statements.contests.answers import with_comparison
from judge.statements.contests.block_format import block_plans, is_block_line
from judge.statements.contests.clauses import clauses_of
from judge.statements.contests.field_types import with_types
from judge.statements.contests.fitting import FormatFit, best_fit
from judge.statements.contests.prose_format import prose_plans
from judge.statements.contests.samples import ways_to_split
from judge.statements.contests.statement import ContestStatement
from judge.statements.functions.importing import ImportedProblem
from judge.tasks.formatted_program import FormattedProgramTask
from judge.tasks.input_format.constraints import parse_program_constraints, scope_of
from judge.tasks.input_format.notation import read_format
from judge.tasks.program import ProgramTask
from judge.wordings.parsing import is_kept
from judge.wordings.program_scope import ProgramScope
from judge.wordings.prose.hints import hinted_lines, unread_kinds
from judge.wordings.prose.reading import ConstraintLines
from judge.wordings.prose.sentences import is_guarantee
from judge.wordings.prose.splitting import sentences_of
from judge.wordings.topics.graphs import is_on_one_way_journeys, tells_of_one_way_edges

_MAX_LINE = 400
_GUESSED_FORMAT = "a part of the input's format is guessed from the samples"
_UNCONFIRMED_FORMAT = "the statement has no sample to confirm the input's format"


def import_contest_problem(problem_id: str, statement: ContestStatement) -> ImportedProblem:
    if statement.is_interactive:
        remedy = "judge it with --interactor FILE and --cases, in the place of the statement"
        raise InputError(f"the problem is interactive, which a statement cannot judge; {remedy}")
    fit, is_prose = _best_fit(statement)
    samples = fit.samples or [next(ways_to_split(each), each) for each in statement.samples]
    problem = Problem(
        id=problem_id,
        path=Path(),
        title=statement.title or problem_id,
        task=ProgramTask(),
        statement="\n".join(
            [statement.legend, "Input", statement.input, "Output", statement.output]
        ),
        limits={"default": statement.limits.or_usual},
        files=statement.files,
        stated_site=statement.site,
        guessed_powers=statement.powers,
    )
    if fit.samples is not None:
        problem = _with_format(problem, statement, fit, is_prose)
    elif samples:
        nearest = fit.format if fit.format.sections else read_format("text:line")
        problem = replace(
            problem, task=FormattedProgramTask(nearest), caveats=(Caveat(_GUESSED_FORMAT),)
        )
    else:
        remedy = "copy the whole statement, with its samples"
        raise InputError(f"has no sample, and the format of its input cannot be read; {remedy}")
    guesses = [f"it {statement.limits.assumption}"] if statement.limits.assumption else []
    problem, sentence = with_comparison(problem, statement, samples)
    cases = [
        Case(f"sample {number}", problem.task.read_printed(sample.input), sample.output)
        for number, sample in enumerate(samples, 1)
    ]
    return ImportedProblem(
        problem,
        cases,
        is_stub=False,
        guesses=guesses,
        comparison_reason="",
        several_answers_sentence=sentence,
    )


def _best_fit(statement: ContestStatement) -> tuple[FormatFit, bool]:
    """Return the fit, and whether it is that of the prose and not of a block."""
    drawn = best_fit(block_plans(statement.input, statement.legend), statement.samples)
    if drawn.samples is not None:
        return drawn, False
    told = best_fit(prose_plans(clauses_of(statement.input), statement.legend), statement.samples)
    return (drawn, False) if told.samples is None and drawn.format.sections else (told, True)


def _with_format(
    problem: Problem, statement: ContestStatement, fit: FormatFit, is_prose: bool
) -> Problem:
    """Return the problem with its format and constraints."""
    samples, statement = fit.samples or [], with_lengths_written_out(statement, fit)
    told = "\n".join([statement.input, statement.constraints, "" if is_prose else statement.legend])
    task = FormattedProgramTask(read_format(str(with_types(fit.format, samples, told))))
    tests = [
        task.to_variables(t) for each in samples for t in task.split(task.read_printed(each.input))
    ]

    def parsed(texts: list[str]) -> list[Constraint]:
        return parse_program_constraints(texts, task.named, with_implied=False)

    lines = ConstraintLines(lambda line: is_kept(parsed([line])[0], tests))
    first_indices = {
        name: n for _, choice in fit.choices for name, n in choice.first_indices.items()
    }
    scope = replace(scope_of(task.named), first_indices=first_indices, examples=tests)
    story = "\n".join([statement.legend, statement.constraints, statement.input])
    scope = replace(scope, has_one_way_edges=tells_of_one_way_edges(story))
    scope = with_unnamed_field(scope, fit, statement.constraints)
    if is_prose:
        _read_prose(statement.input, fit, scope, lines)
    else:
        renamed = {old: new for _, each in fit.choices for old, new in each.renamed.items()}
        renamed |= scope.renamed
        scope = replace(scope, renamed={o: n for o, n in renamed.items() if o not in scope.fields})
        prose = [line for line in statement.input.split("\n") if not is_block_line(line)]
        for sentence in sentences_of("\n".join(prose)):
            if not re.search(r"(?i)format|form:|as follows", sentence):
                lines.read(sentence, scope)
    for meaning in [scope, *later_meanings(scope, fit)]:
        for sentence in sentences_of(statement.constraints):
            lines.read(sentence, meaning, is_strict=True)
    for sentence in sentences_of(f"{statement.legend}\n{statement.output}"):
        if is_guarantee(sentence):
            lines.read(sentence, scope)
    hinted = hinted_lines(story, scope, lines)
    lines.open += unread_kinds(statement.legend, [*lines.understood, *hinted])

    # An open line that is read after all must not be read into a rule that a sample breaks,
    # nor into a weaker one, nor without its middle.
    open_lines = list(dict.fromkeys(shorten(line, _MAX_LINE) for line in lines.open))
    misread = [
        each.text
        for each in parsed(open_lines)
        if any(map(each.violation, tests))
        or (each.is_understood and each.text not in lines.open)
        or is_on_one_way_journeys(each.text, scope)
    ]
    stated = [*lines.understood, *(line for line in open_lines if line not in misread)]
    caveats = [Caveat(line, is_quoted=True) for line in misread]
    if fit.is_guess:
        caveats.append(Caveat(_GUESSED_FORMAT))
    if not samples:
        caveats.append(Caveat(_UNCONFIRMED_FORMAT))
    if len(stated) + len(hinted) > MAX_LINES:
        raise InputError(f"has over {MAX_LINES} constraints; paste the statement alone")
    constraints = tuple(with_guesses(task.parse_constraints([*stated, *hinted]), len(stated)))
    return replace(problem, task=task, constraints=constraints, caveats=tuple(caveats))


def _read_prose(input: str, fit: FormatFit, scope: ProgramScope, lines: ConstraintLines) -> None:
    """Read each clause with the names that its own line, or the last one before it, has."""
    renamed: dict[str, str] = {}
    for number, sentence in enumerate(sentences_of(input)):
        own = [choice for step, choice in fit.choices if step == number and choice.section]
        if own:
            names = {field.name for each in own if each.section for field in each.section.fields}
            renamed |= {old: new for each in own for old, new in each.renamed.items()}
            near = tuple(field for field in scope.in_a_test if field.name in names)
            scope = replace(scope, renamed=dict(renamed), near=near)
        lines.read(sentence, scope, is_of_a_line=bool(own))
