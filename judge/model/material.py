"""What a problem is made from, when it is imported."""

from dataclasses import dataclass, field
from pathlib import Path

from judge.model.solution import Solution


@dataclass(frozen=True)
class Material:
    id: str
    statement: str
    origin: Path  # Messages about the statement name this file.
    references: tuple[Solution, ...] = ()  # The user trusts these, whatever they answer.
    # These are each library's solutions. Only one that passes the examples becomes a reference.
    offered: dict[str, list[Solution]] = field(default_factory=dict)
    starter: Solution | None = None  # It gives the signature, if nothing else does.

    @property
    def solutions(self) -> list[Solution]:
        offered = [solution for each in self.offered.values() for solution in each]
        return [*self.references, *offered, *filter(None, [self.starter])]
