// Ask the browser to get the next page ready while this one is being read.
import { element } from "../shared/dom.js";

function ask() {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll("a.resume, a[rel=next]")
  );
  const urls = [...new Set([...links].map(({ href }) => href))];
  const hints = urls.map((href) => element("link", { rel: "prefetch", href }));
  const textContent = JSON.stringify({ prerender: [{ urls }] });
  const canPrerender = HTMLScriptElement.supports("speculationrules");
  document.head.append(
    ...(canPrerender ? [element("script", { type: "speculationrules", textContent })] : hints),
  );
}

export function fetchNextPageAhead() {
  const { connection } = /** @type {{connection?: {saveData: boolean}}} */ (navigator);
  if (connection?.saveData || matchMedia("(prefers-reduced-data: reduce)").matches) return;
  // Not before this page has all that it needs.
  const wait = () => setTimeout(ask, 1500);
  if (document.readyState === "complete") wait();
  else addEventListener("load", wait);
}
