import { readFileSync, readdirSync } from 'node:fs';
import { bundledCards, resolveDeck } from '../../src/cards/index.ts';
import { readListings } from '../../src/cards/node/read-card-file.ts';
import { parseDeck } from '../../src/decks/index.ts';
import { findRuleset } from '../../src/engine/rulesets/load.ts';
import type { CardDefinition } from '../../src/model/definition/index.ts';

export type Decks = readonly (readonly CardDefinition[])[];

/** The deck lists in a folder, or just the one file. */
export function listsAt(path: string): string[] {
  if (path.endsWith('.txt')) return [path];
  return readdirSync(path)
    .filter((file) => file.endsWith('.txt'))
    .map((file) => `${path}/${file}`);
}

/** `cards` is a file of more cards than the bundled ones. */
export async function readDecks(
  lists: readonly string[],
  cards: string | undefined,
  commander: boolean,
): Promise<Decks> {
  const more = cards === undefined ? [] : (await readListings(cards)).map(({ card }) => card);
  const pool = bundledCards().with(more);
  const rules = commander ? findRuleset('commander').deck : undefined;
  return lists.map((path) => resolveDeck(parseDeck(readFileSync(path, 'utf8')), pool, path, rules));
}
