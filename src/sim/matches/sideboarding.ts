/** Changes to a deck between the games of a match (CR 100.4). */
import type { CardDefinition } from '../../model/definition/index.ts';
import { cardsOutside, commandersIn, startOfLibrary } from '../../model/definition/outside.ts';
import { InputError } from '../../model/errors.ts';
import type { DeckList } from '../match.ts';

export interface CardChange {
  readonly name: string;
  /** Negative for copies that leave the deck. */
  readonly count: number;
}

/** What one deck does against one opponent, from the second game on. */
export interface SideboardPlan {
  /** Positions among the match's decks. */
  readonly deck: number;
  readonly against: number;
  readonly changes: readonly CardChange[];
  /** When it has the choice, it lets the opponent start. */
  readonly draws?: boolean;
}

/** Without a companion, and without a sideboard that one of its cards can fetch from. */
export function mainDeckOf(deck: DeckList): DeckList {
  return deck.filter(({ startsIn }) => startsIn !== 'sideboard');
}

function differences(base: DeckList, variant: DeckList): CardChange[] {
  const counts = new Map<string, number>();
  for (const { name } of base) counts.set(name, (counts.get(name) ?? 0) - 1);
  for (const { name } of variant) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => ({ name, count })).filter(({ count }) => count !== 0);
}

/** Those that leave come first. A card outside the game is listed if no copy in the deck changes. */
export function changesBetween(base: DeckList, variant: DeckList): CardChange[] {
  const main = differences(mainDeckOf(base), mainDeckOf(variant));
  const outside = differences(base, variant).filter(({ name }) =>
    main.every((change) => change.name !== name),
  );
  return [...main, ...outside].sort((one, other) => Math.sign(one.count) - Math.sign(other.count));
}

function positionsNamed(cards: readonly (CardDefinition | null)[], name: string): number[] {
  return [...cards.keys()].filter((position) => cards[position]?.name === name);
}

/** Takes the cards out of the list, and leaves `null` in their places. */
function take(
  cards: (CardDefinition | null)[],
  { name, count }: CardChange,
  where: string,
): CardDefinition[] {
  const positions = positionsNamed(cards, name);
  if (positions.length < Math.abs(count)) {
    throw new InputError(
      `the plan moves ${Math.abs(count)} of "${name}", and the ${where} has ${positions.length}.`,
    );
  }
  return positions.slice(0, Math.abs(count)).map((position) => cards.splice(position, 1, null)[0]!);
}

/**
 * The deck after the changes, which give full names. A new card takes the place of an old one, so that a seed shuffles
 * the two lists alike. `commanders` at the head of the deck stay.
 */
export function sideboarded(
  deck: DeckList,
  sideboard: DeckList,
  changes: readonly CardChange[],
  commanders = 0,
): DeckList {
  const main: (CardDefinition | null)[] = deck.slice(startOfLibrary(deck, commanders));
  const spare: (CardDefinition | null)[] = sideboard.slice();
  const added: CardDefinition[] = [];
  const removed: CardDefinition[] = [];
  for (const change of changes) {
    if (change.count < 0) removed.push(...take(main, change, 'main deck'));
    else added.push(...take(spare, change, 'sideboard'));
  }
  const filled = main.flatMap((card) => card ?? added.shift() ?? []);
  const playing = [...filled, ...added];
  const head = commandersIn(deck, commanders);
  const outside = cardsOutside(
    [...head, ...playing],
    [...spare.filter((card) => card !== null), ...removed],
  );
  return [...head, ...outside, ...playing];
}

/** CR 100.2a, 100.2b. */
const SMALLEST_DECKS = [60, 40];

/** Throws an error that begins with `place` if the changes cannot be made. */
export function checkPlan(
  deck: DeckList,
  sideboard: DeckList,
  changes: readonly CardChange[],
  commanders: number,
  place: string,
): void {
  let size: number;
  try {
    size = mainDeckOf(sideboarded(deck, sideboard, changes, commanders)).length;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
  const { length } = mainDeckOf(deck);
  const fewest = SMALLEST_DECKS.find((least) => length >= least) ?? length;
  if (size >= fewest) return;
  throw new InputError(
    `${place}: the plan leaves ${size} cards, and the deck needs ${fewest}. Bring more in.`,
  );
}
