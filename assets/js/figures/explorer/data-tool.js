// Choosing a data set, or bringing one's own.
import { notify } from "../../shared/notice.js";
import { datasets } from "../data.js";
import { button, group, menu } from "../widgets/controls.js";
import { refitted } from "./scales.js";
import { OWN, opening, ownSource } from "./state.js";

/** @import {Model} from "./model.js" */

/** @returns {Promise<typeof import("../own-data/dialog.js")>} */
const loadDialog = () =>
  // The time makes each try a new request, since a browser may remember one that failed.
  import(new URL(`${OWN_DATA_SCRIPT}#${Date.now()}`, import.meta.url).href);

/** @param {Model} model @returns {import("./views.js").Part} */
export function dataTool(model) {
  /** @type {Record<string, import("./state.js").Source>} */
  const sources = Object.fromEntries(
    Object.entries(datasets).map(([name, data]) => [name, { ...data, name }]),
  );
  const choices = Object.values(sources).map(
    ({ name, title }) => /** @type {[string, string]} */ ([name, title]),
  );
  const { node, select } = menu("Data", choices, (name) => model.change(opening(sources[name])));
  const ownChoice = new Option("", OWN);
  /** @type {Awaited<ReturnType<typeof loadDialog>> | undefined} */
  let dialog;
  let asking = false;

  async function bringOwn() {
    if (asking) return;
    asking = true;
    dialog ??= await loadDialog().catch(() => undefined);
    const data = await dialog?.askForData();
    asking = false;
    if (data) model.change(opening(ownSource(data)));
    if (!dialog)
      notify("explorer", "The file reader couldn’t be downloaded. Try again, or reload.");
  }
  const refit = button("Refit axes", () =>
    model.change({ fitted: refitted(model.state.points) }, { typed: true }),
  );
  return {
    node: group("together", node, button("Your data…", bringOwn), refit),
    follow({ source }) {
      if (source.name === OWN && source !== sources[OWN]) {
        sources[OWN] = source;
        select.add(Object.assign(ownChoice, { text: source.title }), 0);
      }
      if (select.value !== source.name) select.value = source.name;
    },
  };
}
