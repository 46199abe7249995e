// Calls a solution's function or class once for each input. Inputs and answers are lines of JSON.
//
// The arguments are the probe's name, or an empty string, and the task that language.py describes.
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

// Each kind of task decodes an input, and makes its calls. It gives `call` a writer for the answer,
// or null if a probe wants no answer.
function functionTask(description, lookUp) {
  const callee = withCodecs(description);
  const { name, owner, changes, hidden, counts, inverse, oracle } = description;

  // Returns what has the function as a method, or null if it is bare.
  function newHolder(method) {
    if (!owner) return null;
    const Owner = lookUp(owner);
    return method in Owner ? Owner : new Owner(); // A static method needs no instance.
  }

  function find(method, holder) {
    return holder ? holder[method].bind(holder) : lookUp(method);
  }

  // Returns a function that gives the answer as data.
  function run(values, context) {
    const holder = newHolder(name);
    const found = find(name, holder);
    const first = description.takes_oracle ? found(globalThis[oracle.name]) : found;
    let result = first(...values.filter((_, place) => !hidden.includes(place)));
    if (inverse?.takes_text && typeof result !== "string" && result && result.length !== 0) {
      const fault = `${name} returned a ${Unwritable.of(result).description}, not a string`;
      return () => new Unwritable(fault, "fault");
    }
    if (inverse) {
      const second = find(inverse.name, inverse.uses_same_object ? holder : newHolder(inverse.name));
      result = second(result);
    }
    const encode = () => callee.encode(changes === null ? result : values[changes], context);
    return counts ? () => [result, encode()] : encode;
  }

  return {
    decode: (values, context) => decodeInPlace(values, callee, context),
    call(values, writer, context) {
      const encode = run(values, context);
      if (writer) asOverhead(() => writer.write(encode()));
    },
  };
}

function iteratorTask(description, lookUp) {
  const [constructor, hasNext, next] = Object.values(description.members).map(withCodecs);
  return {
    decode: (values, context) => decodeInPlace(values, constructor, context),
    call(values, writer) {
      const instance = new (lookUp(description.name))(...values);
      const items = [];
      while (instance[hasNext.name]()) items.push(next.encode(instance[next.name]()));
      if (writer) asOverhead(() => writer.write(items));
    },
  };
}

function classTask(description, lookUp) {
  const entries = Object.entries(description.members);
  const members = new Map(entries.map(([name, member]) => [name, withCodecs(member)]));

  // A result is written at once, since the next call may change it.
  function writeResult(result, method, writer) {
    writer.writeText(",");
    if (isSmall(result)) writer.write(method.encode(result));
    else asOverhead(() => writer.write(method.encode(result)));
  }

  return {
    decode([calls, rows], context) {
      calls.forEach((name, place) => decodeInPlace(rows[place], members.get(name), context));
    },
    call([calls, rows], writer) {
      const instance = new (lookUp(description.name))(...rows[0]);
      writer?.writeText("[null");
      for (let place = 1; place < calls.length; place++) {
        const method = members.get(calls[place]);
        const result = instance[method.name](...rows[place]);
        if (writer) writeResult(result, method, writer);
      }
      writer?.writeText("]");
    },
  };
}

// Returns what a probe reports in place of the answer. There are no counters, so time stands in.
function measure(probe, action) {
  const clock = () => performance.now() / 1000 - overheadSeconds();
  const started = clock();
  action();
  const seconds = Math.max(clock() - started, 0);
  return probe === "clock" ? seconds.toFixed(7) : `[${Math.ceil(seconds * 1e6) + 1}]`;
}

// Returns the lines with the last one first, so that each can be popped and freed after its use.
function readInputs() {
  return fs.readFileSync(INPUTS, "utf8").split("\n").filter(Boolean).reverse();
}

function main(probe, description) {
  asOverhead(() => defineGlobals(description.nodes));
  const tellOracle = description.oracle && defineOracle(description.oracle);
  const lookUp = loadSolution();
  const tasks = { function: functionTask, class: classTask, iterator: iteratorTask };
  const task = tasks[description.kind](description, lookUp);
  // LeetCode has renamed `Node` to `_Node`, and the file may define either.
  const classNamed = (name) =>
    lookUp(name === "Node" && lookUp("_Node") !== globalThis.Node ? "_Node" : name);
  const writer = new JsonWriter(ANSWERS);
  const lines = asOverhead(readInputs);
  while (lines.length > 0) {
    const input = asOverhead(() => JSON.parse(lines.pop()));
    const context = { classNamed, tellOracle, nodeClass: description.nodes };
    asOverhead(() => task.decode(input, context));
    if (probe) writer.writeText(measure(probe, () => task.call(input, null, context)));
    else task.call(input, writer, context);
    writer.writeText("\n");
    writer.flush();
  }
  fs.writeSync(REPORT, JSON.stringify({ overhead_s: overheadSeconds() }));
  process.reallyExit(0); // The solution's timers and exit handlers do not run.
}

main(process.argv[2], JSON.parse(process.argv[3]));
