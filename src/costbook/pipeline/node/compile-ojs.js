// Compile OJS cells to plain functions for Observable's runtime (assets/js/figures/ojs.js).
// @ts-expect-error: the parser ships no types.
import { CellParser, parseCell } from "@observablehq/parser";
import { LIBRARIES } from "./libraries.js";

/** @typedef {{source: string, places: string[]}} Cell */
/** @typedef {{type: string, start: number, end: number, name?: string, id?: {name: string}}} Node */

const BUILT_IN = ["book", "invalidation", "visibility"];

/** A Quarto cell may hold several statements. @param {string} source @returns {string[]} */
function statements(source) {
  const parser = new CellParser({}, source);
  const found = [];
  parser.nextToken();
  while (parser.type.label !== "eof") {
    const { start, end } = parser.parseCell(parser.startNode());
    found.push(source.slice(start, end));
  }
  return found;
}

/** @param {Node} node */
const nameOf = (node) =>
  node.type === "ViewExpression" ? `viewof ${node.id?.name}` : `${node.name}`;

/** @param {string} source */
function compileStatement(source) {
  const cell = parseCell(source);
  /** @type {Node[]} */
  const references = cell.references ?? [];
  const nodes = [cell.id, cell.body, ...references];
  if (nodes.some((node) => /^(ImportDeclaration|MutableExpression)$/.test(node?.type))) {
    throw new Error(`OJS "import" and "mutable" are not supported, in: ${source}`);
  }
  const identifier = (/** @type {string} */ name) => name.replace(" ", "$");
  let body = source.slice(0, cell.body.end);
  for (const node of references.toSorted((a, b) => b.start - a.start)) {
    if (node.type !== "ViewExpression") continue;
    body = body.slice(0, node.start) + identifier(nameOf(node)) + body.slice(node.end);
  }
  body = body.slice(cell.body.start);
  const inputs = [...new Set(references.map(nameOf))];
  const keyword = `${cell.async ? "async " : ""}function${cell.generator ? "*" : ""}`;
  const block = cell.body.type === "BlockStatement" ? body : `{return(${body})}`;
  const name = cell.id ? nameOf(cell.id) : null;
  return { name, inputs, code: `${keyword}(${inputs.map(identifier)})${block}`, source };
}

/** @param {Cell[]} cells @returns {{program: string, libraries: string[]}} */
export function compile(cells) {
  const compiled = cells.flatMap(({ source, places }) =>
    statements(source).map((text, index) => ({ ...compileStatement(text), place: places[index] })),
  );
  const defined = compiled.flatMap(({ name }) => (name ? [name, name.replace("viewof ", "")] : []));
  const libraries = new Set();
  for (const { inputs, source } of compiled) {
    for (const name of inputs.filter((input) => ![...defined, ...BUILT_IN].includes(input))) {
      if (!Object.hasOwn(LIBRARIES, name)) {
        const known = ["book", ...Object.keys(LIBRARIES)].join(", ");
        throw new Error(`"${name}" is not defined, in: ${source}\nCells can use ${known}.`);
      }
      libraries.add(name);
    }
  }
  const rows = [
    ...[...libraries].map((name) => `["${name}",[],()=>import("${name}").then(m=>m.default)]`),
    ...compiled.map(
      ({ name, inputs, code, place }) =>
        `[${JSON.stringify(name)},${JSON.stringify(inputs)},${code},"${place ?? ""}"]`,
    ),
  ];
  // early.js reports a failed download.
  const program = `if(location.protocol!=="file:")import("toolkit").then(book=>book.run(book,[${rows.join(",\n")}]),()=>{})`;
  return { program: program.replaceAll("</script", "<\\/script"), libraries: [...libraries] };
}
