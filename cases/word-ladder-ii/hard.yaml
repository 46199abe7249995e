# A diamond is two routes that join again, so a chain of 55 holds 2^55 paths. Here none of them
# leads anywhere. The seed changes the words and their order.
cases:
  - name: dead ends from the start
    generate: {recipe: diamonds, count: 55, at: start}

  - name: dead ends from the end
    generate: {recipe: diamonds, count: 55, at: end}

  - name: dead ends from both ends
    generate: {recipe: diamonds, count: 55, at: both}

  - name: dead ends from the start, no ladder
    generate: {recipe: diamonds, count: 55, at: start, broken: true}

  - name: dead ends from the end, no ladder
    generate: {recipe: diamonds, count: 55, at: end, broken: true}

  - name: dead ends from both ends, no ladder
    generate: {recipe: diamonds, count: 55, at: both, broken: true}

  - name: 2,048 shortest ladders
    generate: {recipe: many_ladders, forks: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
