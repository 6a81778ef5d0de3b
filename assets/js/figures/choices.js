// The words that a cell may pass to `book`. The build reads this file, so it imports nothing.

export const NOT_FOR_CELLS = ["run", "pictureAnswers"];

/** Every other function takes a string in first place as a data set's name. */
export const TAKES_A_LABEL = ["slider"];

/**
 * By function, then by an option's name or an argument's position, counted from 0.
 * @type {Record<string, Record<string, string[]>>}
 */
export const CHOICES = {
  explorer: {
    views: ["line", "map", "slice", "surface", "terms"],
    tools: ["walk", "points", "data", "squares", "best", "share"],
    errors: ["dashes", "squares", "none"],
  },
  parameterSlider: { 1: ["w", "b"] },
};
