cases:
  - name: the largest leaves
    input:
      - [Window, largest, push, push, largest, push, largest]
      - [[2], [], [8], [3], [], [5], []]
    expected: [null, -1, null, null, 8, null, 5]
  - name: equal values
    input:
      - [Window, push, push, push, largest]
      - [[2], [4], [4], [1], []]
    expected: [null, null, null, null, 4]
  - {name: full size, generate: {recipe: full_size}}
