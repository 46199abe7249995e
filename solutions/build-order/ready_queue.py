"""Kahn's algorithm: a job is ready once all that must precede it are done.

Jobs on a cycle never become ready. Time and memory: O(N + R).
"""


class Solution:
    def buildOrder(self, n: int, rules: list[list[int]]) -> list[int]:
        later: list[list[int]] = [[] for _ in range(n)]
        waiting = [0] * n
        for before, after in rules:
            later[before].append(after)
            waiting[after] += 1
        order = [job for job in range(n) if not waiting[job]]
        for job in order:
            for after in later[job]:
                waiting[after] -= 1
                if not waiting[after]:
                    order.append(after)
        return order if len(order) == n else []
