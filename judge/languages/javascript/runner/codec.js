// Converts between the plain data of a case and the values that a solution takes and returns.
//
// A type is a list of names, outermost first, such as ["list", "TreeNode"]. A name that is not in
// CODECS needs no conversion. Both ways also get the context of the input: `classNamed(name)` gives
// the class that the solution knows by that name, and the codecs may keep notes on the context.
"use strict";
const { Unwritable, itemsOf } = require("./json.js");
const { decodeNested, encodeNested } = require("./nested.js");
const { decodeNodes, encodeNodes } = require("./node-tables.js");

const CODECS = {
  None: { decode: () => null, encode: () => null },
  ListNode: { decode: decodeLinkedList, encode: nodeEncoder(encodeLinkedList) },
  TreeNode: { decode: decodeTree, encode: nodeEncoder(encodeTree) },
  TreeRef: { decode: findInFirstTree, encode: nodeEncoder((node) => node.val) },
  NestedInteger: { decode: decodeNested, encode: encodeNested },
  Nodes: { decode: decodeNodes, encode: encodeNodes },
  Secret: { decode: (secret, context) => context.tellOracle(secret) },
};
const UNCHANGED = { decode: (data) => data, encode: (value) => value };

function codecOf([name, ...itemType]) {
  if (name !== "list") return CODECS[name] ?? UNCHANGED;
  const item = codecOf(itemType);
  if (item === UNCHANGED) return UNCHANGED;
  return {
    decode: (data, context) => data.map((each) => item.decode(each, context)),
    encode: (value) => {
      const items = itemsOf(value);
      return items ? Array.from(items, item.encode) : value;
    },
  };
}

// Extends the encoder of a node to a missing node, and to a value of the wrong type.
function nodeEncoder(encode) {
  return (node) => {
    if (node === null || node === undefined) return [];
    return node.val === undefined ? Unwritable.of(node) : encode(node);
  };
}

function decodeLinkedList(values, context) {
  const ListNode = context.classNamed("ListNode");
  const beforeHead = { next: null };
  let last = beforeHead;
  for (const value of values) {
    last.next = new ListNode(value);
    last = last.next;
  }
  return beforeHead.next;
}

// A cycle is found by Brent's method: it leads back to a node that was marked at a power of two.
function encodeLinkedList(head) {
  const values = [];
  let marked = null;
  for (let node = head; node; node = node.next) {
    if (node === marked) return new Unwritable("a linked list with a cycle");
    values.push(node.val);
    if (isPowerOfTwo(values.length)) marked = node;
  }
  return values;
}

function isPowerOfTwo(number) {
  return (number & (number - 1)) === 0;
}

// The values come level by level, with null for a missing child.
function decodeTree(values, context) {
  const TreeNode = context.classNamed("TreeNode");
  const nodes = [];
  values.forEach((value, place) => {
    if (value === null) return;
    const node = new TreeNode(value);
    if (place > 0) {
      const parent = nodes[(place - 1) >> 1];
      if (place % 2 === 1) parent.left = node;
      else parent.right = node;
    }
    nodes.push(node);
  });
  context.firstTree ??= nodes;
  return nodes[0] ?? null;
}

function encodeTree(root) {
  if (hasCycle(root)) return new Unwritable("a tree with a cycle");
  const values = [root.val];
  for (let level = [root]; level.length > 0; ) {
    const below = [];
    for (const { left, right } of level) {
      values.push(left ? left.val : null, right ? right.val : null);
      if (left) below.push(left);
      if (right) below.push(right);
    }
    level = below;
  }
  while (values[values.length - 1] === null) values.pop();
  return values;
}

// This is Brent's method along each path from the root, which needs no set of all the nodes.
// A node that two parents share is no cycle.
function hasCycle(root) {
  const marked = []; // The current node's ancestors at the depths 1, 2, 4, 8 and so on.
  const nodes = [root];
  const depths = [1];
  while (nodes.length > 0) {
    const node = nodes.pop();
    const depth = depths.pop();
    if (depth > 1 && node === marked[floorLog2(depth - 1)]) return true;
    if (isPowerOfTwo(depth)) marked[floorLog2(depth)] = node;
    for (const child of [node.left, node.right]) {
      if (!child) continue;
      nodes.push(child);
      depths.push(depth + 1);
    }
  }
  return false;
}

function floorLog2(number) {
  return 31 - Math.clz32(number);
}

function findInFirstTree(value, context) {
  return context.firstTree?.find((node) => node.val === value) ?? null;
}

module.exports = { codecOf, UNCHANGED };
