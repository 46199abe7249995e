cases:
  - name: sample
    input: |
      2
      3
      2 -5 3
      4
      4 -1 2 -7
    expected: |
      3
      5
