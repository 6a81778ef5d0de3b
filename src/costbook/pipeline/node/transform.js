// Typeset formulas, thin pictures and compile OJS cells, for a list of pages. JSON in and out.
import { json } from "node:stream/consumers";
import katex from "katex";
import { optimize } from "svgo";
import { compile } from "./compile-ojs.js";

/** @typedef {{formulas: [string, boolean][], pictures: string[], ojs: import("./compile-ojs.js").Page}} Page */
const { pages } = /** @type {{pages: [string, Page][]}} */ (await json(process.stdin));

/** The book's colours, as in filters/formula_colours.lua. @returns {import("katex").KatexOptions} */
const colouring = () => ({
  macros: Object.fromEntries(
    ["prediction", "error", "cost"].map((name) => [`\\${name}`, `\\htmlClass{of-${name}}{#1}`]),
  ),
  trust: ({ command }) => command === "\\htmlClass",
  strict: (code) => (code === "htmlExtension" ? "ignore" : "warn"),
});

/** Pictures share a page, so each gets ids of its own. @param {string} svg @param {string} prefix */
function thin(svg, prefix) {
  /** @type {import("svgo").PluginConfig[]} */
  const thinning = [
    {
      name: "preset-default",
      params: {
        overrides: {
          minifyStyles: false,
          cleanupNumericValues: { floatPrecision: 3 },
          convertTransform: { floatPrecision: 3 },
        },
      },
    },
  ];
  return optimize(svg, {
    floatPrecision: 1,
    plugins: [
      "removeDoctype",
      "removeXMLProcInst",
      "convertStyleToAttrs",
      ...thinning,
      { name: "prefixIds", params: { prefix, delim: "" } },
    ],
  }).data;
}

const replies = pages.map(([name, page]) => {
  const stem = name.replace(".html", "");
  try {
    return {
      formulas: page.formulas.map(([tex, displayMode]) =>
        katex.renderToString(tex, { displayMode, ...colouring() }),
      ),
      pictures: page.pictures.map((svg, index) => thin(svg, `${stem}-${index}-`)),
      ojs: compile(page.ojs),
    };
  } catch (problem) {
    return { problem: problem instanceof Error ? problem.message : `${problem}` };
  }
});
process.stdout.write(JSON.stringify(replies));
