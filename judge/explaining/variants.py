"""Prepares variants of a solution: one that marks the lines it runs, and one for each edit.

A compiled language gets all its edits in one build, with a choice in the place of each step. The
options that do not compile are left out of the next try.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TypeAlias

from tree_sitter import Node

from judge.explaining.code import STATEMENTS, Code, line_of
from judge.explaining.edits import Edit
from judge.judging.trial import Trial
from judge.languages.tool_process import ERROR_SIGN
from judge.model.errors import JudgeError
from judge.model.language import CompileError
from judge.model.solution import Solution

_MAX_COMPILATIONS = 5
_CAREFUL = 3  # After this many tries, an error costs its step all of its options.
_ERROR = re.compile(rf"(?i)solution\.\w+:(\d+){ERROR_SIGN}")

_Options: TypeAlias = dict[Node, dict[str, str]]  # Each step has the code for each test.


class Variants:
    def __init__(self, code: Code, trial: Trial) -> None:
        self._code, self._syntax, self._trial = code, code.syntax, trial
        self._starts = [step.start_byte for step in code.steps]
        self._shared: Trial | None = None
        self._numbers: dict[Edit, int] = {}  # These edits are in the shared build.

    def marked(self) -> Trial | None:
        """Return the trial that tells its lines, or None if that does not compile."""
        code, steps = self._code, self._code.steps
        marks = {step: self._syntax.mark.format(line_of(step)) for step in steps}
        if self._syntax.choices:
            return self.with_tests({step: [marks[step]] for step in steps})
        forms = ("({} or ({}))", "{}; {}")
        changes = [
            (step, forms[step.type in STATEMENTS].format(marks[step], code.text(step)))
            for step in steps
            if step.end_byte > self._helpers_at
        ]
        return self._prepared(self._with_helpers(changes))

    def with_tests(self, tests: dict[Node, list[str]]) -> Trial | None:
        """Return the trial that makes these tests, all of which are false, before each step."""
        text = self._code.text
        built = self._built({step: dict.fromkeys(tests[step], text(step)) for step in tests})
        return built and _choosing(built, 0)

    def needs_own_build(self, edit: Edit) -> bool:
        return self._syntax.choices is not None and self._step_of(edit) is None

    def share_a_build(self, edits: Sequence[Edit]) -> Trial | None:
        """Compile the edits together, and return the trial in which none of them is chosen."""
        assert self._syntax.choices
        options: _Options = {}
        tests, between = {}, self._code.between
        for number, edit in enumerate(edits, 1):
            if step := self._step_of(edit):
                before, after = (
                    between(step.start_byte, edit.start),
                    between(edit.end, step.end_byte),
                )
                test = self._syntax.choices.is_chosen.format(number)
                options.setdefault(step, {})[test] = before + edit.text + after
                tests[test] = edit, number
        self._shared = self._built(options)
        self._numbers = dict(tests[test] for kept in options.values() for test in kept)
        return self._shared and _choosing(self._shared, 0)

    def trial_with(self, edit: Edit) -> Trial | None:
        """Return None if the edit does not compile."""
        if self._syntax.choices is None or self.needs_own_build(edit):
            return self._prepared(self.solution_with(edit))
        if self._shared and edit in self._numbers:
            return _choosing(self._shared, self._numbers[edit])
        return None

    def solution_with(self, edit: Edit) -> Solution:
        text = self._code.replaced([(edit.start, edit.end, edit.text)])
        return self._code.solution.edited(text.encode())

    def _step_of(self, edit: Edit) -> Node | None:
        index = bisect_right(self._starts, edit.start) - 1
        is_inside = index >= 0 and edit.end <= self._code.steps[index].end_byte
        is_a_type = self._syntax.wider and edit.text == self._syntax.wider.wide
        return self._code.steps[index] if is_inside and not is_a_type else None

    def _built(self, options: _Options) -> Trial | None:
        """Compile the options, and remove from them those that the compiler refuses."""
        for tries in range(_MAX_COMPILATIONS):
            steps = [step for step in self._code.steps if options.get(step)]
            solution = self._with_helpers(
                [(s, "".join(self._choice(s, options[s]))) for s in steps]
            )
            try:
                return self._trial.of_another(solution)
            except JudgeError:
                return None
            except CompileError as error:
                if not _drop_refused(error.output, solution, steps, options, tries >= _CAREFUL):
                    return None
        return None

    def _choice(self, step: Node, options: dict[str, str]) -> Iterator[str]:
        """Each option begins a line with its name, so that an error tells whose it is."""
        choices = self._syntax.choices
        assert choices
        type = self._code.type_of(step)
        form = choices.initializer if type else choices.expression
        form = choices.statement if step.type in STATEMENTS else form
        yield form.opening.format(type=type)
        for test, code in options.items():
            option = form.option.format(test=test, code=code, type=type)
            yield f"\n/*{step.start_byte} {test}*/ {option}"
        yield f"\n/*{step.start_byte} */ {form.closing.format(code=self._code.text(step))}"

    @cached_property
    def _helpers_at(self) -> int:
        kind = self._syntax.helpers_follow
        first = next((node for node in self._code.root.children if node.type == kind), None)
        return first.end_byte if first else 0

    def _with_helpers(self, changes: list[tuple[Node, str]]) -> Solution:
        spans = [(step.start_byte, step.end_byte, text) for step, text in changes]
        spans.append((self._helpers_at, self._helpers_at, self._syntax.helpers))
        return self._code.solution.edited(self._code.replaced(sorted(spans)).encode())

    def _prepared(self, solution: Solution) -> Trial | None:
        with suppress(CompileError, JudgeError):
            return self._trial.of_another(solution)
        return None


def _drop_refused(
    output: str, built: Solution, steps: list[Node], options: _Options, is_hasty: bool
) -> bool:
    """Remove the option at or above each error, and return whether there was any.

    An error in a step's original code mostly follows from another. If not, the whole step goes.
    """
    by_start, blamed = {step.start_byte: step for step in steps}, []
    for number in set(map(int, _ERROR.findall(output))):
        names = (re.match(r"/\*(\d+) (.*?)\*/", line) for line in reversed(built.lines[:number]))
        if name := next(filter(None, names), None):
            blamed.append((options[by_start[int(name[1])]], name[2]))
    for of_the_step, test in blamed:
        of_the_step.pop(test, None)
        if is_hasty or not any(test for _, test in blamed):
            of_the_step.clear()
    return bool(blamed)


def _choosing(trial: Trial, number: int) -> Trial:
    launch = trial.program.launch
    assert launch
    launch = replace(launch, environment=launch.environment | {"JUDGE_EDIT": str(number)})
    return replace(trial, program=replace(trial.program, launch=launch))
