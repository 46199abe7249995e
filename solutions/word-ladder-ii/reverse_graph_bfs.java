// Layered BFS that records predecessors, then walks back from the end.
//
// Every word met on the way back leads to the start, so no work is wasted on dead ends.
// Time: O(N * L^2) plus the size of the answer. Memory: O(N * L) plus the edges.

class Solution {
    private final Map<String, List<String>> before = new HashMap<>();
    private final List<List<String>> ladders = new ArrayList<>();

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList), layer = Set.of(beginWord);
        while (!layer.isEmpty() && !layer.contains(endWord)) {
            for (String word : layer) unseen.remove(word);
            Set<String> next = new HashSet<>();
            for (String word : layer)
                for (int at = 0; at < word.length(); at++) {
                    char[] letters = word.toCharArray();
                    for (letters[at] = 'a'; letters[at] <= 'z'; letters[at]++) {
                        String step = new String(letters);
                        if (!unseen.contains(step)) continue;
                        if (next.add(step)) before.put(step, new ArrayList<>());
                        before.get(step).add(word);
                    }
                }
            layer = next;
        }
        walkBack(endWord, new ArrayDeque<>(), beginWord);
        return ladders;
    }

    private void walkBack(String word, Deque<String> path, String beginWord) {
        path.addFirst(word);
        if (word.equals(beginWord)) ladders.add(new ArrayList<>(path));
        for (String earlier : before.getOrDefault(word, List.of())) walkBack(earlier, path, beginWord);
        path.removeFirst();
    }
}
