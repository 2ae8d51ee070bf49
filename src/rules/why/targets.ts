/** Why something cannot be targeted. */
import { isPlayer, NO_OBJECT, type Entity, type PlayerId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import type { GameObject } from '../../state/objects.ts';
import { canBeTargeted, isProtectedFrom, shieldOf } from '../keywords/protection.ts';
import type { Rules } from '../rules.ts';
import { becauseOf, nameOf } from './blame.ts';
import type { Refusal } from './refusals.ts';

/** Looks only at shroud, hexproof and protection. `playerName` is for a target that is a player. */
export function whyNotTarget(
  game: Rules,
  target: Entity,
  by: PlayerId,
  source: GameObject | undefined,
  playerName = `Player ${target}`,
): Refusal | undefined {
  if (canBeTargeted(game, target, by, source?.id ?? NO_OBJECT)) return undefined;
  const object = isPlayer(target) ? undefined : game.object(target);
  const name = object ? nameOf(game, object) : playerName;
  const shield = shieldOf(game, target, by, source?.id ?? NO_OBJECT);
  if (shield) return [`${name} cannot be targeted${becauseOf(game, shield)}`, '115.1'];
  const keywords = object ? game.traits(object).keywords : game.layers.playerKeywords![target]!;
  if (keywords & Keyword.Shroud) return [`${name} has shroud`, '702.18a'];
  if (object === undefined) return [`${name} has hexproof`, '702.11c'];
  if (keywords & Keyword.Hexproof && object.controller !== by)
    return [`${name} has hexproof`, '702.11b'];
  const from = nameOf(game, source!);
  if (isProtectedFrom(game, object, source!))
    return [`${name} has protection from ${from}`, '702.16b'];
  return [`${name} has hexproof from ${from}`, '702.11d'];
}
