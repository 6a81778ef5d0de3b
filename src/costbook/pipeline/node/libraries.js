/**
 * Standard OJS names that a cell may use. Each is bundled only if some cell does use it.
 * @type {Record<string, string>}
 */
export const LIBRARIES = {
  d3: 'export * as default from "d3"',
  Plot: 'export * as default from "@observablehq/plot"',
  Inputs: 'export * as default from "@observablehq/inputs"',
  html: 'export { html as default } from "htl"',
  svg: 'export { svg as default } from "htl"',
};
