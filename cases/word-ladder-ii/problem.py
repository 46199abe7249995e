"""The cap on the answer's size, recipes and generated inputs for Word Ladder II."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import product
from random import Random
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

from judge import hookimpl

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

Input = dict[str, Any]


class Graph:
    """Words, linked where they differ in one letter."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words: list[str] = []
        self._alike: dict[tuple[str, str], set[str]] = defaultdict(set)
        self.add(words)

    def add(self, words: Iterable[str]) -> None:
        for word in words:
            self.words.append(word)
            for i in range(len(word)):
                self._alike[word[:i], word[i + 1 :]].add(word)

    def near(self, word: str) -> set[str]:
        """Its neighbours, and the word itself if it is there."""
        return set().union(*(self._alike[word[:i], word[i + 1 :]] for i in range(len(word))))

    def fork(self, rng: Random, start: str, size: int) -> str:
        """Add every route that changes `size` letters of `start`, and return where they join.

        There are size! routes: a step for 1, a diamond for 2. They touch no other word.
        """
        for _ in range(10_000):
            letters = [[letter] for letter in start]
            for i in rng.sample(range(len(start)), size):
                letters[i].append(rng.choice(ascii_lowercase.replace(start[i], "")))
            new = ["".join(word) for word in product(*letters)][1:]
            if all(self.near(word) <= {start} for word in new):
                self.add(new)
                return new[-1]
        raise ValueError("two forks in a row may change at most 5 letters between them")

    def chain(self, rng: Random, start: str, forks: list[int]) -> str:
        for size in forks:
            start = self.fork(rng, start, size)
        return start


@hookimpl
def judge_validate(input: Input) -> str | None:
    """Counts the ladders layer by layer, since listing them could take for ever."""
    graph = Graph(input["wordList"])
    routes = Counter([input["beginWord"]])
    seen, length = set(routes), 1
    while routes and input["endWord"] not in routes:
        onward: Counter[str] = Counter()
        for word, number in routes.items():
            for step in graph.near(word) - seen:
                onward[step] += number
        seen |= onward.keys()
        routes, length = onward, length + 1
    if routes[input["endWord"]] * length > 10**5:
        return "the shortest ladders hold at most 10^5 words in all"
    return None


@hookimpl
def judge_recipes() -> dict[str, Callable[..., Input]]:
    return {recipe.__name__: recipe for recipe in (diamonds, many_ladders, crowd)}


def diamonds(
    rng: Random,
    count: int,
    at: str = "start",
    broken: bool = False,
    length: int = 0,
) -> Input:
    """One ladder, longer than the chains of `count` diamonds that hang `at` start, end or both."""
    begin = "".join(rng.choices(ascii_lowercase, k=5))
    graph = Graph([begin])
    end = graph.chain(rng, begin, [1] * (length or 2 * count + 2))
    middle = graph.words[len(graph.words) // 2]
    for word in {"start": [begin], "end": [end], "both": [begin, end]}[at]:
        graph.chain(rng, word, [2] * count)
    return shuffled(rng, begin, end, [w for w in graph.words[1:] if not (broken and w == middle)])


def many_ladders(rng: Random, forks: list[int]) -> Input:
    begin = "".join(rng.choices(ascii_lowercase, k=5))
    graph = Graph([begin])
    end = graph.chain(rng, begin, forks)
    return shuffled(rng, begin, end, graph.words)


def crowd(rng: Random, length: int, letters: int, words: int = 500) -> Input:
    """Many words out of few possible ones. The last differs from the first in every letter."""
    possible = ["".join(w) for w in product(rng.sample(ascii_lowercase, letters), repeat=length)]
    begin, end = possible[0], possible[-1]
    return {
        "beginWord": begin,
        "endWord": end,
        "wordList": [*rng.sample(possible[:-1], words - 1), end],
    }


@hookimpl
def judge_large_input(rng: Random, size: float) -> Input:
    words = round(500 * size)
    shape = rng.choice(["crowd", "one ladder", "many ladders", "dead ends"])
    if shape == "crowd":
        return crowd(rng, *rng.choice([(2, 26), (3, 10), (4, 6), (5, 4)]), words)
    if shape == "one ladder":
        return diamonds(rng, count=0, length=words)
    if shape == "many ladders":
        forks = [2] * rng.randint(1, 10) + [1] * rng.randint(0, 40)
        return many_ladders(rng, rng.sample(forks, len(forks)))
    return diamonds(rng, words // 9, rng.choice(["start", "end", "both"]), rng.random() < 0.3)


def shuffled(rng: Random, begin: str, end: str, words: list[str]) -> Input:
    return {"beginWord": begin, "endWord": end, "wordList": rng.sample(words, len(words))}


@hookimpl
def judge_inputs() -> SearchStrategy[Input]:
    """Several routes between two words, with detours, dead ends, and sometimes no way through."""
    from hypothesis import strategies as st

    alphabets = st.lists(st.sampled_from(ascii_lowercase), min_size=3, max_size=5, unique=True)
    shapes = st.sampled_from([*["linked"] * 7, "cut", "cut", "end not listed"])

    @st.composite
    def inputs(draw: st.DrawFn) -> Input:
        length, alphabet = draw(st.sampled_from([3, 4, 2, 5, 3, 4, 2, 1])), draw(alphabets)
        rng = Random(draw(st.integers(0, 2**32)))  # one draw fills what would take hundreds

        def changed(word: str, i: int, letter: str) -> str:
            return word[:i] + letter + word[i + 1 :]

        begin = "".join(rng.choices(alphabet, k=length))
        end = "".join(rng.choice([other for other in alphabet if other != old]) for old in begin)
        words = [begin]
        detour = draw(st.integers(0, 2))
        for _ in range(draw(st.sampled_from([3, 2, 4, 1]))):
            word = begin
            steps = [(rng.randrange(length), rng.choice(alphabet)) for _ in range(detour)]
            for i, letter in [*steps, *rng.sample(list(enumerate(end)), length)]:
                words.append(word := changed(word, i, letter))
        for _ in range(draw(st.integers(0, 12))):
            words.append(changed(rng.choice(words), rng.randrange(length), rng.choice(alphabet)))

        left_out = set() if draw(st.booleans()) else {begin}
        shape = draw(shapes)
        if shape == "cut":
            left_out |= Graph(words).near(end) - {end}
        elif shape == "end not listed":
            left_out.add(end)
        listed = [word for word in dict.fromkeys(words) if word not in left_out]
        return shuffled(rng, begin, end, listed or [begin])

    return inputs()
