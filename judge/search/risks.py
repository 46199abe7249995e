"""Notes what may keep a solution that passes here from passing on the site."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from judge.judging.trial import Trial
from judge.model.errors import JudgeError
from judge.model.language import CompileError
from judge.model.result import Attempt
from judge.model.site import Site
from judge.model.verdict import Verdict
from judge.references.reference import Reference

_SLOWER_FACTOR = 5
_MIN_SLOW_S = 0.1
_MIN_REFERENCE_S = 0.002


class Risks:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._slowest: tuple[float, str] = (0.0, "")
        self._of_long = ""

    def notes(self) -> Iterator[str]:
        return filter(None, [self._slowest[1], self._of_long])

    def compare(self, passed: Attempt, reference: Reference, reference_s: float) -> None:
        """Learn how long the reference took on a large input. Its language may be a slower one."""
        own_s = passed.run.cpu_s
        handicap = reference.language.imported_limits.cpu_s
        handicap /= self._trial.language.imported_limits.cpu_s
        is_slower = handicap * own_s > _SLOWER_FACTOR * max(reference_s, _MIN_REFERENCE_S)
        if handicap >= 1 and is_slower and own_s > max(_MIN_SLOW_S, self._slowest[0]):
            note = (
                f"it is many times slower than it need be, and the site may time it out: "
                f"{own_s:.2f} s on '{passed.case.name}', where {reference.name} takes "
                f"{reference_s:.2f} s"
            )
            self._slowest = own_s, note

    def try_narrow_long(self, passed: Attempt) -> None:
        """Run a large input that passed again, as the site's system would."""
        if self._of_long or not (narrow := self._with_narrow_long):
            return
        attempt = narrow.attempt(passed.case)
        if attempt.verdict is Verdict.RE or (
            attempt.run.answers and attempt.run.answers != passed.run.answers
        ):
            self._of_long = (
                f"it fails on '{passed.case.name}' where long has 32 bits, as on Codeforces; "
                "write long long"
            )

    @cached_property
    def _with_narrow_long(self) -> Trial | None:
        trial = self._trial
        may_be_windows = trial.spec.problem.site in (None, Site.CODEFORCES)
        if may_be_windows and (changed := trial.language.with_32_bit_long(trial.solution)):
            with suppress(CompileError, JudgeError):
                return trial.of_another(changed)
        return None
