"""Runs a problem's input validators on its stored cases, for `judge check`."""

from collections.abc import Iterator, Sequence

from judge.authoring.finding import Finding, Weight
from judge.judging.spec import ProblemSpec
from judge.model.display import count
from judge.model.errors import JudgeError
from judge.model.input_validator import InputValidator
from judge.model.options import ShowStep
from judge.model.problem import Case
from judge.workspace.plugins import flatten

_MAX_REJECTIONS = 20  # So many are listed for each validator.


def validator_findings(
    spec: ProblemSpec, cases: Sequence[Case], show_step: ShowStep
) -> Iterator[Finding]:
    """Yield what each validator says of the cases, or nothing if the problem has none."""
    for validator in flatten(spec.hooks.judge_input_validators(problem=spec.problem)):
        try:
            rejections = list(_rejections(validator, spec, cases, show_step))
        except JudgeError as error:
            yield Finding("cases", f"not validated, since {error}", Weight.DOUBT)
            continue
        if not rejections:
            yield Finding("cases", f"{validator.name} accepts {count(len(cases), 'stored case')}")
        if more := len(rejections[_MAX_REJECTIONS:]):
            rejections[_MAX_REJECTIONS:] = [count(more, "more case")]
        for text in rejections:
            yield Finding("cases", f"{validator.name} rejects {text}", Weight.FAULT)


def _rejections(
    validator: InputValidator, spec: ProblemSpec, cases: Sequence[Case], show_step: ShowStep
) -> Iterator[str]:
    for number, case in enumerate(cases, 1):
        show_step(f"{validator.name}: case {number}/{len(cases)}: {case.name}")
        if violation := validator.violation(spec.task.encode(case.input), case):
            yield f"'{case.name}': {violation}"
