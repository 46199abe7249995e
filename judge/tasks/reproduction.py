"""A function whose answer must equal its argument: a deep copy, or a round trip through a codec."""

from dataclasses import dataclass

from judge.model.data import Input, Value
from judge.model.display import show_around_difference
from judge.tasks.shaped import ShapedTask


@dataclass(frozen=True)
class ReproductionTask(ShapedTask):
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
