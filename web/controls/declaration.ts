/** An attack or a block while it is being put together on the board. */
import type { Control, EntityView, Pairing } from '../../src/table/scene.ts';
import { spotOf, type Mark } from '../board/touch.ts';

export type Combat = Control & { type: 'combat' };

export interface Declaration {
  pairings: Pairing[];
  /** The creatures that wait for a click on what they attack or block. */
  held: number[];
}

function optionsOf({ possible }: Combat, creature: number): Pairing[] {
  return possible.filter((pairing) => pairing.creature === creature);
}

export function begin({ required }: Combat): Declaration {
  return { pairings: required, held: [] };
}

/** A creature with only one thing to attack or block needs no second click. */
function enlist(combat: Combat, { pairings, held }: Declaration, creature: number): Declaration {
  const options = optionsOf(combat, creature);
  if (options.length === 1) return { pairings: [...pairings, ...options], held };
  return { pairings, held: [...held, creature] };
}

/** Every creature that can, or every one `among` these. */
export function enlistAll(
  combat: Combat,
  declaration: Declaration,
  among?: readonly number[],
): Declaration {
  const taken = [...declaration.held, ...declaration.pairings.map(({ creature }) => creature)];
  const creatures = among ?? [...new Set(combat.possible.map(({ creature }) => creature))];
  return creatures
    .filter((creature) => !taken.includes(creature))
    .reduce((sofar, creature) => enlist(combat, sofar, creature), declaration);
}

/** `undefined` if the click has no part in the declaration. */
export function afterClick(
  combat: Combat,
  { pairings, held }: Declaration,
  entity: EntityView,
): Declaration | undefined {
  const aimed = combat.possible.filter(({ creature, against }) => {
    return held.includes(creature) && spotOf(against) === spotOf(entity);
  });
  if (aimed.length > 0) {
    const left = held.filter((one) => !aimed.some(({ creature }) => creature === one));
    return { pairings: [...pairings, ...aimed], held: left };
  }
  if ('player' in entity || optionsOf(combat, entity.object).length === 0) return undefined;
  const without = {
    pairings: pairings.filter(({ creature }) => creature !== entity.object),
    held: held.filter((creature) => creature !== entity.object),
  };
  const wasIn = without.pairings.length < pairings.length || without.held.length < held.length;
  return wasIn ? without : enlist(combat, without, entity.object);
}

/** A creature was dragged to one of `places`, the most exact first. `undefined` if none will do. */
export function afterDrop(
  combat: Combat,
  { pairings, held }: Declaration,
  creature: number,
  places: readonly EntityView[],
): Declaration | undefined {
  const options = optionsOf(combat, creature);
  const [pairing] = places.flatMap((place) =>
    options.filter(({ against }) => spotOf(against) === spotOf(place)),
  );
  if (pairing === undefined) return undefined;
  return {
    pairings: [...pairings.filter((one) => one.creature !== creature), pairing],
    held: held.filter((one) => one !== creature),
  };
}

export function marksOf(combat: Combat, { pairings, held }: Declaration): Map<string, Mark> {
  const { verb } = combat;
  const marks = new Map<string, Mark>();
  for (const { creature, against } of combat.possible) {
    marks.set(spotOf({ object: creature }), { look: 'lit', words: `can ${verb}` });
    if (held.includes(creature))
      marks.set(spotOf(against), { look: 'target', words: `can be ${verb}ed` });
  }
  for (const object of held) {
    marks.set(spotOf({ object }), { look: 'held', words: `chosen to ${verb}`, tag: 'Whom?' });
  }
  const tag = verb === 'attack' ? 'Attacks' : 'Blocks';
  for (const { creature } of pairings) {
    marks.set(spotOf({ object: creature }), { look: 'chosen', words: `will ${verb}`, tag });
  }
  return marks;
}
