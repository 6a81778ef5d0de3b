// Every way that getting the editor or Python can fail, and what the reader is told.
import { element } from "../../shared/dom.js";

export const SECONDS_OF_SILENCE = 20;
export const SECONDS_TO_START = 60;

const retry = () => ["Press Run or Check to try again."];
const reconnect = () => ["Check your connection, then press Run or Check to try again."];

function reload() {
  const button = element("button", { type: "button", onclick: () => location.reload() }, "Reload");
  return ["Reload it to go on. Saved code is kept.", button];
}

function goElsewhere() {
  const notebook = document.querySelector("a[download$='.ipynb']");
  const advice = "Try an up-to-date Chrome or Firefox, or ";
  return notebook
    ? [advice, notebook.cloneNode(true), "."]
    : [advice, "compare your code with the solution below."];
}

/** @satisfies {Record<string, [reason: string, wayOn: () => (Node | string)[]]>} */
const TROUBLES = {
  stopped: ["The download was stopped.", () => ["Press Run or Check to start it again."]],
  stalled: [`The download stalled: nothing arrived for ${SECONDS_OF_SILENCE} seconds.`, reconnect],
  unreachable: ["The site couldn’t be reached.", reconnect],
  cut: ["The download broke off part way.", reconnect],
  swapped: [
    "What arrived isn’t the file that was asked for.",
    () => ["If this network has a sign-in page, sign in. ", ...retry()],
  ],
  withheld: [
    "The site didn’t send a file that the lab needs.",
    () => [...retry(), " If that fails too, tell whoever publishes the book."],
  ],
  updated: ["The book has been updated since you opened this page.", reload],
  noWebAssembly: ["Python needs WebAssembly, which this browser lacks or has off.", goElsewhere],
  refused: ["This browser refused to run the lab’s files.", goElsewhere],
  failed: ["Python failed to start.", () => [...retry(), " ", ...goElsewhere()]],
  slow: [
    `Python didn’t start within ${SECONDS_TO_START} seconds.`,
    () => ["Close other tabs, then press Run or Check to try again."],
  ],
};

export class Trouble extends Error {
  /** @param {keyof typeof TROUBLES} kind @param {string} [evidence] the server's or browser's own words */
  constructor(kind, evidence = "") {
    super(TROUBLES[kind][0]);
    this.kind = kind;
    this.evidence = evidence;
    this.wayOn = TROUBLES[kind][1];
  }
}
