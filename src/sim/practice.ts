/** Teaches the learned value the decks of one match, before the match is played. */
import { setImmediate } from 'node:timers/promises';
import { fit, type Career } from '../bots/learned/fit.ts';
import { PractisedNetwork, type Practice } from '../bots/learned/value.ts';
import { importModules } from './code-files.ts';
import type { Match } from './match.ts';
import { entrantsOf, seatingOf } from './seating.ts';
import { selfPlay } from './self-play.ts';

export interface PracticeOptions {
  readonly games: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (gamesPlayed: number) => void;
}

/** Practice has a seed of its own, so that it serves every run of the same decks. */
const PRACTICE_SEED = 2 ** 40 + 1;
const SCHEDULE = { epochs: 3, rate: 0.08, lambda: 0.6 };
const GAMES_A_DECK = 1000;
const MOST_GAMES = 6000;
/** Games of three or more are several times as long. */
const TABLE_GAMES = 500;

/** How many games a match is practised for by default. It is 0 where practice has no use. */
export function practiceGames({ design, decks, bots }: Match): number {
  if (!bots.includes('search') || design.kind === 'goldfish') return 0;
  if (design.kind === 'table' && decks.length > 2) return TABLE_GAMES;
  return design.kind === 'limited'
    ? MOST_GAMES / 2
    : Math.min(MOST_GAMES, GAMES_A_DECK * decks.length);
}

/** The match whose games are practised. Nothing else of a match bears on what is learned. */
export function practiceMatch(match: Match): Match {
  return {
    ...match,
    seed: PRACTICE_SEED,
    watchesUse: false,
    practice: undefined,
    names: undefined,
  };
}

/** Gives nothing if it is aborted. */
export async function practise(
  original: Match,
  { games, signal, onProgress }: PracticeOptions,
): Promise<Practice | undefined> {
  const match = practiceMatch(original);
  const modules = await importModules(match.modules);
  const names = match.decks
    .flat()
    .flatMap(({ name, faces }) => [name, ...faces.map((face) => face.name)]);
  const layout = {
    cards: [...new Set(names)],
    decks: match.design.kind === 'limited' ? 0 : match.decks.length,
  };
  const practised = new PractisedNetwork(layout);
  const careers: Career[] = [];
  for (let game = 0; game < games; game++) {
    const { seats, seed, first } = seatingOf(match, game);
    const setup = {
      decks: seats.map(({ deck }) => deck),
      seed,
      first,
      ruleset: match.ruleset,
      modules,
    };
    const entrants = entrantsOf(match, seats);
    try {
      careers.push(...selfPlay(setup, (seat) => practised.familiarAt(entrants, seat)));
    } catch {
      // A game that fails teaches nothing. The run itself reports such games, with their replays.
    }
    onProgress?.(game + 1);
    await setImmediate();
    if (signal?.aborted) return undefined;
  }
  for (const _ of fit(practised.network, careers, SCHEDULE)) await setImmediate();
  return { ...layout, weights: practised.network.store() };
}
