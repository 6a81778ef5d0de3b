// The reader's code for an exercise, and its earlier versions, oldest first.
import { read, update } from "./store.js";

/** @param {string} id @param {string} starter */
export function codeOf(id, starter) {
  const { code, earlier } = read("code", id) ?? { code: starter, earlier: [] };
  return { code, earlier: earlier.filter((version) => version !== starter) };
}

/** @param {string} id @param {string} code */
export const saveCode = (id, code) =>
  update("code", id, (old) => ({ code, earlier: old?.earlier ?? [] }));

/** Put other code in the editor, and keep what was there. @param {string} id @param {string} code @param {string} starter */
export function replaceCode(id, code, starter) {
  const { code: current, earlier } = codeOf(id, starter);
  const kept = [...earlier.filter((version) => version !== current), current];
  update("code", id, () => ({
    code,
    earlier: kept.filter((version) => version !== code && version !== starter),
  }));
}

/** @param {string} id @param {string} version */
export function discardVersion(id, version) {
  const old = read("code", id);
  if (old)
    update("code", id, () => ({ ...old, earlier: old.earlier.filter((v) => v !== version) }));
}
