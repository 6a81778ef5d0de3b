// Inlined at the top of every page. It sets the theme before the first paint and starts the
// downloads together. From file:// modules can't load, so the page stays as it was built.
import { onReturn } from "../shared/dom.js";
import { themeKey } from "../shared/keys.js";
import { notify, withdraw } from "../shared/notice.js";

const PATIENCE = 20_000;

/** @type {{root: string, main: string, modules: string[], fonts: string[]}} */
const needs = JSON.parse(document.currentScript?.dataset.needs ?? "");
const page = document.documentElement;
page.dataset.root = new URL(needs.root, document.baseURI).href;

function applyTheme() {
  try {
    const theme = localStorage.getItem(themeKey());
    if (theme === "light" || theme === "dark") page.dataset.theme = theme;
    else delete page.dataset.theme;
  } catch {
    // Storage is blocked, so the theme follows the system.
  }
}
applyTheme();
onReturn(applyTheme);

/** Without its scripts, the page goes back to static figures and answers to reveal. @param {string} reason @param {string} wayOn */
function standStill(reason, wayOn) {
  page.classList.remove("js");
  notify(
    "scripts",
    `This page’s scripts ${reason}, so figures stand still and answers aren’t marked. ${wayOn}`,
  );
}

async function start() {
  const timer = setTimeout(standStill, PATIENCE, "haven’t arrived", "Wait, or reload.");
  try {
    const files = [needs.main, ...needs.modules];
    await Promise.all(files.map(async (file) => (await import(needs.root + file)).started));
    page.classList.add("js");
    withdraw("scripts");
  } catch (problem) {
    standStill("didn’t load", "Reload to try again.");
    console.error(problem);
  }
  clearTimeout(timer);
}

if (location.protocol !== "file:") {
  page.classList.add("js");
  const add = (/** @type {string} */ name, /** @type {object} */ properties) =>
    document.head.append(Object.assign(document.createElement(name), properties));
  for (const file of needs.modules) add("link", { rel: "modulepreload", href: needs.root + file });
  for (const file of needs.fonts)
    add("link", { rel: "preload", as: "font", crossOrigin: "", href: needs.root + file });
  add("link", { rel: "modulepreload", href: needs.root + needs.main });
  addEventListener("DOMContentLoaded", start);
}
