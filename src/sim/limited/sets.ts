/** What can be drafted: the sets whose boosters are known, any set by its rarities, and cubes. */
import ecl from '../../../data/sets/ecl.json' with { type: 'json' };
import fdn from '../../../data/sets/fdn.json' with { type: 'json' };
import tdm from '../../../data/sets/tdm.json' with { type: 'json' };
import tla from '../../../data/sets/tla.json' with { type: 'json' };
import type { CardListing } from '../../cards/import/catalogue.ts';
import { RARITIES, type Rarity } from '../../cards/import/memberships.ts';
import type { CardPool } from '../../cards/pool.ts';
import { resolveDeck } from '../../cards/resolve.ts';
import type { Deck } from '../../model/deck.ts';
import type { CardDefinition } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import { BASIC_LAND_TYPES } from '../../model/subtypes.ts';
import type { DeckList, LimitedDesign } from '../match.ts';

interface SetDescription {
  readonly name: string;
  /** Cards that are as likely as each other in every slot. The group `basic` is always there. */
  readonly groups: Readonly<Record<string, readonly string[]>>;
  /** How many cards a slot holds, and how often one of them is from each group. */
  readonly slots: readonly { count: number; shares: Partial<Record<string, number>> }[];
}

export interface LimitedSet extends Pick<LimitedDesign, 'booster' | 'cube'> {
  readonly name: string;
  /** Each card once, and then the basic lands. */
  readonly cards: DeckList;
  /** The set's cards that cannot be played. No booster has them. */
  readonly leftOut: readonly string[];
}

const SETS = new Map<string, SetDescription>(Object.entries({ ecl, fdn, tdm, tla }));

export const KNOWN_SETS = [...SETS].map(([code, { name }]) => ({ code, name }));

/** About a Play Booster. */
const USUAL_SLOTS: SetDescription['slots'] = [
  { count: 8, shares: { common: 1 } },
  { count: 3, shares: { uncommon: 1 } },
  { count: 1, shares: { rare: 6 / 7, mythic: 1 / 7 } },
  { count: 2, shares: { common: 0.4, uncommon: 0.45, rare: 0.13, mythic: 0.02 } },
];

/** One player's picks in a draft. */
const SMALLEST_CUBE = 45;

export function basicLands(pool: CardPool): DeckList {
  const main = BASIC_LAND_TYPES.map((name) => ({ name, count: 1 }));
  return resolveDeck({ main, sideboard: [], commanders: [] }, pool, 'The basic lands');
}

/** A set whose boosters are known, or else the listed cards of the set with this code. */
export function findSet(
  code: string,
  pool: CardPool,
  listings: () => readonly CardListing[] = () => [],
): LimitedSet {
  const key = code.toLowerCase();
  const known = SETS.get(key);
  if (known) return opened(known, pool);
  const members = listings().filter(({ sets }) => sets.includes(key));
  if (members.length > 0) return setByRarity(code.toUpperCase(), members, pool, key);
  throw new InputError(
    `"${code}" is not a file, and no card is in a set of that code. Use one of ` +
      `${[...SETS.keys()].join(', ')}, or add the set's cards with "apnap cards sync" or --cards FILE.`,
  );
}

/** A card without a rarity counts as a common. */
export function setByRarity(
  name: string,
  members: readonly CardListing[],
  pool: CardPool,
  code = '',
): LimitedSet {
  const marked = members.filter(({ inBoosters }) => inBoosters?.includes(code));
  const drafted = (marked.length > 0 ? marked : members).filter(
    ({ card }) => !BASIC_LAND_TYPES.includes(card.name),
  );
  const rarityOf = ({ rarities = {} }: CardListing): Rarity =>
    rarities[code] ?? Object.values(rarities)[0] ?? 'common';
  const groups = RARITIES.map((rarity): [string, string[]] => [
    rarity,
    drafted
      .filter((listing) => rarityOf(listing) === rarity)
      .map(({ card }) => card.name)
      .sort(),
  ]);
  return opened({ name, groups: Object.fromEntries(groups), slots: USUAL_SLOTS }, pool);
}

/** Every part of the list is in the cube. It throws if a card cannot be played. */
export function cubeOf(list: Deck, pool: CardPool, file?: string): LimitedSet {
  const main = [...list.commanders, ...list.main, ...list.sideboard];
  const copies = resolveDeck({ main, sideboard: [], commanders: [] }, pool, file ?? list.name);
  const name = list.name ?? 'Cube';
  if (copies.length < SMALLEST_CUBE) {
    throw new InputError(
      `${file ?? name}: a cube needs at least ${SMALLEST_CUBE} cards, and this has ${copies.length}.`,
    );
  }
  const cards = [...new Set([...copies, ...basicLands(pool)])];
  const cube = copies.map((card) => cards.indexOf(card));
  return { name, cards, booster: [], cube, leftOut: [] };
}

function opened({ name, groups, slots }: SetDescription, pool: CardPool): LimitedSet {
  const members: { card: CardDefinition; group: string }[] = [];
  const leftOut: string[] = [];
  for (const [group, names] of Object.entries(groups)) {
    for (const cardName of names) {
      const found = pool.find(cardName);
      if (found?.supported) members.push({ card: found.definition, group });
      else leftOut.push(cardName);
    }
  }
  if (members.length === 0) {
    throw new InputError(`None of the cards of ${name} can be played. Try --stand-ins.`);
  }
  const basics = basicLands(pool).map((card) => ({ card, group: 'basic' }));
  const all = [...members, ...basics];
  const sizeOf = (group: string): number => all.filter((one) => one.group === group).length;
  const booster = slots.map(({ count, shares }) => {
    const hasCards = all.some(({ group }) => shares[group] !== undefined);
    // The slot of a rarity that the set lacks takes any of its cards.
    const weights = hasCards
      ? all.map(({ group }) => (shares[group] ?? 0) / sizeOf(group))
      : members.map(() => 1);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return { count, odds: weights.map((weight) => weight / total) };
  });
  return { name, cards: all.map(({ card }) => card), booster, leftOut: leftOut.sort() };
}

/** A card that is new to the set is as likely as its commonest ones, so that it is seen often enough. */
export function withCard(set: LimitedSet, card: CardDefinition): LimitedSet {
  if (set.cards.some(({ name }) => name === card.name)) return set;
  const booster = set.booster.map(({ count, odds }) => {
    const spells = odds.slice(0, set.cards.length - BASIC_LAND_TYPES.length);
    const own = count > 1 ? Math.max(...spells) : 0;
    return { count, odds: [own, ...odds].map((chance) => chance / (1 + own)) };
  });
  const cube = set.cube && [0, ...set.cube.map((position) => position + 1)];
  return { ...set, cards: [card, ...set.cards], booster, cube };
}
