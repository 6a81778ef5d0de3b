// Where the reader is, and the link that returns there.
import { findAll } from "../../shared/dom.js";
import { siteRoot } from "../../shared/keys.js";
import { read, update, watch } from "./store.js";

/** @param {HTMLAnchorElement} link */
export function offerToContinue(link) {
  const start = { href: link.href, textContent: link.textContent };
  const chapters = /** @type {HTMLAnchorElement[]} */ (findAll(document, "#contents a"));
  watch(() => {
    const href = siteRoot().href + read("place", "last")?.address;
    // The chapter may have left the book since.
    const chapter = chapters.find((each) => each.href === href.split("#")[0]);
    const name = chapter?.querySelector(".name")?.textContent;
    Object.assign(link, name ? { href, textContent: `Continue: ${name}` } : start);
  });
}

/** Every block of a chapter has an id, so the place is a plain address. @param {HTMLAnchorElement} chapter its link in the contents */
export function trackPlace(chapter) {
  const page = chapter.href.slice(siteRoot().href.length);
  const blocks = findAll(document, "main > [id]");
  const landing = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  /** The block that the reader last used or was sent to. */
  let used = blocks.find(({ id }) => `#${id}` === location.hash);
  /** Sent here by Review, the reader is only looking back, until they take up a task. */
  let rereading = new URLSearchParams(location.search).has("reread");

  /** @param {HTMLElement} block */
  function isInView(block) {
    const { top, bottom } = block.getBoundingClientRect();
    return top < innerHeight - landing && bottom > 2 * landing - 1 && bottom > top;
  }

  /** The block that, scrolled to, best restores what is in the window. */
  function anchor() {
    if (used && isInView(used)) return `#${used.id}`;
    let [best, distance] = ["", scrollY];
    for (const block of blocks) {
      const { top, height } = block.getBoundingClientRect();
      if (height && Math.abs(top - landing) < distance)
        [best, distance] = [`#${block.id}`, Math.abs(top - landing)];
    }
    return best;
  }

  /** A tab in the background, or a page fetched ahead, is not where the reader is. */
  function save(address = page + anchor()) {
    if (!rereading && !document.hidden && address !== read("place", "last")?.address)
      update("place", "last", () => ({ address, at: Date.now() }));
  }

  for (const type of ["click", "keydown"]) {
    addEventListener(type, ({ target }) => {
      const block = blocks.find((each) => target instanceof Node && each.contains(target));
      if (!block) return;
      if (block.matches(".question, .exercise")) rereading = false;
      used = block;
      save();
    });
  }
  for (const type of ["scroll", "pageshow", "visibilitychange"])
    addEventListener(type, () => save());
  // The browser may not have scrolled to the block yet.
  save(used && page + location.hash);
}
