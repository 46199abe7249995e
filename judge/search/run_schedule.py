"""The schedule of `run`: rounds of small inputs, and then the large ones."""

from collections.abc import Sequence
from itertools import islice, takewhile

from judge.explaining.explain import Contender
from judge.inputs.shapes import Size
from judge.judging.batches import BATCH_SIZE
from judge.judging.sanitizers import STAGE_CPU_S
from judge.model.case import Case
from judge.search.schedule import Batch, Schedule
from judge.search.search import Search
from judge.search.sources.request import Request
from judge.search.suite import Stage, Suite

SHRINKING_S = 10.0

# These hold unless a number of small inputs was asked for. A typical run needs half of the time,
# so only with a slow solution or reference does the number depend on the machine.
_FURTHER_ROUNDS = 4
_SMALL_INPUTS_S = 2.5
_MIN_SMALL_INPUTS, _MAX_SMALL_INPUTS_S = 25, 5.0  # Past both, even a round that has begun ends.

_FURTHER_BATCH_SIZE = 500
_FURTHER_SANITIZED_S = 0.5
_FULL_SIZE_VALUES, _FULL_SIZE_S = 700_000, 2.0  # Past either, smaller inputs stand in.
_MAX_SET_ASIDE = 10  # After this many failures that may be the input's fault, small inputs end.


class RunSchedule(Schedule):
    is_finite = True

    def __init__(self, contender: Contender, suite: Suite) -> None:
        self._spec, self._show_step = contender.trial.spec, contender.show_step
        self.search = Search(contender, 0 if suite.options.wants_only_the_verdict else SHRINKING_S)
        self._suite, self._findings = suite, self.search.findings
        self._asked = suite.options.generated
        self.small_count = self._total = 0
        self._passed: list[Case] = []

    def run_small_inputs(self) -> None:
        first = self._suite.generated
        self._run_round(first.cases, BATCH_SIZE, STAGE_CPU_S)
        if first.error and not self._findings.certain:
            raise first.error
        rounds = islice(self._suite.further_stages(), None if self._asked else _FURTHER_ROUNDS)
        sanitized_s = _FURTHER_SANITIZED_S if self._spec.task.can_share_process else 0
        done = [first]
        while self._wants_a_round_after(done) and (stage := next(rounds, None)):
            room = self._asked - self._total if self._asked else None
            self._run_round(stage.cases[:room], _FURTHER_BATCH_SIZE, sanitized_s)
            done.append(stage)

    def _wants_a_round_after(self, done: list[Stage]) -> bool:
        findings = self._findings
        if findings.certain or not self.goes_on(()):
            return False
        if findings.doubtful and not self._spec.doubts.leaves_room_for_certainty:
            return False
        if self._asked:
            return self._total < self._asked
        spent_s = self.search.cpu_s + sum(stage.cpu_s for stage in done)
        return spent_s * (1 + _FURTHER_BATCH_SIZE / max(self._total, 1)) < _SMALL_INPUTS_S

    def _run_round(self, cases: list[Case], batch_size: int, sanitized_s: float) -> None:
        """The references have been consulted on the `cases`."""
        spec, self._passed = self._spec, []
        self._total += len(cases)
        if spec.has_open_lines:
            cases = sorted(cases, key=lambda case: spec.doubts.legality(case.input))
        if spec.task.can_share_process:
            self.batches = (
                Batch(Size.SMALL, cases[start : start + batch_size], is_answered=True)
                for start in range(0, len(cases), batch_size)
            )
            self.search.run(self)
        else:
            self.search.run_each(cases, self)
        if sanitized_s and not self._findings.certain:
            self.search.sanitize(self._passed, sanitized_s)

    def run_large_inputs(self, seed: int) -> None:
        from judge.search.hacking import hack  # These import all the builders.
        from judge.search.sources.registry import Sources

        if self._findings.doubtful and self._spec.has_open_lines:  # None is plainly legal.
            return
        large = self.search.large
        request = Request(
            self._spec, room=_FULL_SIZE_VALUES, has_time=lambda: large.cpu_s < _FULL_SIZE_S
        )
        planned = large.answered_ahead(Sources(request).large_inputs_of_a_run(seed))
        self.search.run_large(takewhile(lambda _: not large.is_out_of_time, planned))
        if not self._findings.best:
            hack(self.search)

    def goes_on(self, under_way: Sequence[Batch]) -> bool:
        has_enough = not self._asked and self.small_count >= _MIN_SMALL_INPUTS
        if has_enough and self.search.cpu_s > _MAX_SMALL_INPUTS_S:
            return False
        return len(self._findings.doubtful) + self._findings.excused < _MAX_SET_ASIDE

    def count(self, batch: Batch, passed: list[Case], failed: list[Case]) -> None:
        self.small_count += len(passed) + len(failed)
        self._passed += passed
        self._show_step(f"generated input {self.small_count}/{self._total}")
