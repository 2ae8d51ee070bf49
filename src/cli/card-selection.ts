/** The cards that `cards coverage` and `cards diff` are about. */
import { bundledCards, importedInUse } from '../cards/bundled.ts';
import type { CompileOutcome } from '../cards/coverage/outcome.ts';
import type { CardListing } from '../cards/import/catalogue.ts';
import { compileAll } from '../cards/node/compile-all.ts';
import { cacheFolder, openStore } from '../cards/node/store.ts';
import { InputError } from '../model/errors.ts';
import { readLists, type NameList } from './card-lists.ts';
import { readListings } from './inputs.ts';
import type { CardOptions } from './options.ts';
import { readEach } from './read-text.ts';

export interface SelectionOptions extends CardOptions {
  readonly imported?: boolean;
  readonly set?: readonly string[];
  readonly format?: readonly string[];
  readonly list?: readonly string[];
}

export interface CardSelection {
  /** One for each set, format and list that was asked for. A name is there once. */
  groups: NameList[];
  /** The cards of all groups together. */
  outcomes: CompileOutcome[];
  /** Listed names that no card has. */
  unknown: string[];
}

const MOST_NAMED = 30;

export async function compileSelection(options: SelectionOptions): Promise<CardSelection> {
  const imported = importedListings(options);
  const added = await readListings(options);
  const listings = [...imported, ...added];
  const replacing = imported.length > 0 ? openStore(cacheFolder())!.replacements() : [];
  const cards = [...importedInUse(imported, replacing), ...added].map(({ card }) => card);
  // The bundled cards stay in the pool, since a token may be named after one.
  const pool = bundledCards().with(cards);
  const fullNames = (names: string[]): string[] => [
    ...new Set(names.map((name) => pool.fullName(name) ?? name)),
  ];
  const groups = [
    ...commaSeparated(options.set).map((code) => membersOf(listings, 'sets', code)),
    ...commaSeparated(options.format).map((name) => membersOf(listings, 'formats', name)),
    ...(await readEach(options.list ?? [], (path) => readLists(path, pool))).flat(),
  ].map(({ title, names }) => ({ title, names: fullNames(names) }));

  const all = listings.length > 0 ? listings.map(({ card }) => card.name) : [...pool];
  const names = fullNames(groups.length > 0 ? groups.flatMap((group) => group.names) : all);
  const known = names.filter((name) => pool.fullName(name) !== undefined);
  const unknown = names.filter((name) => pool.fullName(name) === undefined);
  return { groups, outcomes: await compileAll(cards, known), unknown };
}

/** Without `--cards`, the sets, formats and lists are those of the imported cards. */
function importedListings({ imported, cards, set, format, list }: SelectionOptions): CardListing[] {
  if (!imported && (cards || !(set ?? format ?? list))) return [];
  const store = openStore(cacheFolder());
  if (!store && imported) {
    throw new InputError('No cards have been imported. Run "apnap cards sync" first.');
  }
  return store?.listings() ?? [];
}

function commaSeparated(values: readonly string[] = []): string[] {
  return values.flatMap((value) => value.toLowerCase().match(/[^\s,]+/g) ?? []);
}

function membersOf(listings: CardListing[], field: 'sets' | 'formats', title: string): NameList {
  const members = listings.filter((listing) => listing[field].includes(title));
  if (members.length > 0) return { title, names: members.map(({ card }) => card.name) };
  const known = [...new Set(listings.flatMap((listing) => listing[field]))].sort();
  const choices = known.length > 0 && known.length <= MOST_NAMED;
  const fix = choices
    ? `Name one of: ${known.join(', ')}`
    : `Check the name, or import or give --cards a file that says which ${field} its cards are in`;
  throw new InputError(`No card is in the ${field.slice(0, -1)} "${title}". ${fix}.`);
}
