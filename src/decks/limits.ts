/** In characters. */
export const MAX_DECK_TEXT = 1_000_000;
/** In characters, for a line that is not a comment. */
export const MAX_LINE_LENGTH = 500;
/** All sections together. */
export const MAX_DECK_CARDS = 2000;
