"""The trie DFS, in which a branch leaves the trie once all its words are found.

Later walks never enter it again, so the search speeds up as it finds words.
Time: O(M·N·3^L) at worst, and far less when most words are there. Memory: O(letters of all words).
"""

from typing import Any

WORD = "$"  # the key under which a word's last node keeps the word


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        on_board = {letter for row in board for letter in row}
        trie: dict[str, Any] = {}
        for word in filter(on_board.issuperset, words):  # the others would never leave the trie
            node = trie
            for letter in word:
                node = node.setdefault(letter, {})
            node[WORD] = word

        rows, columns = len(board), len(board[0])
        found: list[str] = []

        def walk(r: int, c: int, parent: dict[str, Any]) -> None:
            letter = board[r][c]
            node = parent[letter]
            if WORD in node:
                found.append(node.pop(WORD))
            board[r][c] = "#"
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if node and 0 <= nr < rows and 0 <= nc < columns and board[nr][nc] in node:
                    walk(nr, nc, node)
            board[r][c] = letter
            if not node:
                del parent[letter]

        for r in range(rows):
            for c in range(columns):
                if board[r][c] in trie:
                    walk(r, c, trie)
        return found
