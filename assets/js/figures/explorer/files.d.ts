/** Filled in by bundle.js: the dialog's script, beside this one. */
declare const OWN_DATA_SCRIPT: string;
