title: Best Streak
statement: >
  A shop has written down its profit on each of n days, and a loss as a negative profit. For each
  test, print the largest total profit of one or more days in a row.
input: |
  t
  t tests:
    n
    a[n]
limits: {time: 2s, memory: 256MB}
reference: running_total.py
constraints:
  - 1 <= t <= 10^4
  - 1 <= n <= 2*10^5
  - -10^9 <= a[i] <= 10^9
  - total(n) <= 2*10^5
