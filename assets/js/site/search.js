import MiniSearch from "minisearch";
import { element, find } from "./dom.js";
import { siteRoot } from "./keys.js";

/** @type {MiniSearch | undefined} */
let index;

/** The text around the first match, with matches marked. @param {string} text @param {string[]} terms */
function excerpt(text, terms) {
  const words = text.split(" ");
  const matches = (/** @type {string} */ word) =>
    word
      .toLowerCase()
      .split(/[^\p{L}\p{N}]+/u)
      .some((part) => terms.includes(part));
  const from = Math.max(0, words.findIndex(matches) - 8);
  const shown = words
    .slice(from, from + 26)
    .flatMap((word) => [matches(word) ? element("mark", {}, word) : word, " "]);
  return element("span", {}, from ? "… " : "", ...shown, from + 26 < words.length ? "…" : "");
}

/** @param {HTMLDialogElement} dialog */
export async function setUpSearch(dialog) {
  if (index) return;
  const entries = await (await fetch(new URL("search-index.json", siteRoot()))).json();
  const loaded = new MiniSearch({
    fields: ["heading", "text"],
    storeFields: ["page", "heading", "text"],
  });
  loaded.addAll(entries);
  index = loaded;
  const input = find(dialog, "input", HTMLInputElement);
  const search = () => {
    const query = input.value.trim();
    const results = loaded
      .search(query, { prefix: true, fuzzy: 0.15, combineWith: "AND", boost: { heading: 3 } })
      .slice(0, 12);
    const count = `${results.length || "No"} result${results.length === 1 ? "" : "s"} for “${query}”`;
    find(dialog, "[role=status]").textContent = query && count;
    find(dialog, "ol").replaceChildren(
      ...results.map(({ id, page, heading, text, terms }) => {
        const link = { href: new URL(id, siteRoot()).href, onclick: () => dialog.close() };
        return element(
          "li",
          {},
          element(
            "a",
            link,
            element("small", {}, page),
            element("b", {}, heading),
            excerpt(text, terms),
          ),
        );
      }),
    );
  };
  input.addEventListener("input", search);
  search();
}
