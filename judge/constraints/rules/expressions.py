"""Arithmetic on integers, as an infix string or a list of postfix tokens.

An expression is valid only if it divides by no zero, and each result on the way fits in 32 bits.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from judge.constraints.rules.spelling import call, literal, spelled
from judge.model.constraints import InputEditor, Rule
from judge.model.data import Input
from judge.model.display import show
from judge.model.restrictions import Restrictions
from judge.model.terms import Part

OPERATORS = "+-*/"

_PRECEDENCE = {"(": 0, "+": 1, "-": 1, "*": 2, "/": 2}
_MAX_RESULT = 2**31 - 1
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,9}")
_MAX_TERM = 10**6  # A built product stays below this, so that long sums of them fit.


@dataclass(frozen=True)
class Postfix(Rule):
    part: Part

    def __str__(self) -> str:
        return call("postfix", spelled(self.part))

    def violations(self, input: Input) -> Iterator[str]:
        if not all(map(_is_valid_postfix, self.part.values(input))):
            yield "it is not a valid expression"

    def repair(self, editor: InputEditor) -> None:
        for address, tokens in self.part.cells(editor.input):
            if not _is_valid_postfix(tokens):
                editor.put(self.part, address, _random_postfix(tokens, editor.rng))

    def narrow(self, restrictions: Restrictions) -> None:
        restrictions.decide(self.part.items)


@dataclass(frozen=True)
class Infix(Rule):
    part: Part
    symbols: str  # These are the operators, and perhaps the parentheses and the space.
    has_signs: bool = False  # A minus may open the expression, or follow a parenthesis.

    def __str__(self) -> str:
        signs = ["signs=true"] if self.has_signs else []
        return call("infix", spelled(self.part), literal(self.symbols), *signs)

    def violations(self, input: Input) -> Iterator[str]:
        for text in self.part.values(input):
            if not self._is_valid(text):
                yield f"{self.part} is {show(text, 40)}"

    def repair(self, editor: InputEditor) -> None:
        for address, text in self.part.cells(editor.input):
            if not self._is_valid(text):
                editor.put(self.part, address, self._random(len(text), editor.rng))

    def narrow(self, restrictions: Restrictions) -> None:
        restrictions.decide(self.part)

    def _is_valid(self, text: str) -> bool:
        if not set(text) <= set(self.symbols + "0123456789"):
            return False
        if self.has_signs:
            text = re.sub(r"(^|\() *-", r"\1 0-", text)
        tokens = re.findall("[0-9]+|[^ ]", text)
        outline = "".join("n" if token.isdigit() else token for token in tokens)
        if not re.fullmatch(r"\(*+n\)*+(?:[-+*/]\(*+n\)*+)*+", outline):
            return False
        return _is_valid_postfix(_as_postfix(tokens))

    def _random(self, length: int, rng: Random) -> str:
        """Return an expression of at most this length, which is nearly always valid."""
        sums = [each for each in "+-" if each in self.symbols]
        nesting = rng.choice([0, 0.2, 0.5, 0.9]) if "(" in self.symbols else 0
        pieces: list[str] = []
        depth = 0
        while True:
            piece = rng.choice(sums) if pieces and sums else ""
            may_have_sign = self.has_signs and not pieces
            while True:
                if may_have_sign and rng.random() < 0.3:
                    piece += "-"
                if rng.random() >= nesting / 2:
                    break
                piece, may_have_sign = piece + "(", self.has_signs
            piece += self._random_product(rng)
            if " " in self.symbols and rng.random() < 0.2:
                piece = rng.choice([f" {piece}", f"{piece} "])
            new_depth = depth + piece.count("(")
            while new_depth and rng.random() < (1 - nesting) / 2:
                piece, new_depth = piece + ")", new_depth - 1
            if len(piece) + new_depth > length or (pieces and not sums):
                return "".join(pieces) + ")" * depth or str(rng.randrange(10))
            pieces.append(piece)
            length, depth = length - len(piece), new_depth

    def _random_product(self, rng: Random) -> str:
        factors = [each for each in "*/" if each in self.symbols]
        bound = rng.randrange(rng.choice([10, 10, 100]))
        text = str(bound)
        while factors and bound < _MAX_TERM // 10 and rng.random() < 0.4:
            operator = rng.choice(factors)
            number = rng.randint(1 if operator == "/" else 0, 9)
            text, bound = f"{text}{operator}{number}", bound * number if operator == "*" else bound
        return text


def _as_postfix(tokens: list[str]) -> Iterator[str]:
    """Reorder the tokens by the shunting-yard method. A parenthesis with no partner stays in."""
    waiting: list[str] = []
    for token in tokens:
        if token == ")":
            while waiting and waiting[-1] != "(":
                yield waiting.pop()
            if not waiting:
                yield token
            del waiting[-1:]
        elif token in _PRECEDENCE:
            while token != "(" and waiting and _PRECEDENCE[waiting[-1]] >= _PRECEDENCE[token]:
                yield waiting.pop()
            waiting.append(token)
        else:
            yield token
    yield from reversed(waiting)


def _is_valid_postfix(tokens: Iterable[str]) -> bool:
    stack: list[int] = []
    for token in tokens:
        if _NUMBER.fullmatch(token):
            result: int | None = int(token)
        elif token in list(OPERATORS) and len(stack) > 1:
            right = stack.pop()
            result = _result(stack.pop(), token, right)
        else:
            return False
        if result is None or abs(result) > _MAX_RESULT:
            return False
        stack.append(result)
    return len(stack) == 1


def _result(left: int, operator: str, right: int) -> int | None:
    """Return None for a division by zero. A quotient is rounded toward zero."""
    if operator == "/":
        return int(left / right) if right else None
    return {"+": left + right, "-": left - right, "*": left * right}[operator]


def _random_postfix(old_tokens: list[str], rng: Random) -> list[str]:
    """Return an expression that is about as long, with the numbers of the old one if it has any."""
    numbers = [int(token) for token in old_tokens if _NUMBER.fullmatch(token)] or [*range(10)]
    numbers_left, eagerness = (len(old_tokens) + 1) // 2, rng.choice([0.1, 0.5, 0.5, 1])
    tokens: list[str] = []
    stack: list[int] = []
    while numbers_left or len(stack) > 1:
        if numbers_left and (len(stack) < 2 or rng.random() > eagerness):
            stack.append(rng.choice(numbers))
            tokens.append(str(stack[-1]))
            numbers_left -= 1
            continue
        right, left = stack.pop(), stack.pop()
        results = {operator: _result(left, operator, right) for operator in OPERATORS}
        fitting = {op: r for op, r in results.items() if r is not None and abs(r) <= _MAX_RESULT}
        operator = rng.choice(list(fitting) or ["+"])
        stack.append(fitting.get(operator, 0))
        tokens.append(operator)
    return tokens
