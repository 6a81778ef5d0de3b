// Read a parsed OJS statement, or a module, without running it.
// @ts-expect-error: the parser ships no types.
import { walk } from "@observablehq/parser";
import { simple } from "acorn-walk";
import { buildSync } from "esbuild";

/** @typedef {{body: import("acorn").Node, references: import("acorn").AnyNode[], fileAttachments: Map<string, {start: number, end: number}[]>}} Tree */

/** @param {Tree} tree @param {import("acorn-walk").SimpleVisitors<unknown>} visitors */
export const visit = (tree, visitors) => simple(tree.body, visitors, walk);

/** Whether `node` is the page's `name`, and not a local variable. @param {Tree} tree @param {import("acorn").AnyNode} node @param {string} name */
export const refersTo = (tree, node, name) =>
  node.type === "Identifier" && node.name === name && tree.references.includes(node);

/** The text of a string that is written out in full. @param {import("acorn").AnyNode | null} [node] */
export function literal(node) {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  if (node?.type === "TemplateLiteral" && !node.expressions.length) {
    return node.quasis[0].value.cooked ?? undefined;
  }
}

/** The `b` in `a.b`, `a["b"]` or `{b: 1}`. @param {import("acorn").MemberExpression | import("acorn").Property} node */
export function keyOf(node) {
  const key = node.type === "Property" ? node.key : node.property;
  return !node.computed && key.type === "Identifier" ? key.name : literal(key);
}

/** What a module exports, and the packages and URLs that it or its own imports load. @param {string} file */
export function describeModule(file) {
  const { metafile } = buildSync({
    entryPoints: [file],
    bundle: true,
    format: "esm",
    packages: "external",
    metafile: true,
    write: false,
    logLevel: "silent",
  });
  const [{ exports, imports }] = Object.values(metafile.outputs);
  return { exports, outside: imports.map(({ path }) => path) };
}
