// Observable's own `tex` takes its styles from a CDN, and leaves out what screen readers need.
import katex from "katex";

/** @param {import("katex").KatexOptions} [settings] */
function options(settings) {
  /** @param {TemplateStringsArray} strings @param {unknown[]} values */
  return (strings, ...values) => {
    const formula = document.createElement("span");
    formula.className = settings?.displayMode ? "math display scrolls" : "math inline";
    katex.render(String.raw(strings, ...values), formula, settings);
    return formula;
  };
}

export const tex = Object.assign(options(), { options, block: options({ displayMode: true }) });
