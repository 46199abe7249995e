// Put the words in a trie, then walk the board and the trie together from each cell.
//
// A walk ends as soon as no word has its letters as a prefix.
// Time: O(cells * 3^L) at worst, for words of L letters. Memory: O(letters in all words).

class Solution {
    struct Node {
        int next[26] = {};  // 0 is the root, and so means none
        int word = -1;
    };
    vector<Node> trie{1};
    vector<int> found;

    void walk(vector<vector<char>>& board, int row, int column, int node) {
        if (row < 0 || row == ssize(board) || column < 0 || column == ssize(board[0])) return;
        char letter = board[row][column];
        if (letter == '#' || !(node = trie[node].next[letter - 'a'])) return;
        if (trie[node].word >= 0) found.push_back(exchange(trie[node].word, -1));
        board[row][column] = '#';
        walk(board, row + 1, column, node);
        walk(board, row - 1, column, node);
        walk(board, row, column + 1, node);
        walk(board, row, column - 1, node);
        board[row][column] = letter;
    }

public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        for (int word = 0; word < ssize(words); word++) {
            int node = 0;
            for (char letter : words[word]) {
                if (!trie[node].next[letter - 'a']) {
                    trie[node].next[letter - 'a'] = trie.size();
                    trie.emplace_back();
                }
                node = trie[node].next[letter - 'a'];
            }
            trie[node].word = word;
        }
        for (int row = 0; row < ssize(board); row++)
            for (int column = 0; column < ssize(board[0]); column++) walk(board, row, column, 0);
        vector<string> answer;
        for (int word : found) answer.push_back(words[word]);
        return answer;
    }
};
