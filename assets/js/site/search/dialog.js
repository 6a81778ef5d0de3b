// The search dialog: the count, and a link to each passage found.
import { element, find } from "../../shared/dom.js";
import { siteRoot } from "../../shared/keys.js";
import { excerpt, marksIn, whole } from "./excerpt.js";
import { land } from "./landing.js";
import { searcher } from "./rank.js";

const dialog = find(document, "#search", HTMLDialogElement);
const input = find(dialog, "input", HTMLInputElement);
/** @type {Promise<ReturnType<typeof searcher>> | undefined} */
let loading;

async function load() {
  const reply = await fetch(new URL("search-index.json", siteRoot()));
  return searcher(await reply.json());
}

/** @param {MouseEvent} event @param {URL} address */
function follow(event, address) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  dialog.close();
  if (address.pathname !== location.pathname) return;
  event.preventDefault();
  location.hash = address.hash;
  land(address);
}

/** @param {import("./rank.js").Result} result */
function item({ page, blocks }) {
  const [title, ...body] = blocks;
  const [best] = body.sort((a, b) => b.score - a.score);
  const { id } = best?.score > title.score ? best : title;
  const marks = marksIn(blocks.filter((block) => block.id === id));
  const address = new URL(`${page.address}?${marks}#${id}`, siteRoot());
  const link = element(
    "a",
    { href: address.href, onclick: (event) => follow(event, address) },
    element("small", {}, page.heading),
    element("b", {}, ...whole(title)),
    best ? element(best.code ? "code" : "span", {}, ...excerpt(best)) : "",
  );
  return element("li", {}, link);
}

/** @param {ReturnType<typeof searcher>} search */
function show(search) {
  const query = input.value.trim();
  const { results, missing } = search(query);
  const count = `${results.length || "No"} result${results.length === 1 ? "" : "s"} for “${query}”`;
  const lacking = results.length && missing.length ? `. None has “${missing.join("” or “")}”.` : "";
  find(dialog, "[role=status]").textContent = query && count + lacking;
  find(dialog, "ol").replaceChildren(...results.map(item));
  find(dialog, "ol").scrollTop = 0;
}

export async function startSearch() {
  loading ??= load();
  const search = await loading;
  input.oninput = () => show(search);
  show(search);
}
