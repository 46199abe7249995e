cases:
  - name: two ladders
    input: {beginWord: hit, endWord: cog, wordList: [hot, dot, dog, lot, log, cog]}
    expected: [[hit, hot, dot, dog, cog], [hit, hot, lot, log, cog]]

  - name: the end is not listed
    input: 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log"]'
    expected: []
