/**
 * Children that are strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name @param {Partial<HTMLElementTagNameMap[Name]>} [properties] @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Name]}
 */
export function element(name, properties = {}, ...children) {
  const node = Object.assign(document.createElement(name), properties);
  node.append(...children);
  return node;
}

/**
 * An element that the build always writes.
 * @template {Element} [Kind=HTMLElement]
 * @param {ParentNode} parent @param {string} selector @param {new () => Kind} [_kind] for the type checker
 * @returns {Kind}
 */
export function find(parent, selector, _kind) {
  const node = parent.querySelector(selector);
  if (!node) throw new Error(`The page has no ${selector}.`);
  return /** @type {Kind} */ (node);
}

/** @param {ParentNode} parent @param {string} selector */
export const findAll = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {Element} node */
export const copyOf = (node) => [...node.cloneNode(true).childNodes];

/** Editing the text node in place spares the browser a restyle. @param {Element} node @param {string} text */
export function setText(node, text) {
  const only = node.childNodes.length === 1 && node.firstChild;
  if (!(only instanceof Text)) node.textContent = text;
  else if (only.data !== text) only.data = text;
}

/** Run `action` once the calls have stopped for a moment. @param {() => void} action @param {number} delay */
export function whenSettled(action, delay) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  };
}

/** For a page that was kept for Back, or made ready ahead: storage may have changed since. @param {() => void} listener */
export function onReturn(listener) {
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
  document.addEventListener("prerenderingchange", listener);
}
