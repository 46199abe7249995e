// Layered BFS that records predecessors, then walks back from the end.
//
// Every word met on the way back leads to the start, so no work is wasted on dead ends.
// Time: O(N * L^2) plus the size of the answer. Memory: O(N * L) plus the edges.

class Solution {
    unordered_map<string, vector<string>> before;
    vector<vector<string>> ladders;

    void walkBack(vector<string>& path, const string& beginWord) {
        if (path.back() == beginWord) ladders.emplace_back(path.rbegin(), path.rend());
        for (const string& word : before[path.back()]) {
            path.push_back(word);
            walkBack(path, beginWord);
            path.pop_back();
        }
    }

public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end()), layer{beginWord};
        while (!layer.empty() && !layer.count(endWord)) {
            for (const string& word : layer) unseen.erase(word);
            unordered_set<string> next;
            for (const string& word : layer)
                for (size_t at = 0; at < word.size(); at++) {
                    string step = word;
                    for (step[at] = 'a'; step[at] <= 'z'; step[at]++)
                        if (unseen.count(step)) next.insert(step), before[step].push_back(word);
                }
            layer = std::move(next);
        }
        vector<string> path{endWord};
        walkBack(path, beginWord);
        return ladders;
    }
};
