import { element } from "../shared/dom.js";

/** Add a style sheet to the page, and wait for it. @param {URL} address */
export const loadSheet = ({ href }) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(new Error("A style sheet didn’t load. Reload to try again."));
    document.head.append(element("link", { rel: "stylesheet", href, onload, onerror }));
  });
