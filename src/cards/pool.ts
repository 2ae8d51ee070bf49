import { distance } from 'fastest-levenshtein';
import type { CardDefinition, Compiled, OracleCard } from '../model/definition/index.ts';
import { compileWithAskedKeywords } from './custom/asked-keywords.ts';
import { compileWithKeywords } from './custom/keywords.ts';
import { compileWithSubtypes } from './custom/subtypes.ts';
import { compileAsTyped } from './custom/typing.ts';
import { NameIndex, type HasName } from './name-index.ts';
import { byName, nameKey } from './names.ts';
import { standInFor } from './stand-ins.ts';

/** `lookup` finds the card that a token is named after. */
export type Compiler = (
  card: OracleCard,
  lookup: (name: string) => CardDefinition | undefined,
) => Compiled;

/** A card whose body is not read until it is wanted. */
export interface StoredCard extends HasName {
  /** A definition must be the same object each time, since the rules remember their work by it. */
  readonly load: () => CardDefinition | OracleCard;
  /** The file and line of a custom card. */
  readonly place?: string;
}

type Index = NameIndex<StoredCard>;

const MAX_SUGGESTIONS = 3;
const NO_CARDS: Index = new NameIndex([]);

/** A set of cards by name. It never changes; text is compiled when a card is first found. */
export class CardPool implements Iterable<string> {
  readonly #index: Index;
  /** More cards, which are loaded only if a name is not in the index. */
  readonly #reserve: () => Index;
  readonly #compile: Compiler;
  readonly #allowsStandIns: boolean;
  readonly #compiled = new Map<StoredCard, Compiled>();
  readonly #compiling = new Set<StoredCard>();

  private constructor(
    index: Index,
    reserve: () => Index,
    compile: Compiler,
    allowsStandIns = false,
  ) {
    this.#allowsStandIns = allowsStandIns;
    this.#index = index;
    this.#reserve = reserve;
    this.#compile = compile;
  }

  /** @internal A pool of finished definitions. `compile` reads the cards that `with` adds later. */
  static of(definitions: readonly CardDefinition[], compile: Compiler): CardPool {
    return CardPool.ofStored(
      definitions.map((definition) => stored(definition)),
      compile,
    );
  }

  /** @internal */
  static ofStored(cards: readonly StoredCard[], compile: Compiler): CardPool {
    return new CardPool(new NameIndex(cards), () => NO_CARDS, compile);
  }

  /** @internal The pool, with more cards to fall back on for the names that it lacks. */
  static backed(pool: CardPool, load: () => readonly StoredCard[]): CardPool {
    let reserve: Index | undefined;
    return new CardPool(
      pool.#index,
      () => (reserve ??= new NameIndex(load())),
      pool.#compile,
      pool.#allowsStandIns,
    );
  }

  /** @internal The pool with these cards too. Each replaces any earlier card of its name. */
  static extended(pool: CardPool, cards: readonly StoredCard[]): CardPool {
    if (cards.length === 0) return pool;
    return new CardPool(
      new NameIndex(cards, pool.#index),
      pool.#reserve,
      pool.#compile,
      pool.#allowsStandIns,
    );
  }

  /** @internal The pool, in which a card that is not supported is found as its stand-in. */
  static withStandIns(pool: CardPool): CardPool {
    return new CardPool(pool.#index, pool.#reserve, pool.#compile, true);
  }

  /** @internal The card that `find` would compile. */
  static source(pool: CardPool, name: string): StoredCard | undefined {
    return pool.#named(name);
  }

  /** A pool with these cards too. Each replaces any earlier card of its name. */
  with(cards: readonly OracleCard[]): CardPool {
    return CardPool.extended(
      this,
      cards.map((card) => stored(card)),
    );
  }

  get size(): number {
    return [...this].length;
  }

  /** The full name of every card. */
  *[Symbol.iterator](): Iterator<string> {
    const own = this.#index.byFullName;
    for (const card of own.values()) yield card.name;
    for (const [key, card] of this.#reserve().byFullName) {
      if (!own.has(key)) yield card.name;
    }
  }

  /** Finds a card by its full name or a face's, however that is typed. */
  find(name: string): Compiled | undefined {
    const card = this.#named(name);
    return card && this.#compiledOf(card);
  }

  /** @internal The full name of the card that `find` would give, without compiling it. */
  fullName(name: string): string | undefined {
    return this.#named(name)?.name;
  }

  /** The names that a mistyped or shortened name may stand for, closest first. */
  near(name: string): string[] {
    const typed = nameKey(name);
    const tolerance = Math.max(2, Math.floor(typed.length / 4));
    const matches: { name: string; edits: number }[] = [];
    for (const key of [...this.#index.keys(), ...this.#reserve().keys()]) {
      const edits = editsBetween(typed, key, tolerance);
      if (edits <= tolerance) matches.push({ name: this.#named(key)!.name, edits });
    }
    matches.sort((a, b) => a.edits - b.edits || byName(a, b));
    return [...new Set(matches.map((match) => match.name))].slice(0, MAX_SUGGESTIONS);
  }

  #named(name: string): StoredCard | undefined {
    const key = nameKey(name);
    return (
      this.#index.front(key) ??
      this.#reserve().front(key) ??
      this.#index.byBack.get(key) ??
      this.#reserve().byBack.get(key) ??
      this.#aliased(key)
    );
  }

  /** An imported alias can stand for a bundled card. */
  #aliased(key: string): StoredCard | undefined {
    const card = this.#index.byAlias.get(key) ?? this.#reserve().byAlias.get(key);
    return card && this.#named(card.name);
  }

  #compiledOf(card: StoredCard): Compiled {
    let compiled = this.#compiled.get(card);
    if (!compiled) {
      compiled = this.#read(card);
      this.#compiled.set(card, compiled);
    }
    return compiled;
  }

  #read(card: StoredCard): Compiled {
    const body = card.load();
    if ('faces' in body) return { supported: true, definition: body };
    this.#compiling.add(card);
    try {
      const asTyped = (typed: OracleCard): Compiled =>
        compileAsTyped(typed, (text) => this.#compile(text, (name) => this.#lookup(name)));
      const writtenOut = (own: OracleCard): Compiled =>
        compileWithKeywords(own, (written) => compileWithSubtypes(written, asTyped));
      const compile = (own: OracleCard): Compiled => compileWithAskedKeywords(own, writtenOut);
      const compiled = compile(body);
      if (compiled.supported || !this.#allowsStandIns) return compiled;
      const definition = standInFor(body, compile);
      return definition ? { supported: true, definition } : compiled;
    } finally {
      this.#compiling.delete(card);
    }
  }

  /** A definition is a tree, so a card that is still being compiled cannot be a part of one. */
  #lookup(name: string): CardDefinition | undefined {
    const card = this.#named(name);
    if (!card || this.#compiling.has(card)) return undefined;
    const compiled = this.#compiledOf(card);
    return compiled.supported && !compiled.definition.standIn ? compiled.definition : undefined;
  }
}

export function stored(card: CardDefinition | OracleCard, place?: string): StoredCard {
  const faces = 'faces' in card ? card.faces : (card.card_faces ?? []);
  const faceNames = faces.length > 1 ? faces.map((face) => face.name) : [];
  const aliases = 'faces' in card ? undefined : card.aliases;
  return { name: card.name, faceNames, aliases, load: () => card, place };
}

/** The first words of a name are as near as the worst misspelling that is tolerated. */
function editsBetween(typed: string, key: string, tolerance: number): number {
  const shortened = key.startsWith(`${typed} `) || key.startsWith(`${typed},`);
  const comparable = Math.abs(key.length - typed.length) <= tolerance;
  return Math.min(shortened ? tolerance : Infinity, comparable ? distance(typed, key) : Infinity);
}
