/** Who is in combat. */
import { isPlayer, NO_PLAYER, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { appended, joined, NONE, without } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Engagement } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import type { Rules } from '../rules.ts';
import { withBands } from './banding.ts';

export function creaturesOf(game: Rules, player: PlayerId): GameObject[] {
  const creatures: GameObject[] = [];
  for (const id of game.board.creatures) {
    const creature = game.object(id);
    if (creature.controller === player) creatures.push(creature);
  }
  return creatures;
}

/** CR 302.6, 702.10b. */
export function isSummoningSick(game: Rules, creature: GameObject): boolean {
  const isNew = creature.controlledSince > game.player(creature.controller).turnBegan;
  return isNew && !(game.traits(creature).keywords & Keyword.Haste);
}

/** CR 506.2, 802.2: every opponent, their planeswalkers and the battles that they protect. */
export function defendersFor(game: Rules, attacker: PlayerId): readonly Entity[] {
  const opponents = without(game.apnap(), attacker);
  if (!game.board.hasAttackables) return opponents;
  const defenders: Entity[] = opponents.slice();
  for (const id of game.battlefield) {
    const object = game.object(id);
    const guardian = guardianOf(game, object);
    if (guardian !== NO_PLAYER && guardian !== attacker) defenders.push(id);
  }
  return defenders;
}

/** CR 310.9. */
export function protectorOf({ memory }: GameObject): PlayerId {
  return memory.chosenType === '' ? NO_PLAYER : (Number(memory.chosenType) as PlayerId);
}

/** The defending player for a permanent that can be attacked (CR 508.5, 310.9d). */
function guardianOf(game: Rules, permanent: GameObject): PlayerId {
  const { types } = game.traits(permanent);
  if (types & Type.Battle) return protectorOf(permanent);
  return types & Type.Planeswalker ? permanent.controller : NO_PLAYER;
}

export function makeAttack(game: Rules, creature: ObjectId, against: Entity): Engagement {
  const defendingPlayer = isPlayer(against) ? against : guardianOf(game, game.object(against));
  return { creature, against, defendingPlayer };
}

/** CR 508.4: for a creature that enters attacking. */
export function joinAttack(game: Rules, creature: GameObject, against: Entity): void {
  game.state.attacks = appended(game.state.attacks, makeAttack(game, creature.id, against));
  game.edit(creature.id, Aspect.Combat).flags |= Flag.Attacking;
}

/** CR 509.4, 509.4a: for a creature that enters blocking. */
export function joinBlock(game: Rules, { id, controller }: GameObject, attacker: GameObject): void {
  const attack = game.state.attacks.findLast(({ creature }) => creature === attacker.id);
  if (attack?.defendingPlayer !== controller || !hasFlag(attacker, Flag.Attacking)) return;
  const blocks = withBands(game, [
    { creature: id, against: attacker.id, defendingPlayer: controller },
  ]);
  game.state.blocks = joined(game.state.blocks, blocks);
  game.edit(id, Aspect.Combat).flags |= Flag.Blocking;
  for (const { against } of blocks)
    game.edit(against as ObjectId, Aspect.Combat).flags |= Flag.Blocked;
}

/** The attacks or blocks whose creature has not been removed from combat (CR 506.4). */
export function engaged(game: Rules, engagements: readonly Engagement[]): readonly Engagement[] {
  for (const one of engagements) if (!isEngaged(game, one)) return stillEngaged(game, engagements);
  return engagements;
}

function stillEngaged(game: Rules, engagements: readonly Engagement[]): Engagement[] {
  return engagements.filter((one) => isEngaged(game, one));
}

export function isEngaged(game: Rules, { creature }: Engagement): boolean {
  const object = game.find(creature);
  return object !== undefined && hasFlag(object, Flag.Attacking | Flag.Blocking);
}

/** CR 506.4, 506.4c: what an attacker is attacking, unless that has left combat. */
export function defenderOf(
  game: Rules,
  { against, defendingPlayer, defenderLeft }: Engagement,
): Entity | null {
  if (defenderLeft) return null;
  if (isPlayer(against)) return game.player(against).lost ? null : against;
  const permanent = game.find(against);
  return permanent?.zone === Zone.Battlefield && guardianOf(game, permanent) === defendingPlayer
    ? against
    : null;
}

/** CR 506.4: what has stopped being fit for combat is out of it for good. */
export function updateCombat(game: Rules): void {
  const { state } = game;
  for (const one of joined(state.blocks, state.attacks)) {
    if (!isEngaged(game, one)) continue;
    const { types } = game.traits(game.object(one.creature));
    if (!(types & Type.Creature) || types & Type.Battle)
      game.edit(one.creature, Aspect.Combat).flags &= ~Flag.InCombat;
  }
  const hasLeft = (attack: Engagement): boolean =>
    !attack.defenderLeft && !isPlayer(attack.against) && defenderOf(game, attack) === null;
  if (!state.attacks.some(hasLeft)) return;
  state.attacks = state.attacks.map((attack) =>
    hasLeft(attack) ? { ...attack, defenderLeft: true } : attack,
  );
  game.changed(Aspect.Combat);
}

/** CR 511.3. */
export function endCombat(game: Rules): void {
  const { state } = game;
  if (state.attacks.length === 0) return;
  for (const one of joined(state.blocks, state.attacks)) {
    if (isEngaged(game, one)) game.edit(one.creature, Aspect.Combat).flags &= ~Flag.InCombat;
  }
  state.attacks = NONE;
  state.blocks = NONE;
}
