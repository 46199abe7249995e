# Both ends of every constraint. Each answer depends on the whole input.
cases:
  - name: one cell, one word of one letter
    input: {board: [z], words: [z]}
    expected: [z]

  - name: one cell, and the word is not there
    input: {board: [a], words: [b]}
    expected: []

  - name: one row of twelve, words of ten letters
    input: {board: [abcdefghijkl], words: [abcdefghij, bcdefghijx, lkjihgfedc, cdefghijkl]}
    expected: [abcdefghij, lkjihgfedc, cdefghijkl]

  - name: one column of twelve, words of ten letters
    input:
      board: o;p;q;r;s;t;u;v;w;x;y;z
      words: [opqrstuvwx, pqrstuvwxa, zyxwvutsrq, qrstuvwxyz]
    expected: [opqrstuvwx, zyxwvutsrq, qrstuvwxyz]

  - name: every letter of the alphabet
    input:
      board: [abcdefghi, rqponmlkj, stuvwxyzz]
      words: [abcdefghij, jklmnopqrs, stuvwxyzzj, az, z]
    expected: [abcdefghij, jklmnopqrs, stuvwxyzzj, z]

  - name: 12 x 12, and the only word needs the last cell
    generate: {recipe: planted, words: 1}

  - name: 12 x 12, and the last of 30,000 words needs the last cell
    generate: {recipe: planted, words: 30000}
