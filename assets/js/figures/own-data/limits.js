// What a reader's own data may hold. Apart from the dialog, so that a page can know without it.

export const MOST_POINTS = 2000;
export const LARGEST_VALUE = 1e12;
export const MOST_BYTES = 1e6;
export const LONGEST_LABEL = 40;
