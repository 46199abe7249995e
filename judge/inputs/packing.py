"""Joins tests into inputs that hold many, within the limits on their number and their totals."""

from collections.abc import Iterable, Iterator, Sequence

from judge.constraints.rules.tests import TotalWithin
from judge.inputs.domain import Domain
from judge.model.data import Input


class Packer:
    def __init__(self, domain: Domain, examples: Sequence[Input]) -> None:
        """If no line bounds the number of tests, an input holds no more than an example does."""
        self._task = domain.task
        self._totals = [rule for rule in domain.rules if isinstance(rule, TotalWithin)]
        in_examples = max((len(self._task.split(each)) for each in examples), default=1)
        stated = (rule.limit for rule in self._totals if rule.counts_tests)
        self.max_tests = min(stated, default=in_examples) if self._task.has_several_tests else 1

    def groups(self, tests: Iterable[Input], max_tests: int) -> Iterator[list[Input]]:
        """Yield the tests in order, in groups that each can be joined into a legal input."""
        group: list[Input] = []
        room = [rule.limit for rule in self._totals]
        for test in tests:
            variables = self._task.to_variables(test)
            shares = [rule.share_of(variables) for rule in self._totals]
            is_full = len(group) >= min(max_tests, self.max_tests)
            if group and (is_full or any(map(int.__gt__, shares, room))):
                yield group
                group, room = [], [rule.limit for rule in self._totals]
            group.append(test)
            room = list(map(int.__sub__, room, shares))
        if group:
            yield group

    def share_of_totals(self, test: Input) -> float:
        """Return how much the test takes of the total that it takes most of, as a fraction."""
        variables = self._task.to_variables(test)
        shares = (rule.share_of(variables) / max(rule.limit, 1) for rule in self._totals)
        return max(shares, default=0)
