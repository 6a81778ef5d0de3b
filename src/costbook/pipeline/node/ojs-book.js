// Check the names that a cell spells out for `book`: its functions, data sets and choices.
import { readFileSync } from "node:fs";
import { CHOICES, NOT_FOR_CELLS, TAKES_A_LABEL } from "../../../../assets/js/figures/choices.js";
import { describeModule, keyOf, literal, refersTo, visit } from "./ojs-syntax.js";

/** @type {string[] | undefined} */
let functions;

/** @param {string | undefined} name @param {string[]} known @param {string} complaint */
function expectAmong(name, known, complaint) {
  if (name === undefined || known.includes(name)) return;
  throw new Error(`${complaint} "${name}". Choose from ${known.join(", ")}.`);
}

/** @param {string} name @param {import("acorn").CallExpression["arguments"]} given */
function checkArguments(name, given) {
  if (!TAKES_A_LABEL.includes(name)) {
    const sets = Object.keys(JSON.parse(readFileSync(".build/datasets.json", "utf8")));
    expectAmong(literal(given[0]), sets, "There is no data set called");
  }
  if (name === "fiveSteps" && given[0]?.type === "ArrayExpression") {
    throw new Error('Name a data set first: book.fiveSteps("scattered_points", {sentences}).');
  }
  const options = given
    .flatMap((node) => (node.type === "ObjectExpression" ? node.properties : []))
    .filter((node) => node.type === "Property");
  for (const [key, known] of Object.entries(CHOICES[name] ?? {})) {
    const node = given[Number(key)] ?? options.find((option) => keyOf(option) === key)?.value;
    for (const choice of node?.type === "ArrayExpression" ? node.elements : [node]) {
      expectAmong(literal(choice), known, `book.${name} has no choice called`);
    }
  }
}

function forCells() {
  functions ??= describeModule("assets/js/figures/toolkit.js").exports;
  return functions.filter((name) => !NOT_FOR_CELLS.includes(name));
}

/** The functions that a statement may call, once checked. @param {import("./ojs-syntax.js").Tree} tree */
export function bookCalls(tree) {
  /** @param {import("acorn").AnyNode} node */
  const member = (node) =>
    node.type === "MemberExpression" && refersTo(tree, node.object, "book")
      ? keyOf(node)
      : undefined;
  /** @type {string[]} */
  const named = [];
  visit(tree, {
    MemberExpression(node) {
      const name = member(node);
      if (!name) return;
      expectAmong(name, forCells(), "book has nothing called");
      named.push(name);
    },
    CallExpression(node) {
      const name = member(node.callee);
      if (name) checkArguments(name, node.arguments);
    },
  });
  // A cell that hands `book` on, or works out a name, may use any of them.
  const mentions = tree.references.filter((node) => refersTo(tree, node, "book"));
  return mentions.length > named.length ? forCells() : named;
}
