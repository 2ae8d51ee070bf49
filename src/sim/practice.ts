/** Teaches the learned value the decks of one match, before the match is played. */
import { setImmediate } from 'node:timers/promises';
import { EFFORTS } from '../bots/index.ts';
import { fit, type Career } from '../bots/learned/fit.ts';
import { GENERAL_VALUE } from '../bots/learned/general-value.ts';
import { PractisedNetwork, type Practice } from '../bots/learned/value.ts';
import { unlessAborted } from './abort.ts';
import type { GameRange } from './batch.ts';
import { commandersOf, makeMatchText, type Match } from './match.ts';

export interface PracticeOptions {
  readonly games: number;
  /** Plays some of the games of a match, which it is given as text. */
  readonly play: (match: string, range: GameRange) => Promise<Career[]>;
  readonly signal?: AbortSignal;
  readonly onProgress?: (gamesPlayed: number) => void;
}

/** Practice has a seed of its own, so that it serves every run of the same decks. */
const PRACTICE_SEED = 2 ** 40 + 1;
const SCHEDULE = { epochs: 3, rate: 0.08, lambda: 0.6 };
const GAMES_A_DECK = 600;
const MOST_GAMES = 5000;
/** Games of three or more, and of Commander, are several times as long. */
const LONG_GAMES = 300;
/** Smaller decks are like the draft decks from which the general value has learned much. */
const CONSTRUCTED_DECK = 60;
const GAMES_A_TASK = 25;

/**
 * By default so many trials of every run are played without practice. Then a quick look needs none,
 * and is still the beginning of a longer run.
 */
export const QUICK_LOOK = 20;

/** Alone, a deck wins every game, so there is nothing to learn from. */
export function canPractise({ design, bots }: Match): boolean {
  const isAlone = design.kind === 'goldfish' || design.kind === 'mana';
  return !isAlone && bots.some((bot) => EFFORTS.has(bot));
}

/** How many games a match is practised for by default. */
export function practiceGames(match: Match): number {
  const { design, decks } = match;
  const isConstructed = decks.some(({ length }) => length >= CONSTRUCTED_DECK);
  if (design.kind === 'limited' || !isConstructed) return 0;
  const tableSeats = design.kind === 'table' ? decks.length : 2;
  const seats = ('seats' in design ? design.seats : undefined) ?? tableSeats;
  if (seats > 2 || commandersOf(match) > 0) return LONG_GAMES;
  return Math.min(MOST_GAMES, GAMES_A_DECK * decks.length);
}

/** The match whose games are practised. Nothing else of a match bears on what is learned. */
export function practiceMatch({ design, decks, ruleset, modules }: Match): Match {
  return { design, decks, ruleset, modules, bots: [], seed: PRACTICE_SEED, watchesUse: false };
}

/** Gives nothing if it is aborted. */
export async function practise(
  match: Match,
  options: PracticeOptions,
): Promise<Practice | undefined> {
  const { games, play, signal, onProgress } = options;
  const names = match.decks
    .flat()
    .flatMap(({ name, faces }) => [name, ...faces.map((face) => face.name)]);
  const start: Practice = {
    cards: [...new Set(names)],
    decks: match.design.kind === 'limited' ? 0 : match.decks.length,
    weights: GENERAL_VALUE,
  };
  const text = makeMatchText({ ...practiceMatch(match), practice: start });
  const tasks: Promise<Career[]>[] = [];
  let played = 0;
  for (let first = 0; first < games; first += GAMES_A_TASK) {
    const end = Math.min(games, first + GAMES_A_TASK);
    tasks.push(
      play(text, { start: first, end }).finally(() => onProgress?.((played += end - first))),
    );
  }
  const careers = await unlessAborted(Promise.all(tasks), signal);
  if (careers === undefined) return undefined;
  const { network } = new PractisedNetwork(start);
  for (const _ of fit(network, careers.flat(), SCHEDULE)) await setImmediate();
  return { ...start, weights: network.store() };
}
