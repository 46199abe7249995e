# Inputs on a 12 x 12 board that cost time. The seed changes their letters and their order.
cases:
  - name: one letter, words that fail at the tenth
    generate: {recipe: one_letter, stem: 9}

  - name: one letter, words of every length
    generate: {recipe: one_letter}

  - name: bordered board, words that differ at the end
    generate: {recipe: bordered}

  - name: bordered board, words that differ at the start
    generate: {recipe: bordered, reverse: true}

  - name: checkerboard
    generate: {recipe: checkerboard}

  - name: three letters, 30,000 words
    generate: {recipe: few_letters, letters: 3, words: 30000}
