cases:
  - {name: three levels, input: {root: [3, 1, 4, 5, null, 4, 6]}, expected: 4}
  - {name: no nodes, input: {root: []}, expected: 0}
  - {name: below zero, input: {root: [-7, null, -2]}, expected: 2}
  - {name: hidden by the grandparent, input: {root: [9, 1, null, 5]}, expected: 1}
  - {name: full size, generate: {recipe: full_size}}
