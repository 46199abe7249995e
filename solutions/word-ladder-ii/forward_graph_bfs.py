# expect: TLE
"""Layered BFS that records successors, then a DFS forward from the start.

The BFS is quick, but the DFS cannot know which steps lead to the end, and tries every dead end.
Time: exponential in the ladder's length. Memory: O(N·L) plus the edges.
"""

from collections import defaultdict
from string import ascii_lowercase


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        unseen = set(wordList) - {beginWord}
        successors: dict[str, list[str]] = defaultdict(list)
        layer = {beginWord}
        while layer and endWord not in layer:
            for word in layer:
                for i in range(len(word)):
                    for letter in ascii_lowercase:
                        step = word[:i] + letter + word[i + 1 :]
                        if step in unseen:
                            successors[word].append(step)
            layer = {step for word in layer for step in successors[word]}
            unseen -= layer

        ladders: list[list[str]] = []
        path = [beginWord]

        def extend(word: str) -> None:
            if word == endWord:
                ladders.append(path[:])
            for step in successors[word]:
                path.append(step)
                extend(step)
                path.pop()

        extend(beginWord)
        return ladders
