// The layout for many views. A laptop shows everything; a small window, two views and one set of tools.
import { button, group, menu } from "../widgets/controls.js";

/** @type {Record<string, string>} */
const VIEW_NAMES = { line: "data", map: "map", slice: "slice", surface: "bowl", terms: "table" };

/** @param {string[]} names @param {HTMLElement[]} panels */
function viewChoosers(names, panels) {
  let chosen = [0, 1];
  const options = names.map(
    (name, index) => /** @type {[string, string]} */ ([`${index}`, VIEW_NAMES[name]]),
  );
  const menus = ["First view", "Second view"].map((label, slot) =>
    menu(label, options, (value) => {
      const index = Number(value);
      chosen = chosen[1 - slot] === index ? chosen.toReversed() : chosen.with(slot, index);
      show();
    }),
  );
  function show() {
    for (const [slot, { select }] of menus.entries()) select.selectedIndex = chosen[slot];
    for (const [index, panel] of panels.entries())
      panel.dataset.slot = `${chosen.indexOf(index) + 1}`;
  }
  show();
  return group("choosers", ...menus.map(({ node }) => node));
}

/**
 * @param {string[]} views @param {HTMLElement[]} panels @param {HTMLElement} readout
 * @param {Record<"Line" | "Views" | "Points" | "Data", HTMLElement[]>} tools @param {HTMLElement[]} always
 */
export function workbench(views, panels, readout, tools, always) {
  tools.Views.unshift(viewChoosers(views, panels));
  const trays = Object.entries(tools)
    .filter(([, nodes]) => nodes.length)
    .map(([name, nodes]) => ({
      tray: group(`tray ${name.toLowerCase()}-tray`, ...nodes),
      tab: button(name, () => open(name)),
      name,
    }));
  /** @param {string} chosen */
  function open(chosen) {
    for (const { tray, tab, name } of trays)
      tab.ariaPressed = `${tray.classList.toggle("open", name === chosen)}`;
  }
  open("Line");
  const [line, shown, ...rest] = trays.map(({ tray }) => tray);
  return group(
    "widget",
    group(
      "workbench",
      ...panels,
      group("desk", readout, group("tray-tabs", ...trays.map(({ tab }) => tab)), line, shown),
      group("toolbar", ...rest, group("always", ...always)),
    ),
  );
}
