/** The cards that the table knows, and the deck lists that are made of them. */
import { bundledCards, CardPool, checkDeck, resolveDeck } from '../cards/index.ts';
import { stored } from '../cards/pool.ts';
import { parseDeck } from '../decks/index.ts';
import { findRuleset } from '../engine/index.ts';
import type { CardDefinition, CardFace, OracleCard } from '../model/definition/index.ts';
import { InputError } from '../model/errors.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { drawDefinition } from './draw/cards.ts';
import type { Face } from './scene.ts';

/** What the command line gave. */
export interface Given {
  cards: OracleCard[];
  ruleset: Ruleset | null;
  hasReplay?: boolean;
}

/** Reads one of the site's data files. */
export type Download = (name: 'given' | 'imported' | 'replay') => Promise<string>;

export interface DeckText {
  name: string;
  text: string;
}

export interface DeckReport {
  name: string;
  size: number;
  /** Its commander, or else its dearest spell. */
  cover: Face | null;
  colors: Face['colors'];
  /** Why it cannot be played. */
  problem: string | null;
  /** What is left out of it, or is against the format's rules for decks. */
  notes: string[];
}

export class Shelf {
  readonly given: Given;
  pool: CardPool;
  /** The bundled and imported cards. */
  #installed!: CardPool;
  readonly #download: Download;
  #imported: OracleCard[] | undefined;
  #own: readonly OracleCard[] = [];

  constructor(given: Given, download: Download) {
    this.given = given;
    this.#download = download;
    this.pool = this.#makePool();
  }

  readonly findFace = (name: string): CardFace | undefined => {
    const found = name === '' ? undefined : this.pool.find(name);
    return found?.supported ? found.definition.faces.find((face) => face.name === name) : undefined;
  };

  /** The workshop's cards replace any others of their names. */
  useOwnCards(cards: readonly OracleCard[]): void {
    this.#own = cards;
    this.pool = this.#makePool();
  }

  /** There may be tens of thousands, so they are fetched only once a name is missed. */
  async addImported(): Promise<void> {
    if (this.#imported !== undefined) return;
    this.#imported = JSON.parse(await this.#download('imported')) as OracleCard[];
    this.pool = this.#makePool();
  }

  /** What to tell the maker of a custom card of this name, if a real card has it too. */
  warnOfNamesake(name: string): string | null {
    const real = this.#installed.fullName(name);
    if (real === undefined) return null;
    return `${real} is a real card. Your card of that name takes its place in every deck here.`;
  }

  ruleset(format: string): Ruleset {
    const { ruleset } = this.given;
    return ruleset?.name === format ? ruleset : findRuleset(format);
  }

  /** Throws an `InputError` that names each line at fault. */
  async resolve({ name, text }: DeckText, format: string): Promise<CardDefinition[]> {
    const deck = parseDeck(text, { name });
    const entries = [...deck.commanders, ...deck.main];
    if (entries.some((entry) => this.pool.fullName(entry.name) === undefined)) {
      await this.addImported();
    }
    return resolveDeck(deck, this.pool, undefined, this.ruleset(format).deck);
  }

  async report(list: DeckText, format: string): Promise<DeckReport> {
    try {
      const cards = await this.resolve(list, format);
      const deck = parseDeck(list.text, { name: list.name });
      const { problems } = checkDeck({ ...deck, sideboard: [] }, this.pool, this.ruleset(format));
      const names = new Set(cards.map(({ name }) => name));
      const namesakes = [...this.given.cards, ...this.#own]
        .filter(({ name }) => names.has(name))
        .flatMap(({ name }) => this.warnOfNamesake(name) ?? []);
      const cover = deck.commanders.length > 0 ? cards[0]! : dearestOf(cards);
      return {
        name: deck.name ?? list.name,
        size: cards.filter(({ startsIn }) => startsIn !== 'sideboard').length,
        cover: drawDefinition(cover)[0]!,
        colors: [...new Set(cards.flatMap(({ faces }) => faces[0].colors))],
        problem: null,
        notes: [...new Set(namesakes), ...(deck.notes ?? []), ...problems],
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return {
        name: list.name,
        size: 0,
        cover: null,
        colors: [],
        problem: error.message,
        notes: [],
      };
    }
  }

  #makePool(): CardPool {
    const imported = this.#imported ?? [];
    this.#installed = CardPool.backed(bundledCards(), () => imported.map((card) => stored(card)));
    return this.#installed.with(this.given.cards).with(this.#own);
  }
}

function dearestOf(cards: readonly CardDefinition[]): CardDefinition {
  const symbols = ({ faces }: CardDefinition): number => faces[0].manaCost?.length ?? 0;
  return cards.reduce((best, card) => (symbols(card) > symbols(best) ? card : best));
}
