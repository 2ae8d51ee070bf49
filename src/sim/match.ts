/** A match is an endless, numbered series of games. Each depends only on the seed and its number. */
import type { Practice } from '../bots/learned/value.ts';
import type { CardDefinition } from '../model/definition/index.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { Random, seedRandom } from '../state/random.ts';
import type { CodeFile } from './code-files.ts';
import type { Slot } from './limited/booster.ts';
import type { BotChoice } from './players.ts';

/** With an entry for each card. */
export type DeckList = readonly CardDefinition[];

/** Who plays whom. */
export type Design =
  /** Each deck against each other one. */
  | { readonly kind: 'matrix' }
  /** All of the decks in each game. */
  | { readonly kind: 'table' }
  /** Each deck against an opponent who does nothing. */
  | { readonly kind: 'goldfish' }
  /** The first two decks against the rest, in pairs of games on the same shuffles. */
  | { readonly kind: 'compare' }
  | LimitedDesign;

/** Decks are made from boosters. The match's one list holds the set's cards and the basic lands. */
export interface LimitedDesign {
  readonly kind: 'limited';
  readonly format: 'draft' | 'sealed';
  readonly booster: readonly Slot[];
}

export interface Match {
  readonly design: Design;
  readonly decks: readonly DeckList[];
  /** One for each deck. In `compare` and `limited`, one for each of the two seats. */
  readonly bots: readonly BotChoice[];
  readonly seed: number;
  /** Whether to note which of their options the bots take. */
  readonly watchesUse: boolean;
  readonly ruleset?: Ruleset;
  readonly modules?: readonly CodeFile[];
  /** What `search` has learned of these decks. */
  readonly practice?: Practice;
}

/**
 * A 53-bit seed. A generator's first output is a one-to-one function of its 32-bit stream number,
 * so no two games of a match have the same seed.
 */
export function gameSeed(seed: number, game: number): number {
  const random = new Random(seedRandom(seed, game));
  const low = random.below(2 ** 32);
  return random.below(2 ** 21) * 2 ** 32 + low;
}

/** Decks as JSON, with each card once. */
export interface PackedDecks {
  readonly cards: readonly CardDefinition[];
  /** Positions in `cards`. */
  readonly decks: readonly (readonly number[])[];
}

/** Each distinct card, in the order of first appearance. Results name cards by these positions. */
export function positionsOf(decks: readonly DeckList[]): Map<CardDefinition, number> {
  return new Map([...new Set(decks.flat())].map((card, position) => [card, position]));
}

export function packDecks(decks: readonly DeckList[]): PackedDecks {
  const positions = positionsOf(decks);
  return {
    decks: decks.map((deck) => deck.map((card) => positions.get(card)!)),
    cards: [...positions.keys()],
  };
}

export function unpackDecks({ cards, decks }: PackedDecks): DeckList[] {
  return decks.map((deck) => deck.map((position) => cards[position]!));
}

/** All that another thread or machine needs, but for the bots and the modules. */
export function makeMatchText({
  design,
  decks,
  seed,
  watchesUse,
  ruleset,
  practice,
}: Match): string {
  return JSON.stringify({ design, seed, watchesUse, ruleset, practice, ...packDecks(decks) });
}

export function parseMatchText(
  text: string,
  bots: Match['bots'],
  modules?: Match['modules'],
): Match {
  const packed = JSON.parse(text) as Omit<Match, 'decks' | 'bots'> & PackedDecks;
  const { design, seed, watchesUse, ruleset, practice } = packed;
  return { design, decks: unpackDecks(packed), bots, seed, watchesUse, ruleset, modules, practice };
}
