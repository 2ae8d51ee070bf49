/** What the page asks about decks: whether they can be played, and all that the builder needs. */
import { checkDeckInFormat, FORMAT_NAMES } from '../../cards/formats.ts';
import type { CardPool } from '../../cards/pool.ts';
import { checkDeck, type DeckCheck } from '../../cards/resolve.ts';
import { standInsAmong } from '../../cards/stand-ins.ts';
import { makeArenaDeck } from '../../decks/arena.ts';
import { countCards } from '../../decks/count.ts';
import { parseDeck, type ParsedDeck } from '../../decks/parse.ts';
import { findRuleset } from '../../engine/index.ts';
import { InputError } from '../../model/errors.ts';
import type { Face } from '../scene.ts';
import type { DeckText, Shelf } from '../shelf.ts';
import { editDeck, NO_CARDS, SECTIONS, type DeckChange, type DeckSection } from './editing.ts';
import { cardsNamed, poolCards, type PoolCard } from './entries.ts';
import {
  illegalCard,
  inTablesWords,
  unplayableCards,
  withoutUnplayable,
  type CardIssue,
} from './issues.ts';
import { searchCards, type CardQuery, type CardsFound } from './search.ts';

export interface DeckReport extends Record<DeckSection, PoolCard[]> {
  /** Without the sideboard. */
  size: number;
  /** Its commander, or else its dearest spell. */
  cover: Face | null;
  colors: Face['colors'];
  isLegal: boolean;
  /** Why the text is no deck that a game can start with, apart from its cards. */
  problem: string | null;
  issues: CardIssue[];
  /** The cards that would not play as they are printed. */
  standIns: string[];
  /** What is left out of it, or is against the format's rules for decks as a whole. */
  notes: string[];
}

export class DeckDesk {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** For a game by this ruleset. */
  check(list: DeckText, ruleset: string): Promise<DeckReport> {
    return this.#read(list, (deck, pool) => checkDeck(deck, pool, this.#shelf.ruleset(ruleset)));
  }

  /** For the builder: in a format such as `modern`, or else by the rules that the list looks made for. */
  inspect(list: DeckText, format = ''): Promise<DeckReport> {
    return this.#read(list, (deck, pool) => {
      if (format !== '') return checkDeckInFormat(deck, pool, format, this.#shelf.listings);
      const isCommander = deck.commanders.length > 0;
      const given = this.#shelf.given.ruleset;
      const usual = isCommander ? 'commander' : 'magic';
      return checkDeck(
        deck,
        pool,
        given?.deck.commander === isCommander ? given : findRuleset(usual),
      );
    });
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

  /** The formats whose legal cards are known. */
  async formats(): Promise<string[]> {
    await this.#shelf.tryImported();
    const listings = [...this.#shelf.listings.values()];
    return FORMAT_NAMES.filter((name) => {
      return name === 'limited' || listings.some(({ formats }) => formats.includes(name));
    });
  }

  /** As Arena imports it, which other programs read too. */
  async export(list: DeckText): Promise<string> {
    const deck = await this.#shelf.read(list);
    return makeArenaDeck({ ...deck, name: list.name }, { cards: this.#shelf.pool });
  }

  async #read(
    list: DeckText,
    check: (deck: ParsedDeck, pool: CardPool) => DeckCheck,
  ): Promise<DeckReport> {
    await this.#shelf.tryImported();
    const pool = this.#shelf.poolFor(list);
    let deck = NO_CARDS;
    try {
      if (list.text.trim() === '') return this.#describe(deck, pool);
      deck = await this.#shelf.read(list);
      return this.#withProblems(deck, pool, check(deck, pool));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...this.#describe(deck, pool), problem: inTablesWords(error.message) };
    }
  }

  #withProblems(
    deck: ParsedDeck,
    pool: CardPool,
    { legal, playable, problems }: DeckCheck,
  ): DeckReport {
    const report = this.#describe(deck, pool);
    const issues = unplayableCards(deck, pool);
    const others: string[] = [];
    for (const sentence of withoutUnplayable(problems, deck, pool).map(inTablesWords)) {
      const issue = illegalCard(sentence, deck, pool);
      if (issue === undefined) others.push(sentence);
      else issues.push(issue);
    }
    // What keeps a game from starting comes first among the check's problems.
    const hasOtherCause =
      !playable && [...report.commanders, ...report.main].every(({ isPlayable }) => isPlayable);
    const problem = hasOtherCause ? (others.shift() ?? null) : null;
    return {
      ...report,
      isLegal: legal === true,
      problem,
      issues,
      notes: [...report.notes, ...others],
    };
  }

  #describe(deck: ParsedDeck, pool: CardPool): DeckReport {
    const shelf = this.#shelf;
    const commanders = poolCards(shelf, deck.commanders, pool);
    const main = poolCards(shelf, deck.main, pool);
    const played = [...commanders, ...main];
    const custom = played.filter(({ name }) => shelf.isCustom(name));
    const names = SECTIONS.flatMap((section) => deck[section].map(({ name }) => name));
    return {
      commanders,
      main,
      sideboard: poolCards(shelf, deck.sideboard, pool),
      size: countCards(deck.commanders) + countCards(deck.main),
      cover: (commanders[0] ?? main.at(-1))?.faces[0] ?? null,
      colors: [...new Set(played.flatMap(({ faces }) => faces[0]!.colors))],
      isLegal: false,
      problem: null,
      issues: [],
      standIns: standInsAmong(cardsNamed(names, pool)),
      notes: [
        ...custom.flatMap(({ name }) => shelf.warnOfNamesake(name) ?? []),
        ...(deck.notes ?? []),
      ],
    };
  }
}
