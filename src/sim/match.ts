/**
 * A match is an endless, numbered series of trials. A trial is one game, or with `bestOf` all the
 * games between two decks until one has won. Each depends only on the seed and its number.
 */
import type { Practice } from '../bots/learned/value.ts';
import type { CardDefinition } from '../model/definition/index.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { Random, seedRandom } from '../state/random.ts';
import type { CodeFile } from './code-files.ts';
import type { Field } from './field/seating.ts';
import type { LadderDesign } from './ladder/design.ts';
import type { PackSource } from './limited/booster.ts';
import type { SideboardPlan } from './matches/sideboarding.ts';
import type { BotChoice } from './players.ts';

/** With an entry for each card. */
export type DeckList = readonly CardDefinition[];

/** Who plays whom. */
export type Design =
  /** Each deck against each other one. */
  | { readonly kind: 'matrix' }
  /** All of the decks in each game. */
  | { readonly kind: 'table' }
  /** Each deck against an opponent who does nothing. `tracked` are the full names of cards. */
  | { readonly kind: 'goldfish'; readonly tracked?: readonly string[] }
  /** The first decks against the rest. */
  | ({ readonly kind: 'field' } & Field)
  /** The first two decks against the rest, in pairs of games on the same shuffles. */
  | ({ readonly kind: 'compare' } & Partial<Omit<Field, 'contenders'>>)
  /** The first deck against the rest, with cards of its sideboard put among its top cards. */
  | ({ readonly kind: 'survey' } & Omit<Field, 'contenders'>)
  | LadderDesign
  | ManaDesign
  | LimitedDesign;

/** Each deck plays its first turns alone, for its mana. */
export interface ManaDesign {
  readonly kind: 'mana';
  readonly turns: number;
  /** The most that are taken. */
  readonly mulligans: number;
}

/** Decks are made from boosters. The match's one list holds the set's cards and the basic lands. */
export interface LimitedDesign extends PackSource {
  readonly kind: 'limited';
  readonly format: 'draft' | 'sealed';
}

export interface Match {
  readonly design: Design;
  readonly decks: readonly DeckList[];
  /** One for each deck. In `compare` and `limited`, one for each of the two seats. In a ladder, all that are rated. */
  readonly bots: readonly BotChoice[];
  readonly seed: number;
  /** Whether to note which of their options the bots take. */
  readonly watchesUse: boolean;
  readonly ruleset?: Ruleset;
  readonly modules?: readonly CodeFile[];
  /** What the bots that look ahead have learned of these decks. */
  readonly practice?: Practice;
  /** The number of the first trial in which they use it; 0 unless given. */
  readonly practisedFrom?: number;
  /** The entrants', for replays. */
  readonly names?: readonly string[];
  /** If it is given, each trial is a match of up to this many games. */
  readonly bestOf?: number;
  /** For each deck. */
  readonly sideboards?: readonly DeckList[];
  readonly plans?: readonly SideboardPlan[];
}

/** How many cards at the head of each deck are its commanders. */
export function commandersOf({ ruleset }: Pick<Match, 'ruleset'>): number {
  return Number(ruleset?.deck.commander ?? false);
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

/** The cards that outcomes name by their positions. */
export function cardsOf({ decks, sideboards = [] }: Match): CardDefinition[] {
  return [...new Set([...decks, ...sideboards].flat())];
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
export function makeMatchText(match: Match): string {
  const { bots: _bots, modules: _modules, decks, sideboards = [], ...settings } = match;
  const packed = packDecks([...decks, ...sideboards]);
  return JSON.stringify({ ...settings, ...packed, mainDecks: decks.length });
}

export function parseMatchText(
  text: string,
  bots: Match['bots'],
  modules?: Match['modules'],
): Match {
  type Packed = Omit<Match, 'decks' | 'bots'> & PackedDecks & { mainDecks: number };
  const { cards, decks, mainDecks, ...settings } = JSON.parse(text) as Packed;
  const lists = unpackDecks({ cards, decks });
  const sideboards = lists.slice(mainDecks);
  return { ...settings, decks: lists.slice(0, mainDecks), sideboards, bots, modules };
}
