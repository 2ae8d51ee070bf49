/** All that a script can ask from inside its sandbox. */
import { bundledCards, type CardPool } from '../../cards/index.ts';
import type { CardDefinition, OracleCard } from '../../model/definition/index.ts';
import type { ModuleContext } from '../../model/modules.ts';
import { isOneOf } from '../../model/words.ts';
import { CONTEXT_METHODS, CONTEXT_VALUES } from './guest.ts';
import { Stored, type Allowance, type Answerer } from './machine.ts';

/** What a script holds for a definition: its name, and the cards that were added to its pool. */
interface CardReference {
  readonly name: string;
  readonly added?: readonly OracleCard[];
}

/** For the cards that a script adds to a pool, as JSON. */
const MOST_ADDED_TEXT = 20_000;
const WORK_A_CHARACTER = 500;
const MOST_POOLS = 256;

export class Answers {
  /** A definition must be the same object each time, since the rules remember their work by it. */
  readonly #pools = new Map<string, CardPool>();

  /** Without a context, the script is being loaded. */
  within(context?: ModuleContext): Answerer {
    return ([question, ...given], allowance) => {
      if (question === 'names') return [...this.#poolWith(given[0], allowance)];
      if (question === 'find') return this.#find(given[0], String(given[1]), allowance);
      if (context === undefined) throw new Error('there is no game yet');
      if (question === 'data') return new Stored(context.data);
      if (question === 'faceOf') return context.faceOf(this.definitionOf(given[0], allowance));
      const name = String(question);
      if (isOneOf(CONTEXT_VALUES, name)) return context[name];
      if (!isOneOf(CONTEXT_METHODS, name)) throw new Error(`a context has no ${name}`);
      const methods = context as unknown as Record<string, (...values: unknown[]) => unknown>;
      return methods[name]!(...given);
    };
  }

  /** A script never makes a definition itself, so the rules run only what the compiler made. */
  definitionOf(reference: unknown, allowance: Allowance): CardDefinition {
    const { name, added = [] } = Object(reference) as CardReference;
    const found = this.#poolWith(added, allowance).find(String(name));
    if (found?.supported) return found.definition;
    throw new Error(`${JSON.stringify(name)} is not the name of a card that can be played`);
  }

  #find(added: unknown, name: string, allowance: Allowance): unknown {
    const found = this.#poolWith(added, allowance).find(name);
    if (!found?.supported) return found;
    const isPlain = (added as unknown[]).length === 0;
    const definition = { name: found.definition.name, ...(!isPlain && { added }) };
    return { supported: true, definition };
  }

  #poolWith(added: unknown, allowance: Allowance): CardPool {
    if (!Array.isArray(added)) throw new Error('`with` takes a list of cards');
    if (added.length === 0) return bundledCards();
    const key = JSON.stringify(added);
    if (key.length > MOST_ADDED_TEXT)
      throw new Error(`the cards that it adds have over ${MOST_ADDED_TEXT} characters`);
    allowance.spent += key.length * WORK_A_CHARACTER;
    if (!this.#pools.has(key)) {
      if (this.#pools.size >= MOST_POOLS) this.#pools.clear();
      this.#pools.set(key, bundledCards().with(added as OracleCard[]));
    }
    return this.#pools.get(key)!;
  }
}
