# One small case for each usual mistake.
cases:
  - name: a word that lies there twice is reported once
    input: {board: [aba], words: [ab]}
    expected: [ab]

  - name: a cell is not used twice
    input: {board: [ab], words: [aba]}
    expected: []

  - name: the board is restored after a walk
    input: {board: [ab], words: [ab, ba]}
    expected: [ab, ba]

  - name: the walk goes on past a word that is a prefix
    input: {board: [abc], words: [ab, abc]}
    expected: [ab, abc]

  - name: a branch stays while another word needs it
    input: {board: [abxabc], words: [ab, abc]}
    expected: [ab, abc]

  - name: a cell that failed on one walk can serve another
    input: {board: [aa, aa, bx], words: [aaaab]}
    expected: [aaaab]

  - name: a cell that failed once is tried again
    input: {board: [aab, aax], words: [aaaab]}
    expected: [aaaab]

  - name: every matching neighbour is tried
    input: {board: [xxcxx, xxbxx, dbabe, xxbxx, xxfxx], words: [abc, abd, abe, abf]}
    expected: [abc, abd, abe, abf]

  - name: the edges do not wrap round
    input: {board: [axb, xxx, cxx], words: [ab, ba, ac, ca]}
    expected: []

  - name: rows and columns are not swapped
    input: {board: [abc, def], words: [abcf, cfed]}
    expected: [abcf, cfed]

  - name: no diagonal steps
    input: {board: [ab, cd], words: [ad, da, bc, cb]}
    expected: []
