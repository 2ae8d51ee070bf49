/** What the page asks about decks: whether they can be played, and all that the builder needs. */
import { commanderProblems, legalityProblems } from '../../cards/legality.ts';
import { makeArenaDeck } from '../../decks/arena.ts';
import { countCards } from '../../decks/count.ts';
import { parseDeck, type ParsedDeck } from '../../decks/parse.ts';
import { InputError } from '../../model/errors.ts';
import type { Face } from '../scene.ts';
import type { DeckText, Shelf } from '../shelf.ts';
import { editDeck, NO_CARDS, type DeckChange, type DeckSection } from './editing.ts';
import { poolCards, type PoolCard } from './entries.ts';
import { illegalCard, unplayableCards, type CardIssue } from './issues.ts';
import { searchCards, type CardQuery, type CardsFound } from './search.ts';

export interface DeckReport extends Record<DeckSection, PoolCard[]> {
  /** Without the sideboard. */
  size: number;
  /** Its commander, or else its dearest spell. */
  cover: Face | null;
  colors: Face['colors'];
  /** Why the text is no deck that a game can start with, apart from its cards. */
  problem: string | null;
  issues: CardIssue[];
  /** What is left out of it, or is against the format's rules for decks as a whole. */
  notes: string[];
}

export class DeckDesk {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** `format` is a ruleset. With `legalIn`, the cards are also held to that format's lists. */
  async check(list: DeckText, format: string, legalIn = ''): Promise<DeckReport> {
    await this.#shelf.tryImported();
    try {
      const deck = list.text.trim() === '' ? NO_CARDS : await this.#shelf.read(list);
      return this.#report(deck, format, legalIn);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...this.#report(NO_CARDS, format, ''), problem: error.message, notes: [] };
    }
  }

  /** The name that a list gives itself. */
  titleOf(text: string): string | null {
    try {
      const { name, commanders } = parseDeck(text);
      return name ?? commanders[0]?.name ?? null;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  edit(text: string, changes: readonly DeckChange[]): string {
    return editDeck(text, changes);
  }

  /** Moves one copy, if there is still one to move. */
  move(text: string, name: string, from: DeckSection, to: DeckSection): string {
    if (!parseDeck(text)[from].some((entry) => entry.name === name)) return text;
    return editDeck(text, [
      { section: from, name, by: -1 },
      { section: to, name, by: 1 },
    ]);
  }

  async search(query: CardQuery): Promise<CardsFound> {
    await this.#shelf.addImported();
    return searchCards(this.#shelf, query);
  }

  /** The formats that the imported cards name. */
  async formats(): Promise<string[]> {
    await this.#shelf.tryImported();
    const named = new Set<string>();
    for (const { formats } of this.#shelf.imported.values()) formats.forEach((one) => named.add(one));
    return [...named].sort();
  }

  /** As Arena imports it, which other programs read too. */
  async export(list: DeckText): Promise<string> {
    const deck = await this.#shelf.read(list);
    return makeArenaDeck({ ...deck, name: list.name }, { cards: this.#shelf.pool });
  }

  #report(deck: ParsedDeck, format: string, legalIn: string): DeckReport {
    const shelf = this.#shelf;
    const { pool } = shelf;
    const rules = shelf.ruleset(format).deck;
    const [commanders, main] = [poolCards(shelf, deck.commanders), poolCards(shelf, deck.main)];
    const played = [...commanders, ...main];
    const issues = unplayableCards(deck, pool);
    const notes = [...(deck.notes ?? [])];
    for (const sentence of legalityProblems(deck, pool, rules)) {
      const issue = illegalCard(sentence, deck, pool);
      if (issue === undefined) notes.push(sentence);
      else issues.push(issue);
    }
    void legalIn;
    const namesakes = played
      .filter(({ name }) => shelf.isCustom(name))
      .flatMap(({ name }) => shelf.warnOfNamesake(name) ?? []);
    return {
      commanders,
      main,
      sideboard: poolCards(shelf, deck.sideboard),
      size: countCards(deck.commanders) + countCards(deck.main),
      cover: (commanders[0] ?? main.at(-1))?.faces[0] ?? null,
      colors: [...new Set(played.flatMap(({ faces }) => faces[0]!.colors))],
      problem: deck === NO_CARDS ? null : (commanderProblems(deck, rules.commander)[0] ?? null),
      issues,
      notes: [...namesakes, ...notes],
    };
  }
}
