/**
 * The cards in a hand or a graveyard that could offer their owner anything. A zone's list is
 * never changed, so what was worked out for it holds as long as it is the same list.
 */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { NONE, appended } from '../../state/lists.ts';
import { Zone, zoneIndex } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import type { Rules } from '../rules.ts';

export interface Playables {
  readonly list: readonly ObjectId[];
  readonly always: readonly ObjectId[];
  /** Those that might offer something when a sorcery could not be cast. */
  readonly atInstantSpeed: readonly ObjectId[];
}

export function playablesIn(
  game: Rules,
  zone: Zone.Hand | Zone.Graveyard,
  player: PlayerId,
): Playables {
  const list = game.zone(zone, player);
  const known = game.playables[zoneIndex(zone, player)];
  if (known?.list === list) return known;
  let always = zone === Zone.Hand ? list : NONE;
  let atInstantSpeed: readonly ObjectId[] = NONE;
  for (const id of list) {
    const { base } = game.object(id);
    const { worksIn, activatesIn, ownRules } = abilitiesOf(base);
    if (zone === Zone.Graveyard) {
      if ((worksIn & (1 << zone)) === 0) continue;
      always = appended(always, id);
    }
    const isFast = (base.types & Type.Instant) !== 0 || (base.keywords & Keyword.Flash) !== 0;
    if (isFast || activatesIn & (1 << zone) || ownRules.length > 0) {
      atInstantSpeed = appended(atInstantSpeed, id);
    }
  }
  return (game.playables[zoneIndex(zone, player)] = { list, always, atInstantSpeed });
}
