"""Steers small inputs toward what is seldom seen: a rare answer, or a rare way through the code.

Each small input is described by its traits: the kind of its answer, and about how often each
branch ran. A few inputs are kept for each trait, and those of the rarest traits are varied most.
So are those with the least and the greatest answer so far.
"""

import math
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from random import Random

from judge.inputs.mutation import nudge
from judge.judging.batches import BATCH_SIZE
from judge.judging.trial import Trial
from judge.model.case import Case
from judge.model.data import Input, Value, magnitude
from judge.model.job import Job
from judge.model.text import Text
from judge.references.reference import Reference

_INPUT_S = 0.02  # An input that takes longer teaches too little for its time, and ends its batch.
_KEPT_PER_TRAIT = 4
_MAX_COUNT_BITS = 6  # Larger counts are all alike.
_MAX_SMALL_NUMBER = 2
_EXTREME_SHARE = 0.2
_INTEGER = re.compile(r"-?[0-9]{1,30}")
_MAX_MAGNITUDE = 1000  # A brute force is often slow on larger numbers.


class Guide:
    def __init__(self, answering: Reference | Trial, *others: Trial) -> None:
        """The first program gives the answers. All of them tell their branches."""
        self._programs = [answering, *others]
        self._domain, self._pool = answering.spec.domain, answering.pool
        self._times_seen = Counter[Hashable]()
        self._extremes: dict[int, tuple[float, Input]] = {}  # By the sign of what is sought.
        self._kept = defaultdict[Hashable, deque[Input]](lambda: deque(maxlen=_KEPT_PER_TRAIT))

    def learn(self, inputs: Sequence[Input], has_time: Callable[[], bool]) -> None:
        """Run the inputs, and keep each one under the rarest of its traits."""
        modest = [input for input in inputs if magnitude(input) <= _MAX_MAGNITUDE] or inputs
        for start in range(0, len(modest), BATCH_SIZE):
            if not has_time():
                return
            batch = [Case("", input) for input in modest[start : start + BATCH_SIZE]]
            (run,) = self._pool.execute([self._programs[0].job_within(batch, _INPUT_S)])
            answered = zip(batch, run.answers, strict=False)
            self.learn_from([Case("", case.input, answer) for case, answer in answered])

    def learn_from(self, answered: Sequence[Case]) -> None:
        """Do the same with cases whose answers are known."""
        cases = [case for case in answered if magnitude(case.input) <= _MAX_MAGNITUDE] or answered
        for case, traits in zip(cases, self._branches_on(cases), strict=True):
            answer = _tokens(case.expected) if self._domain.task.prints_answers else case.expected
            traits.append(_kind_of(answer))
            self._times_seen.update(traits)
            self._kept[min(traits, key=self._times_seen.__getitem__)].append(case.input)
            for sign in (1, -1) if type(answer) in (int, float) else ():
                if sign * answer >= self._extremes.get(sign, (-math.inf,))[0]:
                    self._extremes[sign] = sign * answer, case.input

    def variation(self, rng: Random) -> Input | None:
        """Return an input that is near to a rare one, which the caller must check."""
        if not self._kept:
            return None
        (trait,) = rng.choices(list(self._kept), [1 / self._times_seen[t] for t in self._kept])
        input = rng.choice(self._kept[trait])
        if self._extremes and rng.random() < _EXTREME_SHARE:
            _, input = self._extremes[rng.choice([1, 1, -1])]
        for _ in range(rng.choice([1, 1, 2, 3])):
            input = nudge(rng, self._domain, input)
        return input

    @cached_property
    def _counters(self) -> list[Callable[[Sequence[Case]], Job]]:
        """The builds that count branches. Many hunts end before they are needed."""
        programs = self._programs if self._domain.task.can_share_process else []
        return list(filter(None, (each.branch_counter(_INPUT_S) for each in programs)))

    def _branches_on(self, cases: Sequence[Case]) -> list[list[Hashable]]:
        traits: list[list[Hashable]] = [[] for _ in cases]
        jobs = [counter(cases) for counter in self._counters] if cases else []
        for number, run in enumerate(self._pool.execute(jobs)):
            for own, counts in zip(traits, run.answers, strict=False):
                own.extend((number, *branch) for branch in _branches(counts))
        return traits


def _tokens(output: Text) -> Value:
    """Return what a program printed as a function would return it: one value, or a list."""
    words = output.split() if isinstance(output, str) else []
    values = [int(word) if _INTEGER.fullmatch(word) else word for word in words]
    return values[0] if len(values) == 1 else values


def _kind_of(answer: Value) -> Hashable:
    """Return what sets the answer apart, such as being true, -1, empty or long."""
    if isinstance(answer, str) and answer.lower() in ("yes", "no"):
        return answer
    if isinstance(answer, list | str):
        return "length", len(answer).bit_length()
    if isinstance(answer, int) and abs(answer) > _MAX_SMALL_NUMBER:
        return "bits", answer.bit_length(), answer < 0
    if isinstance(answer, float):
        return "sign", answer < 0, answer > 0
    return "value", repr(answer)


def _branches(counts: list[int]) -> Iterator[tuple[int, int]]:
    """Yield each counter with its order of magnitude.

    Python's counters start at 1 and those of C++ at 0, so 0, 1 and 2 must each stand apart.
    """
    for counter, times in enumerate(counts):
        yield counter, min((times - 1).bit_length(), _MAX_COUNT_BITS) if times else -1
