/** The decks that a run reads. */
import type { CardPool } from '../../cards/pool.ts';
import { findProblems, resolveDeck, ruleProblems } from '../../cards/resolve.ts';
import type { Deck, DeckEntry } from '../../model/deck.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import type { DeckList } from '../../sim/index.ts';
import { readDeck } from '../inputs.ts';
import { labelOf, readEach } from '../read-text.ts';

export interface NamedDeck {
  readonly name: string;
  readonly path: string;
  readonly list: Deck;
  readonly cards: DeckList;
  /** How it breaks the ruleset's rules for decks. It is played all the same. */
  readonly problems: readonly string[];
}

export function namedDeck(
  list: Deck & { name: string },
  path: string,
  pool: CardPool,
  ruleset?: Ruleset,
): NamedDeck {
  const cards = resolveDeck(list, pool, labelOf(path), ruleset?.deck);
  const problems = ruleset ? ruleProblems(list, pool, ruleset) : [];
  return { name: list.name, path, list, cards, problems };
}

export function readDecks(
  paths: readonly string[],
  pool: CardPool,
  ruleset?: Ruleset,
): Promise<NamedDeck[]> {
  return readEach(paths, async (path) => namedDeck(await readDeck(path), path, pool, ruleset));
}

/** The cards of a sideboard or a pool that can be played, and the names of the others. */
export function playableOf(
  entries: readonly DeckEntry[],
  pool: CardPool,
): { cards: DeckList; leftOut: string[] } {
  const main = entries.filter(({ name }) => pool.find(name)?.supported);
  const { unknown, unsupported } = findProblems(entries, pool);
  return {
    cards: main.length === 0 ? [] : resolveDeck({ main, sideboard: [], commanders: [] }, pool),
    leftOut: [...unknown, ...unsupported].map(({ name }) => name),
  };
}

/** In a table or a chart, decks of one name are told apart by their places on the command line. */
export function distinctNames(names: readonly string[]): string[] {
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
  );
}
