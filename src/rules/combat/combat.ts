/** Who is in combat. */
import { isPlayer, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { NONE, appended } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Engagement } from '../../state/state.ts';
import { Aspect } from '../aspects.ts';
import type { Rules } from '../rules.ts';

export function creaturesOf(game: Rules, player: PlayerId): GameObject[] {
  const creatures: GameObject[] = [];
  for (const id of game.battlefield) {
    const object = game.object(id);
    if (object.controller !== player) continue;
    if (game.traits(object).types & Type.Creature) creatures.push(object);
  }
  return creatures;
}

/** CR 302.6, 702.10b. */
export function isSummoningSick(game: Rules, creature: GameObject): boolean {
  const isNew = creature.controlledSince > game.player(creature.controller).turnBegan;
  return isNew && !(game.traits(creature).keywords & Keyword.Haste);
}

/** CR 506.2, 802.2: every opponent, and their planeswalkers. */
export function defendersFor(game: Rules, attacker: PlayerId): Entity[] {
  const defenders: Entity[] = game.apnap().filter((player) => player !== attacker);
  for (const id of game.battlefield) {
    const object = game.object(id);
    if (object.controller === attacker) continue;
    if (game.traits(object).types & Type.Planeswalker) defenders.push(id);
  }
  return defenders;
}

export function makeAttack(game: Rules, creature: ObjectId, against: Entity): Engagement {
  const defendingPlayer = isPlayer(against) ? against : game.object(against).controller;
  return { creature, against, defendingPlayer };
}

/** CR 508.4: for a creature that enters attacking. */
export function joinAttack(game: Rules, creature: GameObject, against: Entity): void {
  game.state.attacks = appended(game.state.attacks, makeAttack(game, creature.id, against));
  game.edit(creature.id, Aspect.Combat).flags |= Flag.Attacking;
}

/** The attacks or blocks whose creature has not been removed from combat (CR 506.4). */
export function engaged(game: Rules, engagements: readonly Engagement[]): Engagement[] {
  return engagements.filter(({ creature }) => {
    const object = game.find(creature);
    return object !== undefined && hasFlag(object, Flag.Attacking | Flag.Blocking);
  });
}

/** CR 506.4, 506.4c: what an attacker is attacking, unless that has left combat. */
export function defenderOf(game: Rules, { against, defendingPlayer }: Engagement): Entity | null {
  if (isPlayer(against)) return game.player(against).lost ? null : against;
  const permanent = game.find(against);
  if (permanent?.controller !== defendingPlayer) return null;
  return game.traits(permanent).types & Type.Planeswalker ? against : null;
}

/** CR 511.3. */
export function endCombat(game: Rules): void {
  const { state } = game;
  if (state.attacks.length === 0) return;
  for (const { creature } of engaged(game, [...state.attacks, ...state.blocks])) {
    game.edit(creature, Aspect.Combat).flags &= ~Flag.InCombat;
  }
  state.attacks = NONE;
  state.blocks = NONE;
}
