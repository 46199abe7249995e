"""`judge run`: judges each target, and yields its result as soon as it is known."""

from collections.abc import Callable, Generator
from concurrent import futures
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from judge.explaining.explain import Contender
from judge.judging.harness import Harness, open_harness
from judge.judging.sanitizers import prepare
from judge.judging.session import Session
from judge.model.errors import InputError, JudgeError, describe_exception
from judge.model.language import CompileError
from judge.model.limits import MAX_JOBS
from judge.model.options import Options, ShowStep, show_nothing
from judge.model.problem import Problem
from judge.model.result import Attempt, Result
from judge.model.verdict import Verdict
from judge.running.pools import Pool
from judge.search.evaluation import Evaluation
from judge.search.samples_first import ShowSamples, run_samples
from judge.search.suite import Suite
from judge.workspace.targets import Target
from judge.workspace.workspace import Workspace

MANY_SOLUTIONS = 40  # More than this are judged several at once, and reported in brief.

ShowTargetStep: TypeAlias = Callable[[Target, str], None]
# By problem id. A problem whose suite could not be set up has the error in its place.
Suites: TypeAlias = dict[str, Suite | JudgeError]
# This is `run`, or a function that takes the same arguments and goes further with each target.
Runner: TypeAlias = Callable[..., Generator[Result, None, None]]


@dataclass(frozen=True)
class Judged:
    """A result, and for a solution that ran, what a command needs to measure it further."""

    result: Result
    contender: Contender | None = None
    suite: Suite | None = None


def run(
    workspace: Workspace,
    targets: list[Target],
    options: Options,
    show_step: ShowTargetStep = show_nothing,
    session: Session | None = None,
    show_samples: ShowSamples | None = None,
) -> Generator[Result, None, None]:
    """Yield the results. Those of many solutions come in the order in which they are finished."""
    with open_harness(workspace, options, targets, session=session) as harness:
        suites, pool = load_suites(harness, targets), harness.pool

        def result_of(target: Target) -> Result:
            show = partial(show_step, target)
            return judge_target(harness, target, suites, show, show_samples, bool(session)).result

        results = (result_of(target) for target in targets)
        if pool.size > 1 and len(targets) > (1 if options.scheduler else MANY_SOLUTIONS):
            results = _in_parallel(result_of, targets, pool)
        with closing(results):
            for result in results:
                yield harness.announce(result)


def _in_parallel(
    result_of: Callable[[Target], Result], targets: list[Target], pool: Pool
) -> Generator[Result, None, None]:
    """Judge several solutions at once, each on a thread that mostly waits for its runs."""
    threads = min(pool.size, len(targets), MAX_JOBS)
    pool.width = pool.size // threads
    with futures.ThreadPoolExecutor(threads) as executor:
        try:
            for future in futures.as_completed(executor.submit(result_of, t) for t in targets):
                yield future.result()
        except BaseException:  # Ctrl-C, or the caller wants no more results.
            executor.shutdown(wait=False, cancel_futures=True)
            pool.interrupt()
            raise


def load_suites(harness: Harness, targets: list[Target]) -> Suites:
    """Read all the case files before any solution runs, so that bad input is refused at once."""
    problems = {target.problem.id: target.problem for target in targets if target.problem}
    if (harness.options.cases or harness.options.inputs) and len(problems) > 1:
        option = "--cases" if harness.options.cases else "--input"
        raise InputError(
            f"{option} is for one problem, not {' and '.join(problems)}; name a target"
        )
    return {problem.id: load_suite(harness, problem) for problem in problems.values()}


def load_suite(harness: Harness, problem: Problem) -> Suite | JudgeError:
    try:
        return Suite(harness, problem)
    except JudgeError as error:
        return error


def judge_target(
    harness: Harness,
    target: Target,
    suites: Suites,
    show_step: ShowStep,
    show_samples: ShowSamples | None = None,
    is_watching: bool = False,
) -> Judged:
    """Judge one target. A fault of the judge becomes its JE, and does not stop the others."""
    if target.problem is None:
        return Judged(harness.result(target, Verdict.CE, target.error))
    suite = suites[target.problem.id]
    if isinstance(suite, JudgeError):
        return Judged(harness.result(target, Verdict.JE, str(suite)))
    show_step("compiling")
    try:
        trial, await_sanitizers = prepare(harness, target.solution, suite.spec, bool(show_samples))
        suite = suite.for_solution(target.solution)
        samples: list[Attempt] = []
        if show_samples:
            with suppress(Exception):  # The evaluation will meet it again, and report it.
                samples = run_samples(trial, suite, show_samples, is_watching)
                if all(each.verdict is Verdict.AC for each in samples):
                    show_step("generating inputs")
                    _ = suite.generated  # The sanitized build goes on meanwhile.
        contender = Contender(trial, await_sanitizers(), suite.reference, show_step)
    except CompileError as error:
        result = harness.result(target, Verdict.CE, str(error))
        result = replace(result, dependencies=error.dependencies)
        return Judged(harness.unless_tools_are_broken(result))
    except JudgeError as error:
        return Judged(harness.result(target, Verdict.JE, str(error)))

    result = harness.result(target, Verdict.AC)
    try:
        result = Evaluation(contender, suite, samples).complete(result)
    except Exception as error:
        result = as_judge_failure(result, error)
    result = replace(result, dependencies=trial.program.dependencies | suite.spec.dependencies)
    result = harness.unless_tools_are_broken(result)
    has_run = result.verdict not in (Verdict.CE, Verdict.JE)
    return Judged(result, contender, suite) if has_run else Judged(result)


def as_judge_failure(result: Result, error: Exception) -> Result:
    """Return the result to report if the judge itself raised the error."""
    message = f"the judge failed: {describe_exception(error)}"
    return replace(result, verdict=Verdict.JE, message=message, failures=())


def in_target_order(results: list[Result], targets: list[Target]) -> list[Result]:
    positions = {id(target.solution): index for index, target in enumerate(targets)}
    return sorted(results, key=lambda result: positions[id(result.solution)])
