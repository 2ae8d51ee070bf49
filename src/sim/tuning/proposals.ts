/** The second stage of a search: from the cards' values to a few decks that are worth racing. */
import type { CardDefinition } from '../../model/definition/index.ts';
import { startOfLibrary } from '../../model/definition/outside.ts';
import { isLand } from '../mana/sources.ts';
import type { DeckList } from '../match.ts';
import { changesBetween, type CardChange } from '../matches/sideboarding.ts';
import { CARDS_NEAR_TOP, type CardValue } from './survey.ts';

export interface Proposal {
  /** Each new card is where an old one was. */
  readonly deck: DeckList;
  readonly swaps: number;
  /** The gain in win rate that the cards' values predict. */
  readonly promise: number;
}

interface SurveyFindings {
  readonly values: ReadonlyMap<CardDefinition, CardValue>;
  readonly unused: DeckList;
}

interface Swap {
  readonly position: number;
  readonly card: CardDefinition;
}

/** One swap is hard to tell from luck, and many together may go too far. The race decides. */
const BUNDLE_SIZES = [1, 2, 3, 4, 6, 8, 12];
/** A swap joins a bundle if its gain in the survey is this many standard errors. */
const LEAST_EVIDENCE = 1.2;
const MOST_RACED = 8;
const OTHER_SINGLES = 2;
const UNKNOWN: CardValue = { value: 0, error: Infinity };

/** `commanders` at the head of the deck stay. `spare` has an entry for each copy that may come in. */
export function propose(
  deck: DeckList,
  commanders: number,
  spare: DeckList,
  { values, unused }: SurveyFindings,
): Proposal[] {
  const valueOf = (card: CardDefinition): CardValue => values.get(card) ?? UNKNOWN;
  const worstFirst = [...deck.keys()]
    .slice(startOfLibrary(deck, commanders))
    .sort((one, other) => valueOf(deck[one]!).value - valueOf(deck[other]!).value);
  const bestFirst = spare.toSorted((one, other) => valueOf(other).value - valueOf(one).value);

  const gainOf = ({ position, card }: Swap): number =>
    valueOf(card).value - valueOf(deck[position]!).value;
  const evidenceFor = (swap: Swap): number =>
    gainOf(swap) / Math.hypot(valueOf(deck[swap.position]!).error, valueOf(swap.card).error);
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

  const proposalOf = (swaps: readonly Swap[]): Proposal => {
    const changed = deck.slice();
    for (const { position, card } of swaps) changed[position] = card;
    const worth = swaps.reduce((sum, swap) => sum + gainOf(swap), 0);
    return {
      deck: changed,
      swaps: swaps.length,
      promise: worth * Math.min(1, CARDS_NEAR_TOP / deck.length),
    };
  };
  const promising = bundles
    .filter((swaps) => swaps.length > 0 && evidenceFor(swaps[0]!) > 0)
    .map(proposalOf)
    .sort((one, other) => other.promise - one.promise);
  // A deck that hardly ever wins tells the survey nothing, but its dead cards are plain to see.
  const dead = weakSpells.filter((position) => unused.includes(deck[position]!));
  const revival = pairedUp(
    dead,
    spells.filter((card) => !unused.includes(card)),
  );
  const all = revival.length > 0 ? [proposalOf(revival), ...promising] : promising;
  return withoutRepeats(deck, all).slice(0, MOST_RACED);
}

function withoutRepeats(deck: DeckList, proposals: readonly Proposal[]): Proposal[] {
  const keyOf = (proposal: Proposal): string =>
    changesBetween(deck, proposal.deck).map(describe).sort().join('\n');
  const describe = ({ name, count }: CardChange): string => `${count} ${name}`;
  return [...new Map(proposals.map((proposal) => [keyOf(proposal), proposal])).values()];
}
