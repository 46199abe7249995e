// LeetCode's NestedInteger, and its conversion from and to nested lists.
"use strict";
const { Unwritable } = require("./json.js");

const MAX_DEPTH = 90; // This leaves the writer of JSON room for it.

class NestedInteger {
  #integer;
  #items = [];

  constructor(value = null) {
    this.#integer = value;
  }

  isInteger() {
    return this.#integer !== null;
  }

  getInteger() {
    return this.#integer;
  }

  setInteger(value) {
    this.#integer = value;
  }

  add(item) {
    this.#integer = null;
    this.#items.push(item);
  }

  getList() {
    return this.#items;
  }
}

// An input is never nested deeply, so this may recurse.
function decodeNested(value) {
  if (!Array.isArray(value)) return new NestedInteger(value);
  const list = new NestedInteger();
  for (const item of value) list.add(decodeNested(item));
  return list;
}

function encodeNested(answer) {
  let fault = null;
  function asLists(nested, depth) {
    if (typeof nested?.isInteger !== "function") fault ??= new Unwritable(typeof nested);
    if (depth === MAX_DEPTH) fault ??= new Unwritable(`nested over ${MAX_DEPTH} deep`);
    if (fault) return null;
    if (nested.isInteger()) return nested.getInteger();
    return nested.getList().map((item) => asLists(item, depth + 1));
  }
  const lists = asLists(answer, 0);
  return fault ?? lists;
}

module.exports = { NestedInteger, decodeNested, encodeNested };
