/** What one card does to a deck's win rate, and how it ranks in a set. */
import type { CardPool } from '../../cards/pool.ts';
import { resolveDeck } from '../../cards/resolve.ts';
import type { DeckEntry } from '../../model/deck.ts';
import type { CardDefinition } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import { loadCard } from '../../rules/turn/setup.ts';
import type { CardFigures, LimitedFigures } from '../../sim/index.ts';
import { withCard } from '../../sim/limited/sets.ts';
import { Exit } from '../exit.ts';
import { readPool } from '../inputs.ts';
import type { NamedDeck } from '../lab/files.ts';
import type { LabOptions } from '../lab/flags.ts';
import { cardTable } from '../lab/run-text.ts';
import type { CommandOutput } from '../output.ts';
import { whole } from '../text.ts';
import { compare } from './compare.ts';
import { draft, readSet } from './limited.ts';

export interface TryOptions extends LabOptions {
  readonly deck?: string;
  readonly against?: readonly string[];
  readonly copies?: number;
  readonly replace?: string;
  readonly set?: string;
}

const CONSTRUCTED_SIZE = 60;
/** One card is in few of a set's games. */
const GAMES_OF_A_SET = 4000;
const NEIGHBOURS = 2;

export async function cardsTry(name: string, options: TryOptions): Promise<CommandOutput> {
  const { deck, set } = options;
  if (deck === undefined && set === undefined)
    throw new InputError(
      'Say where to try it: in a deck with --deck FILE, in a set with --set SET, or both.',
    );
  if (deck === undefined && (options.against ?? options.replace ?? options.copies) !== undefined)
    throw new InputError('--against, --replace and --copies need --deck FILE.');
  const pool = await readPool(options);
  const card = definitionOf(name, pool);
  // Both are read before either is played, so that a bad one costs no time.
  const members = set === undefined ? undefined : withCard(await readSet(set, options), card);
  const vary = (base: NamedDeck): NamedDeck => variantOf(base, card, pool, options);
  const inDeck =
    deck === undefined
      ? undefined
      : await compare(deck, vary, { ...options, against: options.against ?? [deck] });
  const isInterrupted = (inDeck?.json as { stopped?: string } | undefined)?.stopped === 'interrupt';
  const games = options.games ?? GAMES_OF_A_SET;
  const inSet =
    members === undefined || isInterrupted
      ? undefined
      : await draft(set!, members, { ...options, games, precision: undefined }, (figures) =>
          describeRank(card, members.name, figures),
        );
  const cards = (inSet?.json as LimitedFigures | undefined)?.cards ?? [];
  const parts = [inDeck, inSet].filter((part) => part !== undefined);
  return {
    exit: parts.find(({ exit }) => exit !== Exit.Done)?.exit ?? Exit.Done,
    json: {
      card: card.name,
      deck: inDeck?.json,
      set: inSet && { rank: rankOf(card, cards), ...(inSet.json as object) },
    },
    lines: parts.flatMap(({ lines }, index) => (index === 0 ? lines : ['', ...lines])),
  };
}

/** It throws as for a deck with that card. */
function definitionOf(name: string, pool: CardPool): CardDefinition {
  const main: DeckEntry[] = [{ name, count: 1 }];
  return resolveDeck({ main, sideboard: [], commanders: [] }, pool, 'The card')[0]!;
}

function variantOf(
  base: NamedDeck,
  card: CardDefinition,
  pool: CardPool,
  { copies, replace }: TryOptions,
): NamedDeck {
  const heads = base.list.commanders.length;
  const usual = base.cards.length >= CONSTRUCTED_SIZE && heads === 0 ? 4 : 1;
  const others = base.cards.slice(heads).filter(({ name }) => name !== card.name);
  const named = replace === undefined ? undefined : definitionOf(replace, pool).name;
  const candidates = named ? others.filter(({ name }) => name === named) : byLikeness(others, card);
  const count = copies ?? Math.min(usual, Math.max(1, candidates.length));
  if (candidates.length < count) {
    const what = named ?? 'other cards';
    throw new InputError(
      `${base.path} has ${candidates.length} of ${what}, so ${count} cannot be replaced.`,
    );
  }
  const cards = base.cards.slice();
  for (const out of candidates.slice(0, count)) cards[cards.lastIndexOf(out)] = card;
  return { ...base, name: `With ${card.name}`, cards };
}

/** A land for a land, and otherwise the nearest in mana value, a creature for a creature. */
function byLikeness(cards: readonly CardDefinition[], wanted: CardDefinition): CardDefinition[] {
  const measure = (card: CardDefinition): number[] => [
    100 * Number(card.faces[0].types.includes('land')),
    loadCard(card).printing.front.manaValue,
    1.5 * Number(card.faces[0].types.includes('creature')),
  ];
  const goal = measure(wanted);
  const gapOf = (card: CardDefinition): number =>
    measure(card).reduce((gap, value, index) => gap + Math.abs(value - goal[index]!), 0);
  return cards.toSorted((one, other) => gapOf(one) - gapOf(other));
}

/** From 1. It is `null` for a card that was never in a hand. */
function rankOf({ name }: CardDefinition, cards: readonly CardFigures[]): number | null {
  const place = cards.findIndex((one) => one.name === name && one.gamesInHand > 0);
  return place < 0 ? null : place + 1;
}

function describeRank(card: CardDefinition, set: string, { cards }: LimitedFigures): string[] {
  const rank = rankOf(card, cards);
  if (rank === null) return [`${card.name} was in no hand: no bot put it in a deck of ${set}.`];
  const [low, high] = cards[rank - 1]!.interval;
  const rankAt = (rate: number): string =>
    whole(
      1 + cards.filter((one) => one.name !== card.name && (one.winRateInHand ?? 0) > rate).length,
    );
  return [
    `${card.name} ranks ${rank} of ${cards.length} in ${set}, by its win rate in hand.`,
    `Its interval reaches from rank ${rankAt(high)} to rank ${rankAt(low)}.`,
    '',
    ...cardTable('Card', cards.slice(Math.max(0, rank - 1 - NEIGHBOURS), rank + NEIGHBOURS)),
  ];
}
