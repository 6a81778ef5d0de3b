// Inlined at the top of every page. It sets the theme before the first paint and starts the
// downloads together. From file:// modules can't load, so the page stays as it was built.
import { themeKey } from "./site/keys.js";

/** @type {{root: string, main: string, modules: string[], fonts: string[]}} */
const needs = JSON.parse(document.currentScript?.dataset.needs ?? "");
const page = document.documentElement;
page.dataset.root = new URL(needs.root, location.href).href;
try {
  const theme = localStorage.getItem(themeKey());
  if (theme === "light" || theme === "dark") page.dataset.theme = theme;
} catch {
  // Storage is blocked, so the theme follows the system.
}

if (location.protocol !== "file:") {
  page.classList.add("js");
  const add = (/** @type {string} */ name, /** @type {object} */ properties) =>
    document.head.append(Object.assign(document.createElement(name), properties));
  for (const file of needs.modules) add("link", { rel: "modulepreload", href: needs.root + file });
  for (const file of needs.fonts)
    add("link", { rel: "preload", as: "font", crossOrigin: "", href: needs.root + file });
  add("link", { rel: "modulepreload", href: needs.root + needs.main });
  addEventListener("DOMContentLoaded", () =>
    add("script", { type: "module", src: needs.root + needs.main }),
  );
}
