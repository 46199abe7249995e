"""Recipes and generated inputs for Word Search II."""

from __future__ import annotations

from collections.abc import Callable
from itertools import cycle, product
from random import Random
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

from judge import hookimpl

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

Input = dict[str, Any]
Cell = tuple[int, int]

SIDE = 12
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
PAIRS = ["".join(pair) for pair in product(ascii_lowercase, repeat=2)]


@hookimpl
def judge_recipes() -> dict[str, Callable[..., Input]]:
    recipes = (one_letter, bordered, checkerboard, few_letters, planted)
    return {recipe.__name__: recipe for recipe in recipes}


def one_letter(rng: Random, stem: int = 0) -> Input:
    """All `a`. The words are the stem and any letter, or without a stem every run of `a`."""
    words = ["a" * stem + letter for letter in ascii_lowercase]
    return disguised(rng, ["a" * SIDE] * SIDE, words if stem else ["a" * n for n in range(1, 11)])


def bordered(rng: Random, reverse: bool = False) -> Input:
    """`a` inside a border of the other letters, so that counting letters rules out no word."""
    border, edges = cycle(ascii_lowercase[1:]), (0, SIDE - 1)
    rows = [
        "".join(next(border) if r in edges or c in edges else "a" for c in range(SIDE))
        for r in range(SIDE)
    ]
    words = ["a" * 8 + pair for pair in PAIRS]
    return disguised(rng, rows, [word[::-1] for word in words] if reverse else words)


def checkerboard(rng: Random) -> Input:
    rows = ["ab" * (SIDE // 2), "ba" * (SIDE // 2)] * (SIDE // 2)
    return disguised(rng, rows, ["abababab" + pair for pair in PAIRS])


def few_letters(rng: Random, letters: int, words: int) -> Input:
    alphabet = ascii_lowercase[:letters]
    rows = ["".join(rng.choices(alphabet, k=SIDE)) for _ in range(SIDE)]
    numbers = rng.sample(range(letters**10), words)
    spelt = ["".join(alphabet[n // letters**i % letters] for i in range(10)) for n in numbers]
    return disguised(rng, rows, spelt)


def planted(rng: Random, words: int, rows: int = SIDE, columns: int = SIDE) -> Input:
    """Letters are spread evenly, but one is in the last cell alone. The last word ends there."""
    *common, rare = rng.sample(ascii_lowercase, 26)
    letters = [*rng.sample(common * 6, rows * columns - 1), rare]
    board = [letters[start : start + columns] for start in range(0, len(letters), columns)]
    last = "".join(board[-1][-10:])
    chosen = {last: None}
    while len(chosen) < words:
        if rng.random() < max(0.1, 50 / (50 + words)):
            start = rng.randrange(rows), rng.randrange(columns)
            word = trace(board, start, rng.choices(range(12), k=rng.randrange(10)))
        else:
            word = "".join(rng.choices(ascii_lowercase, k=rng.randint(5, 10)))
        chosen[word] = None
    return {"board": board, "words": list(chosen)[::-1]}


@hookimpl
def judge_large_input(rng: Random, size: float) -> Input:
    """Words planted on a board that is often the largest, and now and then a hard input."""
    if size == 1 and rng.random() < 0.25:
        return rng.choice([bordered, checkerboard])(rng)
    if size == 1:
        return planted(rng, 30_000 if rng.random() < 0.6 else rng.randint(1000, 30_000))
    rows, columns = (rng.choice([SIDE, rng.randint(1, SIDE)]) for _ in range(2))
    return planted(rng, round(3000**size), rows, columns)


def disguised(rng: Random, rows: list[str], words: list[str]) -> Input:
    """Other letters and another order for each seed, so that hard-coded answers fail."""
    table = str.maketrans(ascii_lowercase, "".join(rng.sample(ascii_lowercase, 26)))
    return {
        "board": [list(row.translate(table)) for row in rows],
        "words": [word.translate(table) for word in rng.sample(words, len(words))],
    }


def trace(board: list[list[str]], start: Cell, turns: list[int], cheat: str = "") -> str:
    """The word along a walk. A cheat breaks one rule, to make a word that nearly lies there."""
    rows, columns = len(board), len(board[0])
    steps = [*STEPS, (1, 1), (1, -1), (-1, 1), (-1, -1)] if cheat == "diagonal" else STEPS
    walk = [start]
    for turn in turns:
        near = [(walk[-1][0] + dr, walk[-1][1] + dc) for dr, dc in steps]
        if cheat == "wrap":
            near = [(r % rows, c % columns) for r, c in near]
        near = [(r, c) for r, c in near if 0 <= r < rows and 0 <= c < columns]
        if free := [cell for cell in near if cheat == "reuse" or cell not in walk]:
            walk.append(free[turn % len(free)])
    return "".join(board[r][c] for r, c in walk)


@hookimpl
def judge_inputs() -> SearchStrategy[Input]:
    """Small boards of few letters, with words planted on them, their prefixes, and near misses."""
    from hypothesis import strategies as st

    kinds = st.sampled_from(["", "", "prefix", "prefix", "changed", "reuse", "wrap", "diagonal"])
    alphabets = st.lists(st.sampled_from(ascii_lowercase), min_size=2, max_size=5, unique=True)

    @st.composite
    def inputs(draw: st.DrawFn) -> Input:
        rows, columns = draw(st.integers(1, 5)), draw(st.integers(1, 5))
        alphabet = draw(alphabets)
        rng = Random(draw(st.integers(0, 2**32)))  # one draw fills what would take hundreds
        board = [rng.choices(alphabet, k=columns) for _ in range(rows)]
        words = []
        for kind in draw(st.lists(kinds, min_size=1, max_size=8)):
            start = rng.randrange(rows), rng.randrange(columns)
            word = trace(board, start, rng.choices(range(24), k=rng.randrange(10)), kind)
            words.append(word[:-1] + rng.choice(alphabet) if kind == "changed" else word)
            if kind == "prefix":
                words.append(word[: rng.randint(1, len(word))])
        return {"board": board, "words": list(dict.fromkeys(rng.sample(words, len(words))))}

    return inputs()
