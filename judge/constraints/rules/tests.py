"""Rules that only a program's input has: on all of its tests, and on some kinds of query."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

from judge.constraints.rules.spelling import spelled
from judge.model.constraints import InputEditor, Rule
from judge.model.data import Input
from judge.model.restrictions import Restrictions
from judge.model.terms import UNDEFINED, Constant, Term


@dataclass(frozen=True)
class TotalWithin(Rule):
    """The term's sum over the tests is at most the limit. The sum of 1 is their number."""

    term: Term
    limit: int

    def __str__(self) -> str:
        return f"total({spelled(self.term)}) <= {self.limit}"

    @property
    def counts_tests(self) -> bool:
        return self.term == Constant(1)

    def share_of(self, test: Input) -> int:
        try:
            return int(self.term.evaluate(test, {}))
        except UNDEFINED:
            return 0

    def joint_violation(self, tests: Sequence[Input]) -> str | None:
        total = sum(map(self.share_of, tests))
        if total <= self.limit:
            return None
        return f"there are {total:,} tests" if self.counts_tests else f"the total is {total:,}"


@dataclass(frozen=True)
class InQueries(Rule):
    """The rule holds for the queries of these kinds. All queries are built as if it held."""

    rule: Rule
    kinds_variable: str
    kinds: tuple[str, ...]
    fields: tuple[str, ...]

    def __str__(self) -> str:
        return str(self.rule)

    def violations(self, input: Input) -> Iterator[str]:
        if next(self.rule.violations(input), None) is None:
            return iter(())
        is_meant = [str(kind) in self.kinds for kind in input[self.kinds_variable]]
        meant = {name: list(compress(input[name], is_meant)) for name in self.fields}
        return self.rule.violations(input | meant)

    def repair(self, editor: InputEditor) -> None:
        self.rule.repair(editor)

    def narrow(self, restrictions: Restrictions) -> None:
        self.rule.narrow(restrictions)
