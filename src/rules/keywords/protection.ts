/** Hexproof, shroud and protection. */
import { isPlayer, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import type { Matcher } from '../references/filters.ts';
import type { Rules } from '../rules.ts';

function anyMatches(
  game: Rules,
  holder: GameObject,
  qualities: readonly Matcher[],
  source: GameObject,
): boolean {
  if (qualities.length === 0) return false;
  const frame = game.frameOf(holder);
  for (const quality of qualities) if (quality.object(game, frame, source)) return true;
  return false;
}

/** CR 702.16. */
export function isProtectedFrom(game: Rules, permanent: GameObject, source: GameObject): boolean {
  return anyMatches(game, permanent, abilitiesOf(game.traits(permanent)).protections, source);
}

/** CR 702.11b to 702.11d, 702.16b, 702.18a. `sourceId` is the spell, or the ability's source. */
export function canBeTargeted(
  game: Rules,
  target: Entity,
  by: PlayerId,
  sourceId: ObjectId,
): boolean {
  if (isPlayer(target)) {
    const keywords = game.layers.playerKeywords?.[target] ?? 0;
    return !(keywords & Keyword.Shroud) && !(keywords & Keyword.Hexproof && target !== by);
  }
  const object = game.object(target);
  if (object.zone !== Zone.Battlefield) return true;
  const traits = game.traits(object);
  const opposed = object.controller !== by;
  if (traits.keywords & Keyword.Shroud) return false;
  if (traits.keywords & Keyword.Hexproof && opposed) return false;
  const { hexproofFrom, protections } = abilitiesOf(traits);
  const source = hexproofFrom.length + protections.length > 0 ? game.recall(sourceId) : undefined;
  if (source === undefined) return true;
  if (opposed && anyMatches(game, object, hexproofFrom, source)) return false;
  return !anyMatches(game, object, protections, source);
}
