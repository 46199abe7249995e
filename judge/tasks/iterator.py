"""A class that is built from the input, and asked for `next` for as long as `hasNext` is true."""

from dataclasses import dataclass

from judge.model.signature import ClassSignature, Signature
from judge.tasks.shaped import ShapedTask
from judge.values.booleans import BOOL
from judge.values.nothing import NOTHING


@dataclass(frozen=True)
class IteratorTask(ShapedTask):
    @property
    def entry_name(self) -> str:
        return f"class {self.signature.name}"

    @property
    def interface(self) -> ClassSignature:
        constructor = Signature(self.signature.name, self.parameters, NOTHING)
        item_type = self.signature.returns.element
        methods = Signature("hasNext", {}, BOOL), Signature("next", {}, item_type)
        return ClassSignature(constructor, methods, is_iterator=True)
