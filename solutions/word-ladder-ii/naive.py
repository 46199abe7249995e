# expect: TLE, MLE
"""BFS whose queue holds whole paths.

Every route to a word is kept apart, so each fork that joins again doubles the queue, even if it
leads nowhere. Time and memory: exponential in the ladder's length.
"""

from string import ascii_lowercase


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        unseen = set(wordList) - {beginWord}
        paths = [[beginWord]]
        while paths:
            longer = []
            for path in paths:
                word = path[-1]
                for i in range(len(word)):
                    for letter in ascii_lowercase:
                        step = word[:i] + letter + word[i + 1 :]
                        if step in unseen:
                            longer.append([*path, step])
            if ladders := [path for path in longer if path[-1] == endWord]:
                return ladders
            unseen -= {path[-1] for path in longer}
            paths = longer
        return []
