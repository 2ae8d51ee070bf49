/** What a name in a scenario means in a game. */
import { nameKey } from '../../cards/index.ts';
import type { Ability } from '../../model/definition/index.ts';
import { isPlayer, slotOf, type Entity, type ObjectId } from '../../model/ids.ts';
import { isSummoningSick } from '../../rules/combat/combat.ts';
import type { Rules } from '../../rules/rules.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { isSeatAmong, seatOf } from '../format/scenario.ts';
import { abilitiesStarting, type Wordings } from './ability-text.ts';

/** What setting up leaves for names to go by. */
export interface Glossary {
  /** By the label's key. Setup cards and tokens keep their slots for the whole game. */
  readonly labels: ReadonlyMap<string, readonly number[]>;
  readonly wordings: Wordings;
  /** Every activated ability that the scenario's cards have or grant. */
  readonly activated: readonly Ability[];
}

export function withoutToken(key: string): string {
  return key.replace(/ token$/, '');
}

/** What a name stands for where there is no object, as for the monarch's abilities. */
export const GONE = 'an object that is gone';

/** Reads `Forest #2`, the second oldest of that name in its zone. */
export function splitRank(reference: string): { name: string; rank?: number } {
  const [, name, rank] = /^(.+) #(\d+)(?: \(\d+\))?$/.exec(reference) ?? [];
  return name === undefined
    ? { name: reference.replace(/ \(\d+\)$/, '') }
    : { name, rank: Number(rank) };
}

/** The ways to read `Name: start of its text`. A name may hold a colon of its own. */
export function splitAtColons(reference: string): [name: string, start: string][] {
  return [...reference.matchAll(/: /g)].map(({ index }) => [
    reference.slice(0, index),
    reference.slice(index + 2),
  ]);
}

/**
 * Gives each name a candidate of its own, the first that it fits. The narrowest names choose
 * first, so that a card's name leaves a labelled card to its label.
 */
export function assign<Candidate>(
  names: readonly string[],
  candidates: readonly Candidate[],
  fits: (name: string, candidate: Candidate) => boolean,
): Candidate[] | undefined {
  const groups = [...new Set(names)].map((name) => ({
    name,
    fitting: [...candidates.keys()].filter((position) => fits(name, candidates[position]!)),
  }));
  const taken = new Set<number>();
  const given = new Map<string, number[]>();
  for (const { name, fitting } of groups.sort((a, b) => a.fitting.length - b.fitting.length)) {
    const wanted = names.filter((other) => other === name).length;
    const positions = fitting.filter((position) => !taken.has(position)).slice(0, wanted);
    if (positions.length < wanted) return undefined;
    for (const position of positions) taken.add(position);
    given.set(name, positions);
  }
  return names.map((name) => candidates[given.get(name)!.shift()!]!);
}

/** Objects by age, and then players. */
export function oldestFirst<Picked extends Entity>(entities: readonly Picked[]): Picked[] {
  return entities.toSorted((a, b) => Number(isPlayer(a)) - Number(isPlayer(b)) || a - b);
}

export class Names {
  readonly glossary: Glossary;
  readonly #game: Rules;

  constructor(game: Rules, glossary: Glossary) {
    this.#game = game;
    this.glossary = glossary;
  }

  /** The slots of the cards that have this label, if it is one. A capital `A` is a player. */
  labelled(name: string): readonly number[] | undefined {
    const isSeat = isSeatAmong(this.#game.state.players.length, name);
    return isSeat ? undefined : this.glossary.labels.get(nameKey(name));
  }

  fits(name: string, entity: Entity): boolean {
    if (isPlayer(entity)) return !this.labelled(name) && name.toUpperCase() === seatOf(entity);
    const object = this.#game.recall(entity);
    const ability = object?.announced?.ability;
    if (!object || !ability) return this.#fitsObject(name, entity);
    if (this.#fitsRank(name, entity)) return true;
    const { source } = object.announced.frame;
    return nameKey(name) === nameKey(object.base.name) || this.fitsAbility(name, source, ability);
  }

  /** An ability answers to its source's name, which the start of its text may follow. */
  fitsAbility(reference: string, source: ObjectId, ability: Ability | undefined): boolean {
    if (this.#fitsObject(reference, source)) return true;
    const object = this.#known(source);
    if (object === undefined || ability === undefined) return false;
    const { name, text } = this.#game.traits(object);
    const rivals = [ability, ...text.abilities.filter((one) => one.ability === ability.ability)];
    return splitAtColons(reference).some(
      ([sourceName, start]) =>
        this.#fitsObject(sourceName, source) &&
        abilitiesStarting(start, rivals, name, this.glossary.wordings).includes(ability),
    );
  }

  matching<Picked extends Entity>(name: string, entities: readonly Picked[]): Picked[] {
    return oldestFirst(entities.filter((entity) => this.fits(name, entity)));
  }

  /** The cards, tokens and emblems with the name, in any zone. */
  objects(name: string): GameObject[] {
    const ids = this.#game.state.objects.flatMap((object) =>
      object === null || hasFlag(object, Flag.Ability) ? [] : [object.id],
    );
    return this.matching(name, ids).map((id) => this.#game.object(id));
  }

  assign<Picked extends Entity>(
    names: readonly string[],
    entities: readonly Picked[],
  ): Picked[] | undefined {
    return assign(names, oldestFirst(entities), (name, entity) => this.fits(name, entity));
  }

  describe(entity: Entity): string {
    if (isPlayer(entity)) return seatOf(entity);
    const object = this.#known(entity);
    return object === undefined ? GONE : this.#game.traits(object).name;
  }

  /** Like `describe`, but what is face down goes by its front. */
  frontOf(entity: Entity): string {
    const name = this.describe(entity);
    return name || this.#known(entity as ObjectId)!.printing.front.name || 'a nameless object';
  }

  /** A name that means this entity, and none of the others. */
  among(entity: Entity, others: readonly Entity[]): string {
    const name = this.frontOf(entity);
    const [oldest = entity] = this.matching(name, others);
    if (oldest === entity || isPlayer(entity)) return name;
    return `${name} #${this.#rankOf(name, entity)}`;
  }

  labelOf(id: ObjectId): string | undefined {
    return [...this.glossary.labels].find(([, slots]) => slots.includes(slotOf(id)))?.[0];
  }

  list(entities: readonly Entity[]): string {
    return entities.map((entity) => this.describe(entity)).join(', ') || 'nothing';
  }

  /** The same for two objects when it cannot matter which of them is picked. */
  likeness(entity: Entity): string {
    const game = this.#game;
    const object = isPlayer(entity) ? undefined : game.find(entity);
    if (object === undefined || object.announced !== null) return String(entity);
    const slot = slotOf(object.id);
    const isSingledOut =
      [...this.glossary.labels.values()].some((slots) => slots.includes(slot)) ||
      game.battlefield.some((id) => game.object(id).attachedTo === entity) ||
      game.state.effects.some(({ affected }) => affected.includes(entity)) ||
      hasFlag(object, Flag.InCombat);
    if (isSingledOut) return String(entity);
    const { zone, owner, controller, flags, damage, attachedTo, memory } = object;
    const counters = object.counters.map(({ counter, count }) => [counter, count]);
    const status = [zone, owner, controller, flags, damage, attachedTo, memory, counters];
    const uses = game.state.uses.filter((use) => use.object === entity);
    return JSON.stringify([game.traits(object).name, isSummoningSick(game, object), status, uses]);
  }

  /** The object as it is or last was, or else the card that it has become. */
  #known(id: ObjectId): GameObject | undefined {
    const { objects, firstFreeSlot } = this.#game.state;
    const card = slotOf(id) < firstFreeSlot ? objects[slotOf(id)] : undefined;
    return this.#game.recall(id) ?? card ?? undefined;
  }

  /** From 1, among those of its name in its zone. One that has left counts among those that have. */
  #rankOf(name: string, id: ObjectId): number {
    const { objects, lastKnown } = this.#game.state;
    const zone = this.#known(id)?.zone;
    const all = [...objects, ...(this.#game.find(id) ? [] : lastKnown)];
    const older = all.filter(
      (one) => one !== null && one.zone === zone && one.id < id && this.fits(name, one.id),
    );
    return new Set(older.map((one) => one!.id)).size + 1;
  }

  #fitsRank(reference: string, id: ObjectId): boolean {
    const { name, rank } = splitRank(reference);
    return rank !== undefined && this.fits(name, id) && this.#rankOf(name, id) === rank;
  }

  #fitsObject(name: string, id: ObjectId): boolean {
    if (this.#fitsRank(name, id)) return true;
    const slots = this.labelled(name);
    if (slots !== undefined) return slots.includes(slotOf(id));
    const object = this.#known(id);
    if (object === undefined) return false;
    const key = nameKey(name);
    const current = nameKey(this.#game.traits(object).name);
    if (hasFlag(object, Flag.Token) && withoutToken(key) === withoutToken(current)) return true;
    if (key === current) return true;
    const { front, back, parts } = object.printing;
    // A face-down card goes by its front, and a card that is not in play by any of its faces.
    if (hasFlag(object, Flag.FaceDown) && key === nameKey(front.name)) return true;
    const isInPlay = object.zone === Zone.Battlefield || object.zone === Zone.Stack;
    const others = back === null ? parts : [back];
    return others.some(
      ({ name }) =>
        key === nameKey(`${front.name} // ${name}`) ||
        (!isInPlay && object.printing.layout !== 'transform' && key === nameKey(name)),
    );
  }
}
