"""A function whose answer must equal its argument: a deep copy, or a round trip through a codec."""

import re
from dataclasses import dataclass, replace

from judge.model.data import Input, Value
from judge.model.display import show_around_difference
from judge.model.job import Probe, Program
from judge.model.language import Language
from judge.model.solution import Solution
from judge.model.text import Text
from judge.tasks.shaped import ShapedTask


@dataclass(frozen=True)
class ReproductionTask(ShapedTask):
    def prepare(self, language: Language, solution: Solution, probe: Probe | None) -> Program:
        program = super().prepare(language, solution, probe)
        rebuilds_nodes = self.signature.inverse and self.signature.returns.node_noun
        if rebuilds_nodes and (not probe or probe.keeps_answers):
            return replace(program, decode=self._decode_rebuilt)
        return program

    def _decode_rebuilt(self, input: Text, written: Value) -> Value:
        """A codec may leave a node's value as its digits, since LeetCode prints both alike."""
        answer = self._decode(input, written)
        return list(map(_as_number, answer)) if isinstance(answer, list) else answer

    def answer_fault(self, input: Input, answer: Value) -> str | None:
        """The input tells the right answer, so this needs no reference."""
        returns, (name,) = self.signature.returns, self.parameters
        if returns.type_mismatch(answer):
            return super().answer_fault(input, answer)
        due, got = returns.canonical(input[name]), returns.canonical(answer)
        if due == got:
            return None
        due_text, got_text = show_around_difference(due, got, 20)
        difference = returns.difference(due, got) or f"it has {got_text}, not {due_text}"
        return f"the answer differs from {name}: {difference}"


def _as_number(item: Value) -> Value:
    is_digits = isinstance(item, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,18}", item)
    return int(item) if is_digits else item
