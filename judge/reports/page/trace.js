// Steps back and forth through a trace. Text from a solution is only ever set as text.
"use strict";
const SVG = "http://www.w3.org/2000/svg";

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function shape(tag, attributes) {
  const made = document.createElementNS(SVG, tag);
  for (const name in attributes) made.setAttribute(name, attributes[name]);
  return made;
}

// A cell is marked if it differs from the same cell of `before`.
function table(rows, before, hasRowNumbers) {
  const drawn = element("table", "", "cells");
  const width = Math.max(...rows.map((row) => row.length));
  const head = drawn.insertRow();
  if (hasRowNumbers) head.append(element("th"));
  for (let column = 0; column < width; column++) head.append(element("th", column));
  rows.forEach((cells, index) => {
    const row = drawn.insertRow();
    if (hasRowNumbers) row.append(element("th", index));
    cells.forEach((cell, column) => {
      const isNew = before && before[index]?.[column] !== cell;
      row.append(element("td", cell, isNew ? "changed" : ""));
    });
  });
  return drawn;
}

function tree(levels) {
  const nodes = [{ text: levels[0], depth: 0 }];
  levels.slice(1).forEach((text, index) => {
    const parent = nodes[index >> 1];
    if (text === null) return;
    nodes.push((parent[index % 2 ? "right" : "left"] = { text, parent, depth: parent.depth + 1 }));
  });
  const gap = 14 + 5 * Math.max(...nodes.map((node) => node.text.length));
  let column = 0;
  (function place(node) {
    if (!node) return;
    place(node.left);
    Object.assign(node, { x: gap * ++column, y: 16 + 38 * node.depth });
    place(node.right);
  })(nodes[0]);
  const drawn = shape("svg", { width: gap * (column + 1), height: nodes.at(-1).y + 16 });
  for (const { x, y, parent } of nodes.slice(1)) {
    drawn.append(shape("line", { x1: x, y1: y, x2: parent.x, y2: parent.y }));
  }
  for (const { x, y, text } of nodes) {
    drawn.append(shape("ellipse", { cx: x, cy: y, rx: gap / 2 + 3, ry: 12 }));
    drawn.append(Object.assign(shape("text", { x, y }), { textContent: text }));
  }
  return drawn;
}

function drawing(value, before) {
  if (value.tree) return tree(value.tree);
  if (value.rows) return table(value.rows, before?.rows, true);
  if (value.items) return table([value.items], before?.items && [before.items], false);
  return element("span", value.text);
}

// Returns the calls that are open after the step, outermost first, and all that was printed.
function stateAt(steps, position) {
  const calls = [];
  let printed = "";
  for (const step of steps.slice(0, position + 1)) {
    if (step.kind === "call") calls.splice(step.depth, Infinity, { name: step.function, now: {} });
    else calls.splice(step.result ? step.depth + 1 : step.depth);
    const call = calls.at(-1);
    if (call) [call.before, call.now] = [call.now, { ...call.now, ...step.changes }];
    printed += step.printed;
  }
  return { calls, printed };
}

function describe(step) {
  const name = step.function === "<module>" ? "the program" : step.function;
  if (step.kind === "call") return `${name} begins`;
  if (step.kind === "line") return `line ${step.line} has run`;
  if (step.kind === "skip") return "steps that repeat are left out";
  if (step.kind === "raise") return `${name} raises ${step.result.text}`;
  return step.function === "<module>" ? "the program ends" : `${name} returns ${step.result.text}`;
}

for (const trace of document.querySelectorAll(".trace")) {
  const part = (name) => trace.querySelector(name);
  const steps = JSON.parse(part("script").textContent);
  const slider = part("input");

  function show(position) {
    slider.value = position;
    const step = steps[slider.valueAsNumber];
    const { calls, printed } = stateAt(steps, slider.valueAsNumber);
    part("output").textContent = `${slider.valueAsNumber + 1} of ${steps.length}: ${describe(step)}`;
    part(".current")?.classList.remove("current");
    const line = part(`[data-line="${step.line}"]`);
    line?.classList.add("current");
    if (line) part(".listing").scrollTop = line.offsetTop - part(".listing").clientHeight / 2;
    const names = calls.map((call) => call.name).filter((name) => name !== "<module>");
    part(".stack").textContent = names.slice(-8).join(" > ");
    part(".printed").textContent = printed && `printed:\n${printed}`;
    const { now = {}, before = {} } = calls.at(-1) ?? {};
    part("dl").replaceChildren();
    for (const [name, value] of Object.entries(now)) {
      const shown = element("dd");
      shown.append(drawing(value, before[name]));
      part("dl").append(element("dt", name, Object.hasOwn(step.changes, name) ? "changed" : ""), shown);
    }
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  for (const button of trace.querySelectorAll("button")) {
    button.addEventListener("click", () => show(slider.valueAsNumber + Number(button.value)));
  }
  document.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const active = document.activeElement.closest(".trace") ?? document.querySelector(".trace");
    if (move && active === trace && event.target !== slider) show(slider.valueAsNumber + move);
  });
  show(0);
}
