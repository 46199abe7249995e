"""A small statement for each of LeetCode's own shapes, with solutions as people submit them."""

from dataclasses import dataclass

TREE = "The number of nodes in the tree is in the range [{}, 40].\n-50 <= Node.val <= 50"
LIST = TREE.replace("tree", "list")


@dataclass(frozen=True)
class Shaped:
    signature: str
    prose: str
    examples: dict[str, str]
    constraints: str
    py: str
    cpp: str
    java: str
    js: str

    @property
    def statement(self):
        examples = [f"Input: {key}\nOutput: {value}\n" for key, value in self.examples.items()]
        return "\n".join([self.prose, "", *examples, "Constraints:", self.constraints, ""])


def cpp(members, name="Solution"):
    return f"class {name} {{ public: {members} }};"


def java(members, name="Solution"):
    return f"class {name} {{ {members} }}"


PROBLEMS = {
    "first-items": Shaped(
        "dropOdd(nums: list[int]) -> FirstItems",
        "Remove the odd numbers in-place, and return how many are left. The result may be in any order.",
        {"nums = [1,2,4]": "2, nums = [4,2,_]", "nums = [3]": "0, nums = [_]"},
        "0 <= nums.length <= 30\n0 <= nums[i] <= 9",
        """def dropOdd(nums: List[int]) -> int:
    nums[:] = [n for n in nums if n % 2 == 0]
    return len(nums)""",
        cpp("""int dropOdd(vector<int>& a) {
            return partition(a.begin(), a.end(), [](int n) { return n % 2 == 0; }) - a.begin(); }"""),
        java("""public int dropOdd(int[] a) {
            int k = 0; for (int n : a) if (n % 2 == 0) a[k++] = n; return k; }"""),
        "var dropOdd = a => { let k = 0; for (const n of a) if (n % 2 == 0) a[k++] = n; return k; }",
    ),
    "graph": Shaped(
        "twin(adjList: Graph) -> Copy[Graph]",
        "You get a reference to a node of a graph, shown as an adjacency list. Return a deep copy.",
        {"adjList = [[3,2],[1],[1]]": "[[3,2],[1],[1]]", "adjList = []": "[]"},
        TREE.replace("tree", "graph").format(0),
        """def twin(node: 'Node', made=None) -> 'Node':
    made = made or {None: None}
    if node not in made:
        made[node] = Node(node.val)
        made[node].neighbors += [twin(other, made) for other in reversed(node.neighbors)]
    return made[node]""",
        cpp("""map<Node*, Node*> made; Node* twin(Node* n) {
            if (!n || made.count(n)) return made[n];
            made[n] = new Node(n->val);
            for (Node* o : n->neighbors) made[n]->neighbors.push_back(twin(o));
            return made[n]; }"""),
        java("""Map<Node, Node> made = new HashMap<>(); public Node twin(Node n) {
            if (n == null || made.containsKey(n)) return made.get(n);
            made.put(n, new Node(n.val, new ArrayList<Node>()));
            for (Node o : n.neighbors) made.get(n).neighbors.add(twin(o));
            return made.get(n); }"""),
        """function twin(n, made = new Map([[null, null]])) {
            if (!made.has(n)) {
                made.set(n, new _Node(n.val));
                for (const o of n.neighbors) made.get(n).neighbors.push(twin(o, made));
            }
            return made.get(n); }""",
    ),
    "random-list": Shaped(
        "twin(head: RandomList) -> Copy[RandomList]",
        "Each node of a linked list also has a random pointer. Return a deep copy of the list.",
        {"head = [[5,null],[5,0],[6,2]]": "[[5,null],[5,0],[6,2]]"},
        LIST.format(0),
        """def twin(head: 'Optional[Node]', made=None) -> 'Optional[Node]':
    made = made or {None: None}
    if head not in made:
        new = made[head] = Node(x=head.val)
        new.next, new.random = twin(head.next, made), twin(head.random, made)
    return made[head]""",
        "class Node { public: int val; Node *next, *random; Node(int v) : val(v) {} };\n"
        + cpp("""map<Node*, Node*> made; Node* twin(Node* n) {
            if (!n || made.count(n)) return made[n];
            Node* c = made[n] = new Node(n->val);
            c->next = twin(n->next); c->random = twin(n->random); return c; }"""),
        "class Node { int val; Node next, random; Node(int v) { val = v; } }\n"
        + java("""Map<Node, Node> made = new HashMap<>(); public Node twin(Node n) {
            if (n == null || made.containsKey(n)) return made.get(n);
            Node c = new Node(n.val); made.put(n, c);
            c.next = twin(n.next); c.random = twin(n.random); return c; }"""),
        """function _Node(val) { this.val = val; }
        function twin(n, made = new Map([[null, null]])) {
            if (!made.has(n)) {
                made.set(n, new _Node(n.val));
                Object.assign(made.get(n), {next: twin(n.next, made), random: twin(n.random, made)});
            }
            return made.get(n); }""",
    ),
    "random-tree": Shaped(
        "twin(root: RandomTree) -> Copy[RandomTree]",
        "Each node of a binary tree also has a random pointer. Return a deep copy of the tree.",
        {"root = [[1,2],null,[4,null]]": "[[1,2],null,[4,null]]"},
        TREE.format(0),
        """def twin(root: 'Node', made=None) -> 'NodeCopy':
    made = made or {None: None}
    if root not in made:
        made[root] = NodeCopy(root.val)
        for link in ("left", "right", "random"):
            setattr(made[root], link, twin(getattr(root, link), made))
    return made[root]""",
        cpp("""map<Node*, NodeCopy*> made; NodeCopy* twin(Node* n) {
            if (!n || made.count(n)) return made[n];
            NodeCopy* c = made[n] = new NodeCopy(n->val);
            c->left = twin(n->left); c->right = twin(n->right); c->random = twin(n->random);
            return c; }"""),
        java("""Map<Node, NodeCopy> made = new HashMap<>(); public NodeCopy twin(Node n) {
            if (n == null || made.containsKey(n)) return made.get(n);
            NodeCopy c = new NodeCopy(n.val); made.put(n, c);
            c.left = twin(n.left); c.right = twin(n.right); c.random = twin(n.random);
            return c; }"""),
        "var twin = root => structuredClone(root);",
    ),
    "next-tree": Shaped(
        "join(root: NextTree) -> NextLevels",
        "In a binary tree, set the next pointer of each node to its right neighbor.",
        {"root = [1,2,3,null,4]": "[1,#,2,3,#,4,#]", "root = []": "[]"},
        TREE.format(0),
        """def join(root: 'Node') -> 'Node':
    level = [root] if root else []
    while level:
        for a, b in pairwise(level): a.next = b
        level = [child for n in level for child in (n.left, n.right) if child]
    return root""",
        cpp("""Node* last[99]; Node* join(Node* n, int d = 0) {
            if (n) { n->next = last[d]; last[d] = n; join(n->right, d + 1); join(n->left, d + 1); }
            return n; }"""),
        java("""Node[] last = new Node[99]; public Node join(Node n) { go(n, 0); return n; }
            void go(Node n, int d) { if (n == null) return;
            n.next = last[d]; last[d] = n; go(n.right, d + 1); go(n.left, d + 1); }"""),
        """function join(n, d = 0, last = []) {
            if (n) { n.next = last[d]; last[d] = n; join(n.right, d + 1, last); join(n.left, d + 1, last); }
            return n; }""",
    ),
    "parent-tree": Shaped(
        "above(root: Hidden[ParentTree], p: NodeRef) -> NodeRef",
        "Each node has a reference to its parent. Given a node p, return its nearest ancestor.",
        {"root = [1,2,3,4], p = 4": "2", "root = [1], p = 1": "null"},
        TREE.format(1),
        "def above(p: 'Node') -> 'Node': return p.parent",
        cpp("Node* above(Node* p) { return p->parent; }"),
        java("public Node above(Node p) { return p.parent; }"),
        "var above = p => p.parent;",
    ),
    "ring": Shaped(
        "ring(root: BinaryTree) -> CircularList",
        "Turn a binary tree into a circular doubly-linked list of its nodes, from left to right.",
        {"root = [2,1,3]": "[1,2,3]", "root = []": "[]"},
        TREE.format(0),
        """def ring(root: 'Node') -> 'Node':
    walk = lambda n: walk(n.left) + [n] + walk(n.right) if n else []
    nodes = walk(root)
    for a, b in zip(nodes, nodes[1:] + nodes[:1]): a.right, b.left = b, a
    return nodes[0] if nodes else None""",
        cpp("""vector<Node*> all; void go(Node* n) { if (n) go(n->left), all.push_back(n), go(n->right); }
            Node* ring(Node* n) { go(n); if (!n) return n; Node* a = all.back();
            for (Node* b : all) a->right = b, b->left = a, a = b; return all[0]; }"""),
        java("""LinkedList<Node> all = new LinkedList<>();
            void go(Node n) { if (n != null) { go(n.left); all.add(n); go(n.right); } }
            public Node ring(Node n) { go(n); Node a = all.peekLast();
            for (Node b : all) { a.right = b; b.left = a; a = b; } return all.peek(); }"""),
        """const walk = n => n ? [...walk(n.left), n, ...walk(n.right)] : [];
        function ring(root) { const all = walk(root); let a = all[all.length - 1];
            for (const b of all) { a.right = b; b.left = a; a = b; } return all[0]; }""",
    ),
    "doubly": Shaped(
        "rewind(head: Hidden[DoublyList], node: NodeRef) -> DoublyList",
        "You are given a node from a doubly linked list. Return the first node of that list.",
        {"head = [1,2,3], node = 3": "[1,2,3]"},
        LIST.format(1),
        "def rewind(node: 'Node') -> 'Node': return rewind(node.prev) if node.prev else node",
        cpp("Node* rewind(Node* n) { return n->prev ? rewind(n->prev) : n; }"),
        java("public Node rewind(Node n) { return n.prev != null ? rewind(n.prev) : n; }"),
        "var rewind = n => n.prev ? rewind(n.prev) : n;",
    ),
    "multilevel": Shaped(
        "top(head: MultilevelList) -> MultilevelList",
        "The nodes of a doubly linked list have a child pointer. Return it without the children.",
        {"head = [1,2,3,null,null,7,8,null,9]": "[1,2,3]"},
        LIST.format(0),
        """def top(head: 'Node') -> 'Node':
    if head: head.child, _ = None, top(head.next)
    return head""",
        cpp("Node* top(Node* n) { if (n) n->child = nullptr, top(n->next); return n; }"),
        java(
            "public Node top(Node n) { if (n != null) { n.child = null; top(n.next); } return n; }"
        ),
        "function top(n) { if (n) { n.child = null; top(n.next); } return n; }",
    ),
    "quad-tree": Shaped(
        "split(bits: list[int]) -> QuadTree",
        "Return a quad tree whose root has four leaves, which hold the bits.",
        {"bits = [0,1,1,0]": "[[0,1],[1,0],[1,1],[1,1],[1,0]]"},
        "bits.length == 4\n0 <= bits[i] <= 1",
        """def split(bits: List[int]) -> 'Node':
    return Node(0, 0, *(Node(bit, 1, None, None, None, None) for bit in bits))""",
        cpp("""Node* split(vector<int>& b) { Node* leaf[] = {new Node(false, true), new Node(true, true)};
            return new Node(false, false, leaf[b[0]], leaf[b[1]], leaf[b[2]], leaf[b[3]]); }"""),
        java("""Node leaf(int b) { return new Node(b > 0, true); } public Node split(int[] b) {
            return new Node(true, false, leaf(b[0]), leaf(b[1]), leaf(b[2]), leaf(b[3])); }"""),
        "var split = bits => new _Node(1, false, ...bits.map(bit => new _Node(bit, true)));",
    ),
    "cycle": Shaped(
        "entry(head: ListNode, pos: CyclePosition) -> NodeIndex",
        "The tail of a linked list may lead back to index pos. Return the node where the cycle begins.",
        {
            "head = [4,4,4], pos = 1": "tail connects to node index 1",
            "head = [1], pos = -1": "no cycle",
        },
        LIST.format(0),
        """def entry(head: ListNode) -> Optional[ListNode]:
    seen = {None}
    while head not in seen: seen.add(head); head = head.next
    return head""",
        cpp("""ListNode* entry(ListNode* n) { set<ListNode*> seen;
            while (n && seen.insert(n).second) n = n->next; return n; }"""),
        java("""public ListNode entry(ListNode n) { Set<ListNode> seen = new HashSet<>();
            while (n != null && seen.add(n)) n = n.next; return n; }"""),
        "function entry(n) { for (; n && !n.seen; n = n.next) n.seen = true; return n; }",
    ),
    "meeting": Shaped(
        "meet(intersectVal: MeetingValue, listA: ListNode, listB: ListNode, skipA: Skip, "
        "skipB: Skip) -> MeetingNode",
        "Given the heads of two linked lists, return the node at which they intersect, or null.",
        {
            "intersectVal = 8, listA = [1,8,8], listB = [5,1,8,8], skipA = 1, skipB = 2": (
                "Intersected at '8'"
            ),
            "intersectVal = 0, listA = [2], listB = [2], skipA = 1, skipB = 1": "No intersection",
        },
        "1 <= listA.length, listB.length <= 30\n1 <= Node.val <= 9",
        """def meet(headA: ListNode, headB: ListNode) -> Optional[ListNode]:
    a, b = headA, headB
    while a is not b: a, b = a.next if a else headB, b.next if b else headA
    return a""",
        cpp("""ListNode* meet(ListNode* x, ListNode* y) { ListNode *a = x, *b = y;
            while (a != b) a = a ? a->next : y, b = b ? b->next : x; return a; }"""),
        java("""public ListNode meet(ListNode x, ListNode y) { ListNode a = x, b = y;
            while (a != b) { a = a != null ? a.next : y; b = b != null ? b.next : x; } return a; }"""),
        """function meet(x, y) { let a = x, b = y;
            while (a !== b) { a = a ? a.next : y; b = b ? b.next : x; } return a; }""",
    ),
    "hidden-list": Shaped(
        "unlink(head: Hidden[ListNode], node: InnerNodeRef) -> None",
        "Delete the given node from its linked list. It is not the last node.",
        {"head = [4,5,1], node = 5": "[4,1]"},
        LIST.format(2),
        "def unlink(node: ListNode) -> None: node.val, node.next = node.next.val, node.next.next",
        cpp("void unlink(ListNode* n) { ListNode* old = n->next; *n = *old; delete old; }"),
        java("public void unlink(ListNode n) { n.val = n.next.val; n.next = n.next.next; }"),
        "function unlink(n) { Object.assign(n, n.next); }",
    ),
    "nary-codec": Shaped(
        "serialize(root: NaryTree) -> RoundTrip[str, deserialize]",
        "Write functions to serialize an N-ary tree as a string, and to deserialize it again.",
        {"root = [1,null,3,2,null,5]": "[1,null,3,2,null,5]", "root = []": "[]"},
        TREE.format(0),
        """class Codec:
    def serialize(self, root: 'Node') -> str:
        return f"Node({root.val}, [{','.join(map(self.serialize, root.children))}])" if root else ""
    def deserialize(self, data: str) -> 'Node':
        return eval(data or "None")""",
        cpp(
            """string serialize(Node* n) { if (!n) return "";
            string s = to_string(n->val) + " " + to_string(n->children.size()) + " ";
            for (Node* c : n->children) s += serialize(c); return s; }
            Node* read(istream& in) { int v, k; if (!(in >> v >> k)) return nullptr;
            Node* n = new Node(v); while (k--) n->children.push_back(read(in)); return n; }
            Node* deserialize(string s) { istringstream in(s); return read(in); }""",
            "Codec",
        ),
        java(
            """public String serialize(Node n) { if (n == null) return null;
            String s = n.val + " " + n.children.size() + " ";
            for (Node c : n.children) s += serialize(c); return s; }
            Node read(Scanner in) { Node n = new Node(in.nextInt());
            for (int k = in.nextInt(); k > 0; k--) n.children.add(read(in)); return n; }
            public Node deserialize(String s) { return s == null ? null : read(new Scanner(s)); }""",
            "Codec",
        ),
        "var serialize = root => JSON.stringify(root);\nvar deserialize = data => JSON.parse(data);",
    ),
    "shortener": Shaped(
        "encode(url: str) -> RoundTrip[str, decode, same_object]",
        "Write a class to encode a string briefly. The same object is then asked to decode it.",
        {'url = "abc"': '"abc"'},
        "1 <= url.length <= 20\nurl consists of lowercase English letters.",
        """class Codec:
    def encode(self, url: str) -> str: self.url = url; return "1"
    def decode(self, short: str) -> str: return self.url""",
        cpp(
            'string s; string encode(string u) { s = u; return "1"; } auto decode(string) { return s; }'
        ),
        java(
            """String s; public String encode(String u) { s = u; return "1"; }
            public String decode(String t) { return s; }""",
            "Codec",
        ),
        "class Codec { encode(u) { this.s = u; return '1'; } decode(t) { return this.s; } }",
    ),
    "iterator": Shaped(
        "Walker(items: NestedList) -> Iterator[int]",
        "Implement the Walker class, whose next() and hasNext() go through a nested list of integers.",
        {"items = [[1,[]],2]": "[1,2]"},
        "1 <= items.length <= 9\n-9 <= items[i] <= 9",
        """class Walker:
    def __init__(self, items: [NestedInteger]): self.stack = items[::-1]
    def next(self) -> int: return self.stack.pop().getInteger()
    def hasNext(self) -> bool:
        while self.stack and not self.stack[-1].isInteger():
            self.stack += self.stack.pop().getList()[::-1]
        return self.stack""",
        cpp(
            """queue<int> queue; Walker(vector<NestedInteger>& items) { add(items); }
            void add(const vector<NestedInteger>& items) { for (auto& i : items)
            i.isInteger() ? queue.push(i.getInteger()) : add(i.getList()); }
            int next() { int n = queue.front(); queue.pop(); return n; }
            bool hasNext() { return queue.size(); }""",
            "Walker",
        ),
        java(
            """Deque<Integer> all = new ArrayDeque<>(); Walker(List<NestedInteger> items) { add(items); }
            void add(List<NestedInteger> items) { for (NestedInteger i : items)
            if (i.isInteger()) all.add(i.getInteger()); else add(i.getList()); }
            public Integer next() { return all.poll(); }
            public boolean hasNext() { return !all.isEmpty(); }""",
            "Walker implements Iterator<Integer>",
        ),
        """const flat = items => items.flatMap(i => i.isInteger() ? i.getInteger() : flat(i.getList()));
        var Walker = function(items) { this.all = flat(items); };
        Walker.prototype.hasNext = function() { return this.all.length > 0; };
        Walker.prototype.next = function() { return this.all.shift(); };""",
    ),
    "nested-text": Shaped(
        "depth(s: NestedText) -> NestedInteger",
        "The string s spells a nested list. Return a NestedInteger that holds its count of '[' twice.",
        {'s = "[1,[2]]"': "[2,[2]]", 's = "7"': "[0,[0]]"},
        "1 <= s.length <= 90\ns consists of digits, '[', ']', '-' and ','.",
        """def depth(s: str) -> NestedInteger:
    a, b, n = NestedInteger(), NestedInteger(), NestedInteger(s.count("["))
    b.add(n); a.add(n); a.add(b)
    return a""",
        cpp("""NestedInteger depth(string s) { NestedInteger a, b, n(count(s.begin(), s.end(), '['));
            b.add(n); a.add(n); a.add(b); return a; }"""),
        java("""public NestedInteger depth(String s) {
            NestedInteger a = new NestedInteger(), b = new NestedInteger(), n = new NestedInteger();
            n.setInteger(s.length() - s.replace("[", "").length());
            b.add(n); a.add(n); a.add(b); return a; }"""),
        """function depth(s) { const [a, b, n] = [1, 2, 3].map(() => new NestedInteger());
            n.setInteger(s.split("[").length - 1); b.add(n); a.add(n); a.add(b); return a; }""",
    ),
    "bad-version": Shaped(
        "firstBad(n: int, bad: BadVersion) -> int",
        "The API isBadVersion(version) tells whether a version is bad. Find the first bad one.",
        {"n = 5, bad = 4": "4"},
        "1 <= bad <= n <= 100",
        "def firstBad(n: int) -> int: return next(filter(isBadVersion, range(1, n + 1)))",
        "bool isBadVersion(int version);\n"
        + cpp("int firstBad(int n) { while (n > 1 && isBadVersion(n - 1)) n--; return n; }"),
        java(
            "public int firstBad(int n) { while (n > 1 && isBadVersion(n - 1)) n--; return n; }",
            "Solution extends VersionControl",
        ),
        """var solution = function(isBadVersion) {
            return function(n) { while (n > 1 && isBadVersion(n - 1)) n--; return n; }; };""",
    ),
    "guess": Shaped(
        "find(n: int, pick: PickedNumber) -> int",
        "The API guess(num) returns -1 if num is too high, 1 if it is too low, or 0. Find my number.",
        {"n = 10, pick = 6": "6"},
        "1 <= n <= 100\n1 <= pick <= n",
        "def find(n: int) -> int: return n if guess(n) == 0 else find(n + guess(n))",
        cpp("int find(int n) { while (guess(n)) n += guess(n); return n; }"),
        java(
            "public int find(int n) { while (guess(n) != 0) n += guess(n); return n; }",
            "Solution extends GuessGame",
        ),
        "function find(n) { while (guess(n)) n += guess(n); return n; }",
    ),
}
