/** Whether a deck may be played in a format. Bans change, so they come from the imported cards. */
import { findRuleset } from '../engine/rulesets/load.ts';
import type { Deck } from '../model/deck.ts';
import { InputError } from '../model/errors.ts';
import type { DeckRules } from '../model/ruleset.ts';
import type { Memberships } from './import/memberships.ts';
import { nameKey } from './names.ts';
import type { CardPool } from './pool.ts';
import { checkDeck, type DeckCheck } from './resolve.ts';

/** What the imported cards say of each card, by the `nameKey` of its full name. */
export type Legalities = ReadonlyMap<string, Memberships>;

interface Format {
  readonly ruleset: string;
  readonly deck?: Partial<DeckRules>;
}

const CONSTRUCTED =
  'standard pioneer modern legacy vintage pauper alchemy historic timeless explorer ' +
  'premodern oldschool penny future';
const HUNDRED_CARDS = { min: 100, copies: 1, sideboard: 0 };

/** By Scryfall's names, but for `limited`, which has no list of cards. */
const FORMATS = new Map<string, Format>([
  ...CONSTRUCTED.split(' ').map((name) => [name, { ruleset: 'constructed' }] as const),
  ['commander', { ruleset: 'commander' }],
  ['duel', { ruleset: 'commander' }],
  ['predh', { ruleset: 'commander' }],
  ['brawl', { ruleset: 'commander' }],
  ['standardbrawl', { ruleset: 'commander', deck: { min: 60, max: 60 } }],
  ['gladiator', { ruleset: 'constructed', deck: HUNDRED_CARDS }],
  ['limited', { ruleset: 'limited' }],
]);

const OTHER_NAMES = new Map([
  ['edh', 'commander'],
  ['duelcommander', 'duel'],
  ['historicbrawl', 'brawl'],
  ['pennydreadful', 'penny'],
  ['draft', 'limited'],
  ['sealed', 'limited'],
]);

export const FORMAT_NAMES: readonly string[] = [...FORMATS.keys()];

const WITH_RESTRICTED_CARDS = ['vintage', 'timeless', 'oldschool', 'duel'];
const GET_LEGALITIES = 'Run "apnap cards sync", or give --cards a Scryfall or MTGJSON file';

export function formatNamed(typed: string): string {
  const letters = typed.toLowerCase().replace(/[\s_-]/g, '');
  const name = OTHER_NAMES.get(letters) ?? letters;
  if (FORMATS.has(name)) return name;
  throw new InputError(`There is no format "${typed}". Use one of ${FORMAT_NAMES.join(', ')}.`);
}

/** As `checkDeck`, with the format's rules for decks and its banned and restricted cards. */
export function checkDeckInFormat(
  deck: Deck,
  pool: CardPool,
  typed: string,
  legalities: Legalities,
): DeckCheck {
  const format = formatNamed(typed);
  const { ruleset: name, deck: ownRules } = FORMATS.get(format)!;
  const ruleset = findRuleset(name);
  const rules = { ...ruleset.deck, ...ownRules, planeswalkersCommand: format.endsWith('brawl') };
  const check = checkDeck(deck, pool, { ...ruleset, deck: rules });
  const problems = format === 'limited' ? [] : listProblems(deck, pool, format, legalities);
  return {
    ...check,
    legal: check.legal === true && problems.length === 0,
    problems: [...check.problems, ...problems],
  };
}

function listProblems(deck: Deck, pool: CardPool, format: string, all: Legalities): string[] {
  if (![...all.values()].some(({ formats }) => formats.includes(format))) {
    throw new InputError(`No card is known to be legal in ${format}. ${GET_LEGALITIES}.`);
  }
  const counts = new Map<string, number>();
  for (const { name, count } of [...deck.commanders, ...deck.main, ...deck.sideboard]) {
    const fullName = pool.fullName(name);
    if (fullName !== undefined) counts.set(fullName, count + (counts.get(fullName) ?? 0));
  }
  const commanders = deck.commanders.map(({ name }) => pool.fullName(name));
  // Data that was cut down to the legal cards says nothing of a restricted one.
  const lacksRestricted =
    WITH_RESTRICTED_CARDS.includes(format) &&
    ![...all.values()].some(({ restricted }) => restricted?.includes(format));
  return [...counts].flatMap(([name, count]) => {
    const listed = all.get(nameKey(name));
    const isUnlisted = ![listed?.formats, listed?.banned].flat().includes(format);
    const listing = lacksRestricted && count === 1 && isUnlisted ? undefined : listed;
    const problem = problemOf(listing, format, count, commanders.includes(name));
    return problem === undefined ? [] : `"${name}" ${problem}.`;
  });
}

function problemOf(
  listing: Memberships | undefined,
  format: string,
  count: number,
  isCommander: boolean,
): string | undefined {
  if (listing === undefined) return `has no known legality in ${format}. ${GET_LEGALITIES}`;
  const { formats, banned, restricted } = listing;
  if (banned?.includes(format)) return `is banned in ${format}`;
  if (!formats.includes(format)) return `is not legal in ${format}`;
  if (restricted === undefined && WITH_RESTRICTED_CARDS.includes(format)) {
    throw new InputError(`The imported cards do not say which are restricted. ${GET_LEGALITIES}.`);
  }
  if (!restricted?.includes(format)) return undefined;
  // Duel Commander's restricted cards are those that may be in the deck but may not lead it.
  if (isCommander) return `cannot be a commander in ${format}`;
  return count > 1
    ? `is restricted to one copy in ${format}, and is there ${count} times`
    : undefined;
}
