title: Build Order
statement: >
  There are n jobs, numbered from 0, and each of the rules [a, b] says that job a must come before
  job b. Return any order of all the jobs that keeps every rule, or [] if there is none.
signature: "buildOrder(n: int, rules: list[list[int]]) -> list[int]"
reference: ready_queue.py   # problem.py accepts any valid order
constraints:
  - 1 <= n <= 2000
  - 0 <= rules.length <= 5000
  - rules[i] = [a_i, b_i]
  - 0 <= a_i, b_i < n
  - a_i != b_i
  - All the pairs [a_i, b_i] are distinct
