/** What the screen for building a position asks of the engine. */
import { CardPool } from '../../cards/index.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { addStandIn, cardFor } from '../../proof/cards.ts';
import { printScenario } from '../../proof/format/printing.ts';
import type { StandIn } from '../../proof/format/scenario.ts';
import { poolCard, type PoolCard } from '../decks/entries.ts';
import { searchCards } from '../decks/search.ts';
import type { Riddle } from '../puzzles/advice.ts';
import { openingOf, type Opening } from '../puzzles/position.ts';
import type { Shelf } from '../shelf.ts';
import { drawLayout, type DrawnLayout } from './drawing.ts';
import type { Layout } from './layout.ts';
import { makeLinkCode, parseLinkCode } from './links.ts';
import { layoutOf, sourceOf } from './scenarios.ts';
import { readToken } from './tokens.ts';

export interface Shared {
  /** The text of the scenario. */
  scenario: string;
  /** The same, for the address of a link. */
  code: string;
}

export interface Placeable extends PoolCard {
  /** For a token: the layout's stand-ins, with the one for this. */
  standIns?: StandIn[];
}

const MOST_FOUND = 30;

export class PositionDesk {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** `named` has each of its cards, by the name that it is placed under. */
  async draw(layout: Layout): Promise<DrawnLayout & { named: [string, PoolCard][] }> {
    const shelf = this.#shelf;
    await shelf.tryImported();
    const names = new Set(layout.cards.map(({ details }) => details.card));
    const { pool, ...drawn } = drawLayout(layout, shelf.pool, shelf.findFace, this.#ruleset);
    return { ...drawn, named: [...names].map((name) => [name, poolCard(shelf, name, 1, pool)]) };
  }

  /** The cards that have these words, after the token that they describe, if they do. */
  async search(words: string, { others }: Pick<Layout, 'others'>): Promise<Placeable[]> {
    const shelf = this.#shelf;
    await shelf.tryImported();
    const query = { words, colors: [], type: '', manaValue: null, format: '', most: MOST_FOUND };
    const { cards } = searchCards(shelf, query);
    const token = readToken(words, shelf.pool);
    if (token === undefined) return cards;
    const standIns = [...((others.standIns ?? []) as StandIn[])];
    const name = addStandIn(standIns, token);
    const pool = shelf.pool.with([cardFor({ ...token, name })]);
    return [{ ...poolCard(shelf, name, 1, pool), standIns }, ...cards];
  }

  /** Of a scenario, or of one of Forge's puzzles. */
  async read(text: string, file: string, index = 0): Promise<Layout> {
    await this.#shelf.tryImported();
    return layoutOf(text, file, this.#shelf.pool, index);
  }

  async readLink(code: string): Promise<Layout> {
    return this.read(parseLinkCode(code), 'The link');
  }

  /** The custom cards that it names go with it. */
  share(layout: Layout): Shared {
    const shelf = this.#shelf;
    const carried = (layout.others.cards ?? []) as { name?: string }[];
    const custom = [...new Set(layout.cards.map(({ details }) => details.card))]
      .filter((name) => shelf.isCustom(name) && !carried.some((card) => card.name === name))
      .map((name) => CardPool.source(shelf.pool, name)!.load());
    const cards = [...carried, ...custom];
    const others = { ...layout.others, ...(cards.length > 0 && { cards }) };
    const scenario = printScenario(sourceOf({ ...layout, others }).read() as object);
    return { scenario, code: makeLinkCode(scenario) };
  }

  opening(layout: Layout): Opening {
    return openingOf(sourceOf(layout), layout.name, this.#shelf.pool, this.#ruleset);
  }

  riddle(layout: Layout): Riddle {
    const { save, lastTurn } = this.opening(layout);
    return { save, lastTurn };
  }

  get #ruleset(): Ruleset | undefined {
    return this.#shelf.rulesForPositions;
  }
}
