// Put the words in a trie, then walk the board and the trie together from each cell.
//
// A walk ends as soon as no word has its letters as a prefix.
// Time: O(cells * 3^L) at worst, for words of L letters. Memory: O(letters in all words).

var findWords = function (board, words) {
    const root = { next: new Map(), word: null };
    for (const word of words) {
        let node = root;
        for (const letter of word) {
            if (!node.next.has(letter)) node.next.set(letter, { next: new Map(), word: null });
            node = node.next.get(letter);
        }
        node.word = word;
    }

    const found = [];
    function walk(row, column, parent) {
        if (row < 0 || row === board.length || column < 0 || column === board[0].length) return;
        const letter = board[row][column];
        const node = parent.next.get(letter);
        if (!node) return;
        if (node.word) found.push(node.word);
        node.word = null;
        board[row][column] = "#";
        walk(row + 1, column, node);
        walk(row - 1, column, node);
        walk(row, column + 1, node);
        walk(row, column - 1, node);
        board[row][column] = letter;
    }

    board.forEach((letters, row) => letters.forEach((_, column) => walk(row, column, root)));
    return found;
};
