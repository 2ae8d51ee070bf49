/** What one server takes. docs/host.md lists the same figures. */
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

export const LIMITS = {
  /** In characters. */
  message: 150_000,
  list: 100_000,
  name: 30,
  chatLine: 400,
  /** With the sideboard. */
  deckCards: 300,
  chatLines: 100,
  replays: 40,
  rooms: 2000,
  roomsOfAnAddress: 20,
  spectators: 50,
  connections: 4000,
  connectionsOfAnAddress: 40,
  connectionsOfAPlayer: 5,
  /** Messages that a browser has been sent and has not taken. */
  unsentMessages: 2000,
  /** The moves of one game, with those that are made without asking. */
  moves: 100_000,
};

/** So many of each in so many seconds. The first is for a connection, the others for an address. */
export const RATES = {
  requests: { points: 150, duration: 5 },
  'requests from one address': { points: 1000, duration: 5 },
  'chat lines': { points: 10, duration: 10 },
  'decks and replays': { points: 60, duration: 60 },
  'visits to tables': { points: 120, duration: 60 },
  'new tables': { points: 30, duration: 3600 },
  'new connections': { points: 120, duration: 60 },
  files: { points: 1200, duration: 60 },
  'downloads of all cards': { points: 60, duration: 600 },
};

/** In milliseconds. */
export const TIMES = {
  /** A table at which nothing happens is deleted after so long. */
  idleBeforeStart: 24 * HOUR,
  idleAfterStart: 14 * 24 * HOUR,
  /** A table that nobody visits leaves the memory. */
  unvisited: MINUTE,
  /** Once play has begun, the others may give a seat to a bot if its player has been gone so long. */
  absence: 5 * MINUTE,
  /** With a clock, the server then picks, builds or keeps the deck for a player. */
  pick: MINUTE,
  build: 10 * MINUTE,
  sideboard: 3 * MINUTE,
  /** A game that holds a shared thread for so long, once or on average, is moved to another. */
  sharedStep: 250,
  usualSharedStep: 40,
  /** There, it is stopped. */
  longestStep: 60_000,
  /** For reading a deck, opening boosters or making a replay. */
  longestJob: 30_000,
  /** A replay may take so much longer for each move. */
  replayOfAMove: 20,
};
