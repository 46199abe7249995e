# expect: TLE
"""A separate backtracking search for each word.

Words that begin alike repeat the same walks, so thousands of them cost thousands of searches.
Time: O(W·M·N·3^L) for W words of L letters. Memory: O(L).
"""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])

        def traces(word: str, index: int, r: int, c: int) -> bool:
            if not (0 <= r < rows and 0 <= c < columns) or board[r][c] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            board[r][c] = "#"
            steps = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
            found = any(traces(word, index + 1, nr, nc) for nr, nc in steps)
            board[r][c] = word[index]
            return found

        cells = [(r, c) for r in range(rows) for c in range(columns)]
        return [word for word in words if any(traces(word, 0, r, c) for r, c in cells)]
