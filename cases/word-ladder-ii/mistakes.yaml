# One small case for each usual mistake.
cases:
  - name: two words of one layer lead to the same word
    input: [aaa, bbb, [aba, baa, bba, bbb]]
    expected: [[aaa, aba, bba, bbb], [aaa, baa, bba, bbb]]

  - name: longer ladders are left out
    input: [aa, bb, [ab, ca, cb, bb]]
    expected: [[aa, ab, bb]]

  - name: no step within a layer
    input: [a, c, [b, c]]
    expected: [[a, c]]

  - name: a ladder runs from the beginning to the end
    input: [aa, bb, [ab, bb]]
    expected: [[aa, ab, bb]]

  - name: beginWord is listed
    input: [aa, bb, [aa, ab, bb]]
    expected: [[aa, ab, bb]]

  - name: the frontier at the end is the smaller one
    input: [aaa, bbb, [caa, aca, aab, abb, bbb]]
    expected: [[aaa, aab, abb, bbb]]

  - name: the end is listed but unreachable
    input: [aa, cc, [ab, cc]]
    expected: []
