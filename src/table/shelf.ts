/** The cards that the table knows, and the rules that it plays by. */
import { mergeListings, type CardListing } from '../cards/import/catalogue.ts';
import {
  bundledCards,
  CardPool,
  nameKey,
  resolveDeck,
  UnplayableDeckError,
} from '../cards/index.ts';
import { stored } from '../cards/pool.ts';
import { parseDeck } from '../decks/index.ts';
import { findRuleset } from '../engine/index.ts';
import type { CardDefinition, OracleCard } from '../model/definition/index.ts';
import { InputError } from '../model/errors.ts';
import type { Ruleset } from '../model/ruleset.ts';
import type { Script } from '../mods/sandbox/machine.ts';
import { describeUnplayable } from './decks/issues.ts';
import { drawPrintedFace, type FoundFace } from './draw/cards.ts';
import { cardOf, finishedCards, type Draft } from './lab/workshop.ts';
import type { Sandboxes } from './mods.ts';
import type { Face } from './scene.ts';

/** What the command line gave. */
export interface Given {
  /** Those of `--cards`. */
  cards: CardListing[];
  /** The imported cards that take the place of bundled ones. */
  replacements: OracleCard[];
  standIns?: boolean;
  ruleset: Ruleset | null;
  /** Those of `--script`, or of a mod. */
  scripts?: readonly Script[];
  hasReplay?: boolean;
}

/** Reads one of the site's data files. */
export type Download = (name: 'given' | 'imported' | 'replay') => Promise<string>;

export interface DeckText {
  name: string;
  text: string;
  /** Its cards that are not supported play without the abilities that were not read. */
  standIns?: boolean;
}

export class Shelf {
  given: Given;
  /** A server has none, and runs no script. */
  readonly sandboxes: Sandboxes | undefined;
  pool!: CardPool;
  /** The bundled and imported cards, and those of `--cards`. */
  base!: CardPool;
  /** By the key of each card's name. It is empty until `addImported`. */
  imported = new Map<string, CardListing>();
  #listings: Map<string, CardListing> | undefined;
  #withStandIns!: CardPool;
  #installed!: CardPool;
  readonly #download: Download;
  #loading: Promise<void> | undefined;
  #drafts: readonly Draft[] = [];
  #custom: readonly OracleCard[] = [];

  constructor(given: Given, download: Download, sandboxes?: Sandboxes) {
    this.sandboxes = sandboxes;
    this.given = given;
    this.#download = download;
    this.#install();
  }

  /** The imported cards and those of `--cards`, by the keys of their names. */
  get listings(): Map<string, CardListing> {
    if (this.given.cards.length === 0) return this.imported;
    return (this.#listings ??= mergeListings([...this.imported.values(), ...this.given.cards]));
  }

  poolFor({ standIns }: DeckText): CardPool {
    return standIns ? this.#withStandIns : this.pool;
  }

  readonly findFace = (name: string): FoundFace | undefined => {
    const found = name === '' ? undefined : this.pool.find(name);
    if (!found?.supported) return undefined;
    return this.facesOf(found.definition).find((face) => face.name === name);
  };

  /** A card's faces, with their printed words if it was imported. */
  facesOf({ name, faces, standIn }: CardDefinition): FoundFace[] {
    if (standIn) return faces.map((face) => ({ ...face, isStandIn: true }));
    const card = this.isCustom(name) ? undefined : this.imported.get(nameKey(name))?.card;
    return faces.map((face) => {
      const printed = (card?.card_faces ?? [card]).find((one) => one?.name === face.name);
      return printed ? { ...face, printedText: printed.oracle_text ?? '' } : face;
    });
  }

  draw(card: CardDefinition): Face[] {
    return this.facesOf(card).map(drawPrintedFace);
  }

  isCustom(name: string): boolean {
    return this.#custom.some((card) => nameKey(card.name) === nameKey(name));
  }

  /** The workshop's finished cards replace any others of their names. */
  useDrafts(drafts: readonly Draft[]): void {
    this.#drafts = drafts;
    const finished = [...finishedCards(drafts, this.base).values()];
    // A deck that names an unfinished card is told what is wrong with it.
    const others = drafts
      .flatMap((draft) => cardOf(draft) ?? [])
      .filter(({ name }) => this.base.fullName(name) === undefined);
    this.#custom = [...this.given.cards.map(({ card }) => card), ...finished];
    const exact = this.base.with([...others, ...finished]);
    this.#withStandIns = CardPool.withStandIns(exact);
    this.pool = this.given.standIns ? this.#withStandIns : exact;
  }

  /** There may be tens of thousands, so they are fetched only once they are wanted. */
  addImported(): Promise<void> {
    this.#loading ??= this.#download('imported').then(
      (text) => {
        const listings = JSON.parse(text) as CardListing[];
        this.imported = new Map(listings.map((one) => [nameKey(one.card.name), one]));
        this.#install();
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }

  /** For work that the bundled cards may be enough for. If they are not, `read` says what failed. */
  async tryImported(): Promise<void> {
    await this.addImported().catch(() => undefined);
  }

  async reloadImported(): Promise<void> {
    this.given = JSON.parse(await this.#download('given')) as Given;
    this.#loading = undefined;
    return this.addImported();
  }

  /** What to tell the maker of a custom card of this name, if a real card has it too. */
  warnOfNamesake(name: string): string | null {
    const real = this.#installed.fullName(name);
    if (real === undefined) return null;
    return `${real} is a real card. Once finished, your card of that name takes its place in every deck here.`;
  }

  ruleset(format: string): Ruleset {
    const { ruleset } = this.given;
    return ruleset?.name === format ? ruleset : findRuleset(format);
  }

  /** The ruleset of `--rules`, unless it needs commanders or scripts, which a position may lack. */
  get rulesForPositions(): Ruleset | undefined {
    const { ruleset, scripts } = this.given;
    return ruleset?.deck.commander === false && !scripts?.length ? ruleset : undefined;
  }

  /** Scripts that came with a ruleset run only under it. */
  scriptsFor(format: string): Given['scripts'] {
    const { ruleset, scripts } = this.given;
    return scripts?.length && (ruleset?.name ?? format) === format ? scripts : undefined;
  }

  /** Reads a list, and fetches the imported cards if it needs them. */
  async read({ name, text }: DeckText): Promise<ReturnType<typeof parseDeck>> {
    const deck = parseDeck(text, { file: name });
    const entries = [...deck.commanders, ...deck.main, ...deck.sideboard];
    if (!entries.every((entry) => this.pool.find(entry.name)?.supported)) await this.addImported();
    return deck;
  }

  /** Throws an `InputError` that names the cards at fault. */
  async resolve(list: DeckText, format: string): Promise<CardDefinition[]> {
    const deck = await this.read(list);
    try {
      return resolveDeck(deck, this.poolFor(list), list.name, this.ruleset(format).deck);
    } catch (error) {
      const isOfCards =
        error instanceof UnplayableDeckError && error.unknown.length + error.unsupported.length > 0;
      throw isOfCards ? new InputError(describeUnplayable(list.name, error)) : error;
    }
  }

  #install(): void {
    const cards = [...this.imported.values()].map(({ card }) => card);
    const backed = CardPool.backed(bundledCards(), () => cards.map((card) => stored(card)));
    this.#installed = backed.with(this.given.replacements);
    this.base = this.#installed.with(this.given.cards.map(({ card }) => card));
    this.#listings = undefined;
    this.useDrafts(this.#drafts);
  }
}
