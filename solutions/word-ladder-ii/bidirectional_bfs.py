"""BFS from both ends, always growing the smaller frontier, until the two meet.

Each side records the way back to its own end, and ladders are built outwards from the meeting
words. Time: O(N·L²) at worst, plus the size of the answer. Memory: O(N·L) plus the edges.
"""

from string import ascii_lowercase

Links = dict[str, list[str]]  # each word that a side has reached, and the words it came from


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        words = set(wordList)
        if endWord not in words:
            return []

        def grow(frontier: set[str], links: Links) -> set[str]:
            reached: Links = {}
            for word in frontier:
                for i in range(len(word)):
                    for letter in ascii_lowercase:
                        step = word[:i] + letter + word[i + 1 :]
                        if step in words and step not in links:
                            reached.setdefault(step, []).append(word)
            links.update(reached)
            return set(reached)

        def routes(word: str, links: Links) -> list[list[str]]:
            """From that side's own end to the word."""
            if not links[word]:
                return [[word]]
            return [[*route, word] for step in links[word] for route in routes(step, links)]

        to_begin: Links = {beginWord: []}
        to_end: Links = {endWord: []}
        front, back = {beginWord}, {endWord}
        while front and back and not front & back:
            if len(front) <= len(back):  # on a tie too, since beginWord may not be listed
                front = grow(front, to_begin)
            else:
                back = grow(back, to_end)

        ladders = []
        for middle in front & back:
            tails = [route[-2::-1] for route in routes(middle, to_end)]
            ladders += [head + tail for head in routes(middle, to_begin) for tail in tails]
        return ladders
