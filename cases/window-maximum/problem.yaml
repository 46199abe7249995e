title: Window Maximum
statement: >
  A Window holds the last `size` values that were pushed. largest() returns the greatest of them,
  or -1 if there is none yet.
signature:
  - "Window(size: int)"
  - "push(value: int)"
  - "largest() -> int"
reference: falling_queue.py
constraints:
  - 1 <= size <= 10^4
  - 0 <= value <= 10^9
  - At most 2 * 10^4 calls will be made to push and largest
