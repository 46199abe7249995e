"""Keep only the values that no later one beats. They fall from front to back.

Each value enters and leaves once. Time: O(1) a call, amortised. Memory: O(size).
"""

from collections import deque


class Window:
    def __init__(self, size: int) -> None:
        self.size, self.pushed = size, 0
        self.queue: deque[tuple[int, int]] = deque()  # each value after its number

    def push(self, value: int) -> None:
        self.pushed += 1
        while self.queue and self.queue[-1][1] <= value:
            self.queue.pop()
        self.queue.append((self.pushed, value))
        if self.queue[0][0] <= self.pushed - self.size:
            self.queue.popleft()

    def largest(self) -> int:
        return self.queue[0][1] if self.queue else -1
