/** A game's number must fit in a generator's 32-bit stream number. */
export const MOST_GAMES = 1_000_000_000;
export const MOST_WORKERS = 256;
/** A thread with fewer quick games to play would take longer to start than it saves. */
export const FEWEST_GAMES_A_WORKER = 100;
/** A matrix of this many decks has 2,016 pairings. */
export const MOST_DECKS = 64;
/** A deck that has not beaten a goldfish by this turn of its own has not won. */
export const LAST_GOLDFISH_TURN = 30;
export const DEFAULT_MANA_QUESTION = { turns: 7, mulligans: 2, sweep: 2 };
export const MOST_MANA_TURNS = 20;
export const MOST_SWEPT_LANDS = 10;
