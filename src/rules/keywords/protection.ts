/** Hexproof, shroud and protection. */
import { isPlayer, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { type Rule, isInForce, rulesOn, rulesOnPlayer } from '../abilities/statics.ts';
import type { Active } from '../board/board.ts';
import { matches, type Matcher } from '../references/filters.ts';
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

/** CR 702.16c, 702.16d, 702.16n, 702.16p: each effect that spares an attachment does so from its own protection. */
export function repels(game: Rules, host: GameObject, attachment: GameObject): boolean {
  if (!isProtectedFrom(game, host, attachment)) return false;
  if (attachment.attachedTo !== host.id) return true;
  const frame = game.frameOf(host);
  const protections = abilitiesOf(game.traits(host)).protections.filter((quality) =>
    quality.object(game, frame, attachment),
  );
  const sparing = rulesOn(game, 'keepsAttachments', host).filter((one) =>
    one.rule.by!.object(game, one.frame, attachment),
  );
  return protections.length > sparing.length;
}
/** CR 702.11b to 702.11d, 702.16b, 702.18a. `sourceId` is the spell, or the ability's source. */
export function canBeTargeted(
  game: Rules,
  target: Entity,
  by: PlayerId,
  sourceId: ObjectId,
): boolean {
  if (game.board.named.length > 0 && shieldOf(game, target, by, sourceId)) return false;
  if (isPlayer(target)) {
    const keywords = game.layers.playerKeywords?.[target] ?? 0;
    return (
      !(keywords & Keyword.Shroud) &&
      !(keywords & Keyword.Hexproof && target !== by && !ignoresHexproof(game, target, by))
    );
  }
  const object = game.object(target);
  if (object.zone !== Zone.Battlefield) return true;
  const traits = game.traits(object);
  const opposed = object.controller !== by && !ignoresHexproof(game, target, by);
  if (traits.keywords & Keyword.Shroud) return false;
  if (traits.keywords & Keyword.Hexproof && opposed) return false;
  const { hexproofFrom, protections } = abilitiesOf(traits);
  const source = hexproofFrom.length + protections.length > 0 ? game.recall(sourceId) : undefined;
  if (source === undefined) return true;
  if (opposed && anyMatches(game, object, hexproofFrom, source)) return false;
  return !anyMatches(game, object, protections, source);
}

/** CR 702.16b, 702.16c, 702.16e. */
export function isPlayerProtectedFrom(game: Rules, player: PlayerId, source: GameObject): boolean {
  return rulesOnPlayer(game, 'protection', player).some(
    ({ rule, frame }) => rule.by?.object(game, frame, source) ?? true,
  );
}

/** The effect, other than a keyword of an object, that keeps something from being targeted. */
export function shieldOf(
  game: Rules,
  target: Entity,
  by: PlayerId,
  sourceId: ObjectId,
): Active<Rule> | undefined {
  const source = game.recall(sourceId);
  return game.board.rules.find(({ rule, frame }) => {
    const bars =
      rule.name === 'untargetable' ||
      rule.name === 'protection' ||
      (rule.name === 'hexproofFrom' && by !== frame.controller);
    if (!bars || !matches(game, frame, rule.what, target) || !isInForce(game, rule, frame))
      return false;
    return rule.by === null || (source !== undefined && rule.by.object(game, frame, source));
  });
}

/** CR 702.11e. */
function ignoresHexproof(game: Rules, target: Entity, by: PlayerId): boolean {
  if (game.board.named.length === 0) return false;
  const rules = isPlayer(target)
    ? rulesOnPlayer(game, 'ignoresHexproof', target)
    : rulesOn(game, 'ignoresHexproof', game.object(target));
  return rules.some(({ rule, frame }) => rule.by?.player(game, frame, by) ?? true);
}
