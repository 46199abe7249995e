"""The best streak that ends on a day either goes on from the day before, or starts anew.

Time: O(N). Memory: O(N) for the input.
"""

for _ in range(int(input())):
    input()
    first, *rest = map(int, input().split())
    best = ending_here = first
    for profit in rest:
        ending_here = max(ending_here + profit, profit)
        best = max(best, ending_here)
    print(best)
