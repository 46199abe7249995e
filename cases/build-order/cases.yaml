cases:
  - {name: two ways, input: [4, [[3, 1], [3, 2], [1, 0], [2, 0]]], expected: [3, 1, 2, 0]}
  - {name: a cycle, input: [3, [[0, 1], [1, 2], [2, 1]]], expected: []}
  - {name: no rules, input: [2, []], expected: [0, 1]}
  - {name: full size, generate: {recipe: full_size}}
