/** The address of the book's top folder, as early.js found it. */
export const siteRoot = () => new URL(document.documentElement.dataset.root ?? "");

/** Storage is shared by a whole origin, so each key carries this book's own path. */
export const keyPrefix = () => `costfn:${siteRoot().pathname}:`;

export const themeKey = () => `${keyPrefix()}theme`;
