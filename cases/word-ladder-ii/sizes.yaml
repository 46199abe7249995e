# Both ends of every constraint. Each answer depends on the whole input.
cases:
  - name: one word of one letter
    input: [a, z, [z]]
    expected: [[a, z]]

  - name: one word, which is not the end
    input: [a, z, [b]]
    expected: []

  - name: five letters, each of which changes
    input: [abcde, vwxyz, [vbcde, vwcde, vwxde, vwxye, vwxyz]]
    expected: [[abcde, vbcde, vwcde, vwxde, vwxye, vwxyz]]

  - name: every letter of the alphabet
    input:
      beginWord: aa
      endWord: yz
      wordList:
        [yz, yx, wx, wv, uv, ut, st, sr, qr, qp, op, on, mn, ml, kl, kj, ij, ih, gh, gf, ef, ed,
         cd, cb, ab]
    expected:
      - [aa, ab, cb, cd, ed, ef, gf, gh, ih, ij, kj, kl, ml, mn, on, op, qp, qr, sr, st, ut, uv,
         wv, wx, yx, yz]

  - name: one ladder through all 500 words
    generate: {recipe: diamonds, count: 0, length: 500}

  - name: 500 words of two letters
    generate: {recipe: crowd, length: 2, letters: 26}

  - name: 500 words of five letters, closely linked
    generate: {recipe: crowd, length: 5, letters: 4}

  - name: an answer of nearly 10^5 words
    generate: {recipe: many_ladders, forks: [4, 1, 4, 1, 2, 2, 2, 1, 1, 1, 1]}
