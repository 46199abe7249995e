"""Layered BFS that records each word's predecessors, then builds the ladders from the end.

Each predecessor leads back to the start, so there are no dead ends to wander into.
Time: O(N·L²) plus the size of the answer. Memory: O(N·L) plus the edges.
"""

from collections import defaultdict
from string import ascii_lowercase


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        unseen = set(wordList) - {beginWord}
        if endWord not in unseen:
            return []
        predecessors: dict[str, list[str]] = defaultdict(list)
        layer = {beginWord}
        while layer and endWord not in layer:
            reached = set()
            for word in layer:
                for i in range(len(word)):
                    for letter in ascii_lowercase:
                        step = word[:i] + letter + word[i + 1 :]
                        if step in unseen:
                            predecessors[step].append(word)
                            reached.add(step)
            unseen -= reached  # only now: another word of this layer may lead to them too
            layer = reached

        ladders: list[list[str]] = []
        path = [endWord]

        def extend(word: str) -> None:
            if word == beginWord:
                ladders.append(path[::-1])
            for step in predecessors[word]:
                path.append(step)
                extend(step)
                path.pop()

        extend(endWord)
        return ladders
