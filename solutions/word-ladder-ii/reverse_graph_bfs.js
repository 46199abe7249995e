// Layered BFS that records predecessors, then walks back from the end.
//
// Every word met on the way back leads to the start, so no work is wasted on dead ends.
// Time: O(N * L^2) plus the size of the answer. Memory: O(N * L) plus the edges.

var findLadders = function (beginWord, endWord, wordList) {
    const unseen = new Set(wordList);
    const before = new Map();
    let layer = new Set([beginWord]);
    while (layer.size && !layer.has(endWord)) {
        for (const word of layer) unseen.delete(word);
        const next = new Set();
        for (const word of layer)
            for (let at = 0; at < word.length; at++)
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const step = word.slice(0, at) + letter + word.slice(at + 1);
                    if (!unseen.has(step)) continue;
                    if (!next.has(step)) before.set(step, []);
                    next.add(step);
                    before.get(step).push(word);
                }
        layer = next;
    }

    const ladders = [];
    const path = [];
    function walkBack(word) {
        path.push(word);
        if (word === beginWord) ladders.push([...path].reverse());
        for (const earlier of before.get(word) ?? []) walkBack(earlier);
        path.pop();
    }
    walkBack(endWord);
    return ladders;
};
