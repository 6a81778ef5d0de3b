// Choosing a data set, or bringing one's own.
import { datasets } from "../data.js";
import { button, group, menu } from "../widgets/controls.js";
import { refitted } from "./scales.js";
import { OWN, opening, ownSource, switched } from "./state.js";

/** @import {Model} from "./model.js" */

/** @returns {Promise<typeof import("../own-data/dialog.js")>} */
const loadDialog = () =>
  // The time makes each try a new request, since a browser may remember one that failed.
  import(new URL(`${OWN_DATA_SCRIPT}#${Date.now()}`, import.meta.url).href);

/** @param {Model} model @returns {import("./views.js").Part} */
export function dataTool(model) {
  const choices = Object.entries(datasets).map(
    ([name, { title }]) => /** @type {[string, string]} */ ([name, title]),
  );
  const { node, select } = menu("Data", choices, (name) => {
    const { state } = model;
    const left = [state, ...state.aside].find(({ source }) => source.name === name);
    model.change(switched(state, left ?? opening({ ...datasets[name], name })));
  });
  const ownChoice = new Option("", OWN);
  /** @type {import("./state.js").Source | undefined} */
  let offered;
  /** @type {Awaited<ReturnType<typeof loadDialog>> | undefined} */
  let dialog;
  let asking = false;

  async function bringOwn() {
    if (asking) return;
    asking = true;
    dialog ??= await loadDialog().catch(() => undefined);
    const data = await dialog?.askForData();
    asking = false;
    if (data) model.change(switched(model.state, opening(ownSource(data))));
    if (!dialog) model.say("The file reader couldn’t be downloaded. Try again, or reload.");
  }
  const refit = button("Refit axes", () =>
    model.change({ fitted: refitted(model.state.points) }, { typed: true }),
  );
  return {
    node: group("together", node, button("Your data…", bringOwn), refit),
    follow({ source, aside }) {
      const own = [source, ...aside.map((work) => work.source)].find(({ name }) => name === OWN);
      if (own !== offered) {
        offered = own;
        if (own) select.add(Object.assign(ownChoice, { text: own.title }), 0);
        else ownChoice.remove();
      }
      if (select.value !== source.name) select.value = source.name;
    },
  };
}
