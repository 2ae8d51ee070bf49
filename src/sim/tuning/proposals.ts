/** The second stage of a search: from the cards' values to a few decks that are worth racing. */
import type { CardDefinition } from '../../model/definition/index.ts';
import type { DeckList } from '../match.ts';
import { changesBetween } from '../matches/sideboarding.ts';
import type { CardValue } from './survey.ts';

export interface Proposal {
  /** Each new card is where an old one was. */
  readonly deck: DeckList;
  readonly swaps: number;
}

interface Swap {
  readonly position: number;
  readonly card: CardDefinition;
}

/** One swap is hard to tell from luck, and many together may go too far. The race decides. */
const BUNDLE_SIZES = [1, 2, 3, 4, 6, 8, 12];
/** A swap joins a bundle if its gain in the survey is this many standard errors. */
const LEAST_EVIDENCE = 1.2;
const OTHER_SINGLES = 2;
const UNKNOWN: CardValue = { value: 0, error: Infinity };

function isLand({ faces }: CardDefinition): boolean {
  return faces[0].types.includes('land');
}

/** `commanders` at the head of the deck stay. `spare` has an entry for each copy that may come in. */
export function propose(
  deck: DeckList,
  commanders: number,
  spare: DeckList,
  values: ReadonlyMap<CardDefinition, CardValue>,
): Proposal[] {
  const valueOf = (card: CardDefinition): CardValue => values.get(card) ?? UNKNOWN;
  const worstFirst = [...deck.keys()]
    .slice(commanders)
    .sort((one, other) => valueOf(deck[one]!).value - valueOf(deck[other]!).value);
  const bestFirst = spare.toSorted((one, other) => valueOf(other).value - valueOf(one).value);

  const evidenceFor = ({ position, card }: Swap): number => {
    const [old, fresh] = [valueOf(deck[position]!), valueOf(card)];
    return (fresh.value - old.value) / Math.hypot(old.error, fresh.error);
  };
  const pairedUp = (positions: readonly number[], cards: DeckList): Swap[] =>
    cards.slice(0, positions.length).map((card, index) => ({ position: positions[index]!, card }));
  const bundlesOf = (swaps: readonly Swap[], sizes: readonly number[]): Swap[][] => {
    const likely = swaps.filter((swap, index) => index === 0 || evidenceFor(swap) > LEAST_EVIDENCE);
    return sizes.map((size) => likely.slice(0, size));
  };

  const weakSpells = worstFirst.filter((position) => !isLand(deck[position]!));
  const weakLands = worstFirst.filter((position) => isLand(deck[position]!));
  const spells = bestFirst.filter((card) => !isLand(card));
  const lands = bestFirst.filter(isLand);
  const runnersUp = [...new Set(spells)].slice(1, 1 + OTHER_SINGLES);
  const bundles = [
    ...bundlesOf(pairedUp(worstFirst, bestFirst), BUNDLE_SIZES),
    ...bundlesOf(pairedUp(weakSpells, spells), [1, 2, 4, 8]),
    ...runnersUp.map((card) => pairedUp(weakSpells, [card])),
    ...bundlesOf(pairedUp(weakSpells, lands), [1, 3]),
    ...bundlesOf(pairedUp(weakLands, spells), [1, 3]),
    ...bundlesOf(pairedUp(weakLands, lands), [1, 3]),
  ];

  const distinct = new Map<string, Proposal>();
  for (const swaps of bundles) {
    if (swaps.length === 0 || !(evidenceFor(swaps[0]!) > 0)) continue;
    const changed = deck.slice();
    for (const { position, card } of swaps) changed[position] = card;
    const changes = changesBetween(deck, changed).map(({ name, count }) => `${count} ${name}`);
    distinct.set(changes.sort().join('\n'), { deck: changed, swaps: swaps.length });
  }
  return [...distinct.values()];
}
