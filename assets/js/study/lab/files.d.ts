/** JSON, filled in by src/costbook/pipeline/node/bundle.js. As an object, it would be a chunk on every page. */
declare const LAB_FILES: string;
