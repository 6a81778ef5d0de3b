// Check the files and modules that a cell loads. hosts.py looks for other hosts' addresses.
import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { describeModule, keyOf, literal, refersTo, visit } from "./ojs-syntax.js";

/** @typedef {{site: string, folder: string}} Folders the built site's, and the page's within it */

const ELSEWHERE = /^(https?:)?\/\//i;
const LOCAL = /^\.{0,2}\/(?!\/)/;
const ABSENT_READER = /^(arquero|arrow|parquet|sqlite|xlsx|zip)$/;

/** Where Quarto has published a file. @param {string} name @param {Folders} folders */
function published(name, { site, folder }) {
  const file = path.join(name.startsWith("/") ? site : folder, name);
  if (existsSync(file) && !path.relative(site, file).startsWith("..")) return file;
  throw new Error(
    `The file ${name} is not in the site. Give its path from the chapter's folder. If that ` +
      'is right, list it under "resources" in the chapter\'s front matter.',
  );
}

/** @param {string} name @param {Folders} folders */
function checkedModule(name, folders) {
  const advice = 'Save the code beside the chapter as a .js module, and import from "./name.js".';
  if (!LOCAL.test(name)) {
    throw new Error(`import would load "${name}" from another host. ${advice}`);
  }
  if (!/\.(js|ts)$/.test(name)) {
    throw new Error(`import can't load "${name}". ${advice} To share cells, use an include.`);
  }
  const file = published(name.replace(/\.ts$/, ".js"), folders); // Quarto compiles TypeScript.
  const { exports, outside } = describeModule(file);
  if (outside.length) {
    throw new Error(`${name} imports "${outside[0]}", which is not in the site. ${advice}`);
  }
  return { file, exports };
}

/**
 * The address of an import, and each local name with the export that it stands for.
 * @param {{source: {value: string}, injections?: object[], specifiers: Record<"local" | "imported", {name: string}>[]}} declaration
 * @param {Folders} folders
 */
export function localModule({ source, specifiers, injections }, folders) {
  const { file, exports } = checkedModule(source.value, folders);
  if (injections) throw new Error('"import … with" is for notebooks. Pass arguments instead.');
  const names = specifiers.map(({ local, imported }) => {
    if (exports.includes(imported.name)) return [local.name, imported.name];
    const known = exports.join(", ") || "nothing";
    throw new Error(`${source.value} doesn't export "${imported.name}". It exports ${known}.`);
  });
  return { address: `./${path.relative(folders.folder, file).replaceAll(path.sep, "/")}`, names };
}

/**
 * Publish the files that a statement names from the project's root, which Quarto doesn't, and
 * name them from the page, since the site may be in any folder of its host.
 * @param {string} source @param {import("./ojs-syntax.js").Tree} tree @param {Folders} folders
 */
export function withRootFiles(source, tree, { site, folder }) {
  const mentions = [...tree.fileAttachments]
    .filter(([name]) => name.startsWith("/") && !ELSEWHERE.test(name))
    .flatMap(([name, spans]) => spans.map((span) => ({ name, ...span })))
    .sort((a, b) => b.start - a.start);
  return mentions.reduce((text, { name, start, end }) => {
    const file = path.join(".", name);
    if (file.startsWith("..") || !existsSync(file)) {
      throw new Error(
        `There is no file ${name}. A path that starts with / is from the project's root.`,
      );
    }
    cpSync(file, path.join(site, file));
    const address = path.relative(folder, path.join(site, file)).replaceAll(path.sep, "/");
    return text.slice(0, start) + JSON.stringify(address) + text.slice(end);
  }, source);
}

/** @param {import("./ojs-syntax.js").Tree} tree @param {Folders} folders */
export function checkSources(tree, folders) {
  for (const name of tree.fileAttachments.keys()) {
    if (!ELSEWHERE.test(name) && !name.startsWith("/")) published(name, folders);
  }
  visit(tree, {
    ImportExpression({ source }) {
      const name = literal(source);
      if (name) checkedModule(name, folders);
    },
    MemberExpression(node) {
      const [owner, method] = [node.object, keyOf(node) ?? ""];
      const isFile =
        owner.type === "CallExpression" && refersTo(tree, owner.callee, "FileAttachment");
      if (isFile && ABSENT_READER.test(method)) {
        throw new Error(
          `FileAttachment's .${method}() needs a library from another host. Save the data as ` +
            "CSV or JSON, or read it in Python and pass it to ojs_define.",
        );
      }
    },
  });
}
