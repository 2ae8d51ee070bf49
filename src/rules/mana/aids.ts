/** What can pay in place of mana: convoke, improvise, waterbend and delve. */

import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { NONE, without } from '../../state/lists.ts';
import { Flag, type GameObject, hasFlag } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import type { Bill } from '../casting/bill.ts';
import { Claim } from '../effects/behaviour.ts';
import type { Rules } from '../rules.ts';
import { sourcesOf } from './sources.ts';
import {
  aidYield,
  CONVOKE_GENERIC,
  CONVOKE_SHIFT,
  makeSupply,
  type Supply,
  WATERBENT,
} from './supplies.ts';

/** The demands that tapping a permanent can pay (CR 702.51a, 702.126a, 701.67a). */
function paidByTapping(game: Rules, { aids, waterbend }: Bill, permanent: GameObject): number {
  const { types, colors } = game.traits(permanent);
  let pays = 0;
  if (aids & Keyword.Convoke && types & Type.Creature)
    pays |= (colors << CONVOKE_SHIFT) | CONVOKE_GENERIC;
  if (aids & Keyword.Improvise && types & Type.Artifact) pays |= CONVOKE_GENERIC;
  if (waterbend > 0 && types & (Type.Creature | Type.Artifact)) pays |= WATERBENT;
  return pays;
}

export function tappableAids(game: Rules, bill: Bill): GameObject[] {
  const aids: GameObject[] = [];
  for (const id of game.battlefield) {
    const permanent = game.object(id);
    if (permanent.controller !== bill.player || hasFlag(permanent, Flag.Tapped)) continue;
    if (paidByTapping(game, bill, permanent) !== 0) aids.push(permanent);
  }
  return aids;
}

/**
 * A creature convokes just as a land of its colours taps. Gives the types of the player's simple
 * sources and of their creatures, or `undefined` if there are other sources too.
 */
export function typesWithConvoke(game: Rules, player: PlayerId): number[] | undefined {
  const sources = sourcesOf(game, player);
  if (sources.intricate) return undefined;
  const types = sources.types.slice();
  for (const id of game.battlefield) {
    const permanent = game.object(id);
    if (permanent.controller !== player || hasFlag(permanent, Flag.Tapped)) continue;
    const traits = game.traits(permanent);
    if (!(traits.types & Type.Creature)) continue;
    const source = sources.ids.indexOf(id);
    if (source < 0) types.push(traits.colors);
    else types[source]! |= traits.colors;
  }
  return types;
}

/** CR 702.66a. */
export function delvable(game: Rules, { aids, player, frame }: Bill): readonly ObjectId[] {
  return aids & Keyword.Delve ? without(game.zone(Zone.Graveyard, player), frame.source) : NONE;
}

/** A permanent taps either for its own mana or as an aid. */
export function withAids(game: Rules, bill: Bill, supplies: readonly Supply[]): Supply[] {
  const all = supplies.slice();
  for (const permanent of tappableAids(game, bill)) {
    const way = aidYield(paidByTapping(game, bill, permanent), Claim.Tap);
    const index = all.findIndex(({ id, taps }) => id === permanent.id && taps);
    if (index < 0) all.push(makeSupply(permanent.id, true, [way]));
    else all[index] = makeSupply(permanent.id, true, [...all[index]!.yields, way]);
  }
  for (const id of delvable(game, bill))
    all.push(makeSupply(id, false, [aidYield(CONVOKE_GENERIC, Claim.Remove)]));
  return all;
}
