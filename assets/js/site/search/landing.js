// Open the page on a search result: unfold what hides it, mark the match and scroll to it.
import { element, findAll } from "../../shared/dom.js";

/** @param {Element} block */
function unfold(block) {
  for (let box = /** @type {Element | null} */ (block); box; box = box.parentElement) {
    if (box instanceof HTMLDetailsElement) box.open = true;
    const tab = box.matches(".tabs > div") && box.previousElementSibling;
    if (tab instanceof HTMLLabelElement) tab.click();
  }
}

/** @param {Node} node */
function wrap(node) {
  const mark = element("mark", { className: "found" });
  node.parentNode?.replaceChild(mark, node);
  mark.append(node);
}

/** A phrase may run through several text nodes, as it does in code. @param {Element} block @param {string[]} phrases */
function markPhrases(block, phrases) {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const parts = [];
  let text = "";
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    const isProse = !node.parentElement?.closest(".katex");
    if (isProse) parts.push({ node, start: text.length });
    text += isProse ? node.data : "\0";
  }
  const patterns = phrases
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll(" ", "\\s+"))
    .map((phrase) => phrase.replace(/^[\p{L}\p{N}]/u, "(?<![\\p{L}\\p{N}])$&"))
    .map((phrase) => phrase.replace(/[\p{L}\p{N}]$/u, "$&(?![\\p{L}\\p{N}])"));
  // From the end, so that splitting a node leaves the earlier places true.
  for (const match of [...text.matchAll(new RegExp(patterns.join("|"), "gu"))].reverse()) {
    for (const { node, start } of parts) {
      const from = Math.max(match.index - start, 0);
      const to = Math.min(match.index + match[0].length - start, node.length);
      if (from >= to) continue;
      node.splitText(to);
      wrap(node.splitText(from));
    }
  }
}

/** @param {URL | Location} address names a block, and has a `mark` for each phrase, or $n for the nth formula */
export function land({ hash, search }) {
  for (const old of findAll(document, "mark.found")) old.replaceWith(...old.childNodes);
  const block = document.getElementById(decodeURIComponent(hash.slice(1)));
  if (!block) return;
  const marks = new URLSearchParams(search).getAll("mark").filter(Boolean);
  const phrases = marks.filter((mark) => !/^\$\d+$/.test(mark));
  unfold(block);
  if (phrases.length) markPhrases(block, phrases);
  for (const [at, formula] of findAll(block, ".katex").entries())
    if (marks.includes(`$${at}`)) wrap(formula);
  // The keyboard and a screen reader carry on from here.
  if (block.tabIndex < 0) {
    block.tabIndex = -1;
    block.classList.add("landed");
  }
  block.focus({ preventScroll: true });
  // A caption means little without its figure.
  (block.closest("figcaption")?.parentElement ?? block).scrollIntoView();
  block.querySelector("mark.found")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** The marks then leave the address, so that Back and Reload return to where the reader was. */
export function arrive() {
  land(location);
  const address = new URL(location.href);
  address.searchParams.delete("mark");
  history.replaceState(history.state, "", address);
}
