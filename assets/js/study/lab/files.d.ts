/** Filled in by src/costbook/pipeline/node/bundle.js. Addresses are relative to the site's root. */
declare const LAB_FILES: {
  worker: string;
  python: Record<string, { address: string; size: number }>;
};
