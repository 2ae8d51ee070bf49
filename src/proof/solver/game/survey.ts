/**
 * What the cards of one game are able to notice. Whatever none of them can is left out of the
 * search. Every test here errs towards "they can", and so does any word that it does not know.
 */
import type { Ability, Test } from '../../../model/definition/index.ts';
import { contains, walk, type DefinitionNode } from '../../../model/definition/walk.ts';
import { CARD_TYPES, SUPERTYPES } from '../../../model/words.ts';
import { abilitiesOf } from '../../../rules/abilities/ability-set.ts';
import { memoize } from '../../../rules/memo.ts';
import { Type, hasSubtype, makeMask } from '../../../state/characteristics.ts';
import type { Characteristics, RulesText } from '../../../state/characteristics.ts';
import type { GameState } from '../../../state/state.ts';
import { readsTop } from './chance.ts';

/** `undefined` where the answer can change while the land's types stay as they are. */
type Maybe = boolean | undefined;

const NEVER_OF_A_LAND = ['spell', 'activatedAbility', 'triggeredAbility', 'attacking', 'blocking'];

export class Survey {
  /** The game has a module of which nothing is known. */
  readonly seesEverything: boolean;
  readonly readsSpentMana: boolean;
  readonly watchesTopCards: boolean;
  /** Some card sees mana being made, or kept, or which mana paid for something. */
  readonly #watchesMana: boolean;
  /** Those by which an ability could act on a permanent, or see that it is tapped. */
  readonly #filters: Test[][] = [];
  readonly #exposed = new Map<string, boolean>();
  readonly #exposedTraits = new WeakMap<Characteristics, boolean>();

  constructor(states: readonly GameState[], seesEverything: boolean) {
    this.seesEverything = seesEverything;
    const texts = new Set<unknown>();
    for (const { effects, delayed, objects } of states) {
      texts.add(effects).add(delayed);
      for (const object of objects) {
        if (object !== null) texts.add(object.printing).add(object.base).add(object.announced);
      }
    }
    const definitions = [...texts];
    const words = JSON.stringify(definitions, (key, value: unknown) => {
      return key === 'name' || key === 'subtypes' || key === 'subtype' ? undefined : value;
    });
    this.readsSpentMana = seesEverything || /spent/i.test(words);
    const otherThanColorTests = words.replaceAll('"test":"spent"', '');
    this.#watchesMana =
      seesEverything || /tapForMana|pool|spent|(keep|retain)\w*mana/i.test(otherThanColorTests);
    this.watchesTopCards =
      seesEverything ||
      contains(definitions, (node) => {
        const parts = node.ability === 'static' ? [node] : [node.if, node.onlyIf, node.state];
        return parts.some((part) => typeof part === 'object' && part !== null && readsTop(part));
      });
    this.#collectFilters(definitions, false);
  }

  /**
   * Whether it could matter that this permanent is tapped for mana before any cost needs it. That
   * is never so for a land that taps for one mana and that no ability can reach.
   */
  mayFloat(traits: Characteristics): boolean {
    if (this.#watchesMana || traits.types !== Type.Land) return true;
    let exposed = this.#exposedTraits.get(traits);
    if (exposed === undefined) {
      exposed = abilitiesOf(traits).otherMana.length > 0 || actsOnItself(traits.text);
      exposed ||= this.#isReached(traits);
      this.#exposedTraits.set(traits, exposed);
    }
    return exposed;
  }

  #isReached(land: Characteristics): boolean {
    const key = `${land.supertypes} ${land.subtypes.join()}`;
    let reached = this.#exposed.get(key);
    if (reached === undefined) {
      reached = this.#filters.some((filter) => passes(filter, land) !== false);
      this.#exposed.set(key, reached);
    }
    return reached;
  }

  /** `onlyReads`: the value is a part of an amount or a condition, which changes nothing. */
  #collectFilters(value: unknown, onlyReads: boolean): void {
    if (typeof value !== 'object' || value === null) return;
    const node = value as DefinitionNode;
    if (isFilter(value)) {
      const isOnBattlefield = contains(value, ({ zone }) => zone === 'battlefield');
      const readsTapped = contains(value, ({ status }) => status === 'tapped');
      if (isOnBattlefield && (readsTapped || !onlyReads)) this.#filters.push(value);
    } else if (node.on === 'tap' || node.on === 'untap') {
      if (node.subject === undefined) this.#filters.push([]);
      walk(node.subject, ({ filter }) => isFilter(filter) && this.#filters.push(filter));
    }
    const reads = onlyReads || 'measure' in node || 'check' in node;
    for (const child of Object.values(node)) this.#collectFilters(child, reads);
  }
}

function isFilter(value: unknown): value is Test[] {
  const [first] = Array.isArray(value) ? (value as unknown[]) : [];
  return typeof first === 'object' && first !== null && 'test' in first;
}

const actsOnItself = memoize(({ abilities }: RulesText) =>
  abilities.some((ability: Ability) => {
    if (ability.ability === 'static') return false;
    const parts = ability.ability === 'triggered' ? ability.effects : ability;
    return contains(parts, ({ select }) => select === 'self' || select === 'bound');
  }),
);

function passes(filter: readonly Test[], land: Characteristics): Maybe {
  const results = filter.map((test) => passesTest(test, land));
  if (results.includes(false)) return false;
  return results.includes(undefined) ? undefined : true;
}

function passesTest(test: Test, land: Characteristics): Maybe {
  switch (test.test) {
    case 'player':
    case 'opponent':
      return false;
    case 'zone':
      return test.zone === 'battlefield';
    case 'type':
      return (land.types & makeMask(CARD_TYPES, [test.type])) !== 0;
    case 'supertype':
      return (land.supertypes & makeMask(SUPERTYPES, [test.supertype])) !== 0;
    case 'subtype':
      return hasSubtype(land, test.subtype);
    case 'status':
      return NEVER_OF_A_LAND.includes(test.status) ? false : undefined;
    case 'not': {
      const result = passesTest(test.of, land);
      return result === undefined ? undefined : !result;
    }
    case 'any': {
      const results = test.of.map((filter) => passes(filter, land));
      if (results.includes(true)) return true;
      return results.includes(undefined) ? undefined : false;
    }
    default:
      return undefined;
  }
}
