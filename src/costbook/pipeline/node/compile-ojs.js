// Turn a page's OJS cells into a program for assets/js/figures/ojs.js, with Notebook Kit's transpiler.
import { transpile } from "@observablehq/notebook-kit";
// @ts-expect-error: the parser ships no types.
import { CellParser, parseCell } from "@observablehq/parser";
import { NAMES } from "./libraries.js";
import { bookCalls } from "./ojs-book.js";
import { checkSources, localModule, withRootFiles } from "./ojs-sources.js";

/** @typedef {{id: string, named: boolean, live?: boolean}} Place If `named`, a declaration shows its value too. */
/** @typedef {{source: string, places: (Place | null)[]}} Cell */
/** @typedef {{cells: Cell[], data: Record<string, string>} & import("./ojs-sources.js").Folders} Page `data` is JSON from ojs_define. */
/** @typedef {{name?: string, inputs: string[], code: string, place?: Place | null, needs?: string, calls?: string[]}} Variable */

const BUILT_IN = ["book", "invalidation", "visibility"];
const STAGE_SIZES = ["width", "height"];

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

/** @param {string} module @param {string} [name] */
const imported = (module, name = "default") =>
  `import(${JSON.stringify(module)}).then(m=>m.${name})`;

/** The variables that one statement defines. @param {string} source @param {Place | null} place @param {Page} page @returns {Variable[]} */
function variablesOf(source, place, page) {
  const tree = parseCell(source);
  if (!tree.body) return [];
  if (tree.body.type === "ImportDeclaration") {
    const { address, names } = localModule(tree.body, page);
    return names.map(([local, name]) => ({
      name: local,
      inputs: [],
      code: `()=>${imported(address, name)}`,
    }));
  }
  checkSources(tree, page);
  const calls = bookCalls(tree);
  const {
    output,
    inputs = [],
    body: code,
    automutable,
  } = transpile(withRootFiles(source, tree, page), "ojs");
  if (!automutable) return [{ name: output, inputs, code, place, calls }];
  const name = tree.id.id.name;
  const pair = `mutator ${name}`;
  const mutator = `first=>${imported("mutator")}.then(make=>make(first))`;
  return [
    { name: `initial ${name}`, inputs, code, calls },
    { name: pair, inputs: [`initial ${name}`], code: mutator, needs: "mutator" },
    { name, inputs: [pair], code: "([values])=>values", place },
    { name: `mutable$${name}`, inputs: [pair], code: "([,setter])=>setter" },
  ];
}

/**
 * A cell on a stage that uses a library may be drawing its own chart. The stage is then laid out
 * for one, and the cell's `width` and `height` are the room that it has.
 * @param {Variable} variable @param {Set<string>} defined @returns {Variable[]}
 */
function staged(variable, defined) {
  const { place, inputs } = variable;
  if (!place?.live || inputs.every((name) => defined.has(name))) return [variable];
  const size = `size of ${place.id}`;
  const sides = STAGE_SIZES.filter((name) => inputs.includes(name) && !defined.has(name));
  const own = (/** @type {string} */ name) => (sides.includes(name) ? `${name} ${size}` : name);
  const code = `()=>${imported("stage")}.then(watch=>watch("${place.id}"))`;
  return [
    { name: size, inputs: [], code, needs: "stage" },
    ...sides.map((side) => ({ name: own(side), inputs: [size], code: `size=>size.${side}` })),
    { ...variable, inputs: inputs.map(own) },
  ];
}

/** The names that need no library. @param {Variable[]} variables */
const definedBy = (variables) =>
  new Set([
    ...BUILT_IN,
    ...variables.flatMap(({ name = "" }) => [name, name.replace("viewof$", "")]),
  ]);

/** @param {string} name one that no cell defines */
function checkSupplied(name) {
  if (Object.hasOwn(NAMES, name)) return;
  if (name === "require") {
    throw new Error(
      "require loads code from another host. Save the library beside the chapter as a " +
        'module, and write import {name} from "./library.js".',
    );
  }
  throw new Error(
    `"${name.replace(/^(viewof|mutable)\$/, "$1 ")}" is not defined. Define it in a cell or ` +
      `with ojs_define. The book supplies ${["book", ...Object.keys(NAMES)].join(", ")}. ` +
      "For a name of the browser's own, put window. before it.",
  );
}

/** @param {Variable} variable */
function row({ name, inputs, code, place }) {
  const shown = place ? `,"${place.id}"${place.named ? ",true" : ""}` : "";
  return `[${JSON.stringify(name ?? null)},${JSON.stringify(inputs)},${code}${shown}]`;
}

/** @param {Variable[]} variables */
function program(variables) {
  // early.js reports a failed download.
  const run = `book=>book.run(book,[${variables.map(row).join(",\n")}])`;
  const script = `if(location.protocol!=="file:")import("toolkit").then(${run},()=>{})`;
  return script.replace(/<(?=\/script|!--)/gi, "\\x3c");
}

/**
 * @param {Page} page
 * @returns {{program: string, libraries: string[], calls: string[]} | {problem: string, source: string}}
 */
export function compile(page) {
  let source = "";
  try {
    /** @type {(Variable & {source?: string})[]} */
    let variables = Object.entries(page.data).map(([name, json]) => ({
      name,
      inputs: [],
      code: `()=>(${json})`,
    }));
    for (const cell of page.cells) {
      source = cell.source;
      for (const [index, statement] of statements(source).entries()) {
        source = statement;
        const found = variablesOf(source, cell.places[index], page);
        variables.push(...found.map((variable) => ({ ...variable, source })));
      }
    }
    const declared = definedBy(variables);
    variables = variables.flatMap((variable) => staged(variable, declared));
    const defined = definedBy(variables);
    const supplied = new Set();
    for (const variable of variables) {
      source = variable.source ?? "";
      for (const name of variable.inputs.filter((input) => !defined.has(input))) {
        checkSupplied(name);
        supplied.add(name);
      }
    }
    const loaders = [...supplied].map((name) => ({
      name,
      inputs: [],
      code: `()=>${imported(name)}`,
    }));
    // Any cell can fail, so any may need the inspector. It is fetched only when one does.
    const needs = variables.flatMap(({ needs }) => ["inspector", needs ?? []].flat());
    return {
      program: program([...loaders, ...variables]),
      libraries: [...new Set([...supplied, ...needs])],
      calls: variables.flatMap(({ calls = [] }) => ["run", ...calls]),
    };
  } catch (problem) {
    return { problem: /** @type {Error} */ (problem).message, source };
  }
}
