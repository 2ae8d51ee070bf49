/** A game's number must fit in a generator's 32-bit stream number. */
export const MOST_GAMES = 1_000_000_000;
export const MOST_WORKERS = 256;
