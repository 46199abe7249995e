"""Put all words in one trie, and walk the board and the trie together from every cell.

A walk stops where no word goes on, and words that begin alike share their walks.
Time: O(M·N·3^L) for words of L letters, plus their letters. Memory: O(letters of all words).
"""

from typing import Any

WORD = "$"  # the key under which a word's last node keeps the word


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        trie: dict[str, Any] = {}
        for word in words:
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
                found.append(node.pop(WORD))  # so that it is reported once
            board[r][c] = "#"
            if r > 0 and board[r - 1][c] in node:
                walk(r - 1, c, node)
            if r + 1 < rows and board[r + 1][c] in node:
                walk(r + 1, c, node)
            if c > 0 and board[r][c - 1] in node:
                walk(r, c - 1, node)
            if c + 1 < columns and board[r][c + 1] in node:
                walk(r, c + 1, node)
            board[r][c] = letter

        for r in range(rows):
            for c in range(columns):
                if board[r][c] in trie:
                    walk(r, c, trie)
        return found
