// Calls a solution's function or class once for each input. Inputs and answers are lines of JSON.
//
// The arguments are the probe's name, or an empty string, and the `Calls` of syntax.py as JSON.
"use strict";
const fs = require("fs");
const vm = require("vm");
const { codecOf, UNCHANGED } = require("./codec.js");
const { JsonWriter, Unwritable, isSmall } = require("./json.js");
const { defineGlobals, defineOracle } = require("./leetcode.js");
const { asOverhead, overheadSeconds } = require("./overhead.js");

const INPUTS = 3;
const ANSWERS = 4;
const REPORT = 5;

// Runs the solution's file, and returns a function that finds what it defines by name.
function loadSolution() {
  const filename = `${__dirname}/solution.js`;
  const source = `${fs.readFileSync(filename, "utf8")}\n;return (name) => eval(name);`;
  const module = { exports: {} };
  const contextExtensions = [{ require, module, exports: module.exports }];
  const evaluate = vm.compileFunction(source, [], { filename, contextExtensions })();
  const found = new Map();
  return (name) => {
    if (!found.has(name)) {
      const variable = evaluate(`typeof ${name} === "function" && ${name}`);
      found.set(name, variable || module.exports[name] || module.exports);
    }
    return found.get(name);
  };
}

// Adds the codecs to the description of a function or a method.
function withCodecs(description) {
  const decoders = description.parameters.map(codecOf);
  const needsDecoding = decoders.some((codec) => codec !== UNCHANGED);
  return { ...description, decoders, needsDecoding, encode: codecOf(description.returns).encode };
}

function decodeInPlace(values, callee, context) {
  if (!callee.needsDecoding) return;
  callee.decoders.forEach((codec, place) => {
    values[place] = codec.decode(values[place], context);
  });
}

// Each of these three makes the calls of one input. `writer` is null if a probe wants no answer.
function callFunction({ owners: [owner], members: [callee, inverse] }, values, writer, context) {
  // Returns what has the function as a method, or null if it is bare.
  function newHolder({ own_name }) {
    const Owner = owner ? context.lookUp(owner) : null;
    return !Owner || own_name in Owner ? Owner : new Owner(); // A static method needs no instance.
  }
  const find = ({ own_name }, holder) => (holder ? holder[own_name].bind(holder) : context.lookUp(own_name));

  const holder = newHolder(callee);
  const found = find(callee, holder);
  const first = callee.takes_oracle ? found(globalThis[callee.oracle.name]) : found;
  let result = first(...values.filter((_, place) => !callee.hidden.includes(place)));
  if (callee.inverse?.takes_text && typeof result !== "string" && result && result.length !== 0) {
    const fault = `${callee.own_name} returned a ${Unwritable.of(result).description}, not a string`;
    return writer?.write(new Unwritable(fault, "fault"));
  }
  if (inverse) result = find(inverse, callee.inverse.uses_same_object ? holder : newHolder(inverse))(result);
  if (!writer) return;
  asOverhead(() => {
    const answer = callee.encode(callee.changes === null ? result : values[callee.changes], context);
    writer.write(callee.counts ? [result, answer] : answer);
  });
}

function callIterator({ owners: [owner], members: [, hasNext, next] }, values, writer, context) {
  const instance = new (context.lookUp(owner))(...values);
  const items = [];
  while (instance[hasNext.own_name]()) items.push(next.encode(instance[next.own_name]()));
  if (writer) asOverhead(() => writer.write(items));
}

// A result is written at once, since the next call may change it.
function callClass({ owners: [owner], byName }, [calls, rows], writer, context) {
  const instance = new (context.lookUp(owner))(...rows[0]);
  writer?.writeText("[null");
  for (let place = 1; place < calls.length; place++) {
    const method = byName.get(calls[place]);
    const result = instance[method.own_name](...rows[place]);
    if (!writer) continue;
    writer.writeText(",");
    if (isSmall(result)) writer.write(method.encode(result));
    else asOverhead(() => writer.write(method.encode(result)));
  }
  writer?.writeText("]");
}

function decodeInput({ kind, members, byName }, input, context) {
  if (kind !== "class") decodeInPlace(input, members[0], context);
  else input[0].forEach((name, place) => decodeInPlace(input[1][place], byName.get(name), context));
}

// Returns what a probe reports in place of the answer.
function measure(probe, action) {
  const clock = () => performance.now() / 1000 - overheadSeconds();
  const started = clock();
  action();
  if (probe === "clock") return Math.max(clock() - started, 0).toFixed(7);
  const counts = [1, ...globalThis.judgeCounters.subarray(1)];
  globalThis.judgeCounters.fill(0);
  return JSON.stringify(counts);
}

// Returns the lines with the last one first, so that each can be popped and freed after its use.
function readInputs() {
  return fs.readFileSync(INPUTS, "utf8").split("\n").filter(Boolean).reverse();
}

function main(probe, task) {
  const { nodes: nodeClass, oracle } = task.members[0];
  asOverhead(() => defineGlobals(nodeClass));
  const tellOracle = oracle && defineOracle(oracle);
  const lookUp = loadSolution();
  task.members = task.members.map(withCodecs);
  task.byName = new Map(task.members.map((member) => [member.name, member]));
  const call = { function: callFunction, class: callClass, iterator: callIterator }[task.kind];
  // LeetCode has renamed `Node` to `_Node`, and the file may define either.
  const classNamed = (name) =>
    lookUp(name === "Node" && lookUp("_Node") !== globalThis.Node ? "_Node" : name);
  const writer = new JsonWriter(ANSWERS);
  const lines = asOverhead(readInputs);
  while (lines.length > 0) {
    const input = asOverhead(() => JSON.parse(lines.pop()));
    const context = { lookUp, classNamed, tellOracle, nodeClass };
    asOverhead(() => decodeInput(task, input, context));
    if (probe) writer.writeText(measure(probe, () => call(task, input, null, context)));
    else call(task, input, writer, context);
    writer.writeText("\n");
    writer.flush();
  }
  fs.writeSync(REPORT, JSON.stringify({ overhead_s: overheadSeconds() }));
  process.reallyExit(0); // The solution's timers and exit handlers do not run.
}

main(process.argv[2], JSON.parse(process.argv[3]));
