cases:
  - name: two of four words
    input:
      board: [oaan, etae, ihkr, iflv]
      words: [oath, pea, eat, rain]
    expected: [oath, eat]

  - name: no word at all
    input: 'board = [["c","a"],["r","t"]], words = ["cart","dog"]'
    expected: []
