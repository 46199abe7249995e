"""`judge debug`: finds the input to open, and the debugger for it."""

from dataclasses import dataclass

from judge.judging.harness import open_harness
from judge.model.case import Case
from judge.model.debugger import Debugger, Exercise
from judge.model.errors import InputError, JudgeError
from judge.model.options import Options, ShowStep
from judge.model.result import Result
from judge.model.text import read_text
from judge.search.run import judge_target, load_suites
from judge.workspace.targets import Target
from judge.workspace.workspace import Workspace


@dataclass(frozen=True)
class DebugSession:
    debugger: Debugger
    exercise: Exercise | None  # This is None if no input fails.
    result: Result | None = None  # With `--input`, nothing is judged.


def session_for(
    workspace: Workspace, target: Target, options: Options, show_step: ShowStep
) -> DebugSession:
    solution, problem = target.solution, target.problem
    language = workspace.languages.of(solution.path)
    if problem is None or language is None:
        raise InputError(target.error, solution.path)
    if len(options.inputs) > 1:
        raise InputError("only one input can be opened; give --input once")
    if language.missing:
        raise JudgeError(language.missing)
    if (debugger := language.debugger()) is None:
        fault = f"there is no debugger for {language.title}"
        raise InputError(f"{fault}; `judge run --input` shows every print", solution.path)
    with open_harness(workspace, options, [target]) as harness:
        task, result = harness.spec(problem).task, None
        if not task.needs_answers:
            raise InputError("an interactive solution cannot be debugged; a run shows its dialogue")
        if options.inputs:
            cases = [case for case in harness.stored_cases(problem) if isinstance(case, Case)][-1:]
        else:
            result = judge_target(harness, target, load_suites(harness, [target]), show_step).result
            cases = [
                case for each in result.failures[:1] for case in (each.case, each.after) if case
            ]
        inputs = [read_text(task.encode(case.input)) for case in cases]
    exercise = Exercise(solution, task.interface, *inputs) if inputs else None
    return DebugSession(debugger, exercise, result)
