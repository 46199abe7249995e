// Put the words in a trie, then walk the board and the trie together from each cell.
//
// A walk ends as soon as no word has its letters as a prefix.
// Time: O(cells * 3^L) at worst, for words of L letters. Memory: O(letters in all words).

class Solution {
    private static class Node {
        final Node[] next = new Node[26];
        String word;
    }

    private final List<String> found = new ArrayList<>();

    public List<String> findWords(char[][] board, String[] words) {
        Node root = new Node();
        for (String word : words) {
            Node node = root;
            for (char letter : word.toCharArray()) {
                if (node.next[letter - 'a'] == null) node.next[letter - 'a'] = new Node();
                node = node.next[letter - 'a'];
            }
            node.word = word;
        }
        for (int row = 0; row < board.length; row++)
            for (int column = 0; column < board[0].length; column++) walk(board, row, column, root);
        return found;
    }

    private void walk(char[][] board, int row, int column, Node node) {
        if (row < 0 || row == board.length || column < 0 || column == board[0].length) return;
        char letter = board[row][column];
        if (letter == '#' || (node = node.next[letter - 'a']) == null) return;
        if (node.word != null) found.add(node.word);
        node.word = null;
        board[row][column] = '#';
        walk(board, row + 1, column, node);
        walk(board, row - 1, column, node);
        walk(board, row, column + 1, node);
        walk(board, row, column - 1, node);
        board[row][column] = letter;
    }
}
