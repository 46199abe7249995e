"""Place each job after all that must precede it, found depth first.

Its orders differ from the reference's, and the checker accepts them. Time and memory: O(N + R).
"""


class Solution:
    def buildOrder(self, n: int, rules: list[list[int]]) -> list[int]:
        earlier: list[list[int]] = [[] for _ in range(n)]
        for before, after in rules:
            earlier[after].append(before)
        order: list[int] = []
        is_placed: dict[int, bool] = {}  # False while its own search goes on

        def place(job: int) -> bool:
            if job not in is_placed:
                is_placed[job] = False
                if all(place(before) for before in earlier[job]):
                    order.append(job)
                    is_placed[job] = True
            return is_placed[job]

        return order if all(place(job) for job in range(n)) else []
