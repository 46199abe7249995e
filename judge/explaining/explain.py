"""What follows every failure, whichever command found it."""

from dataclasses import dataclass, replace

from judge.explaining.crash_line import with_crash_line
from judge.judging.sanitizers import Sanitizers
from judge.judging.trial import Trial
from judge.model.options import ShowStep
from judge.model.result import Attempt, Result
from judge.model.verdict import Verdict
from judge.references.reference import Reference


@dataclass(frozen=True)
class Contender:
    """The solution that is judged, in both of its builds, and what it is compared with."""

    trial: Trial
    sanitizers: Sanitizers
    reference: Reference | None
    show_step: ShowStep


def explain(contender: Contender, result: Result, failure: Attempt, may_run: bool = True) -> Result:
    """Return the result as this failure decides it, with its cause, its line and any doubt.

    The search has shrunk it already, since only a shrunk failure shows whether it is in doubt.
    After Ctrl-C, `may_run` is false, and only what is known is said.
    """
    # A pass starts sooner without these.
    from judge.explaining.causes import causes_of
    from judge.explaining.questions import with_failure

    if may_run:
        failure = with_crash_line(contender.sanitizers.explained(failure), contender.trial)
    if may_run and failure.verdict is Verdict.RE:
        from judge.explaining.crash_values import with_variables  # It imports all the builders.

        failure = with_variables(failure, contender.trial)
    failure = replace(failure, causes=causes_of(failure, contender.trial.spec.problem))
    result = with_failure(result, failure, contender.trial.spec, contender.reference)
    notes = tuple(dict.fromkeys((*result.notes, *failure.run.notes)))
    return replace(result, failures=(failure, *result.failures[1:]), notes=notes)
