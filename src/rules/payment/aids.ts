/** What can pay in place of mana: convoke, improvise, waterbend and delve. */
import type { ObjectId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { makePlacement } from '../../state/command.ts';
import { joined, NONE } from '../../state/lists.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Claim } from '../effects/behaviour.ts';
import { move, tap } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';
import { isAided, type Bill } from './bill.ts';
import { AID_GENERIC, CONVOKE_SHIFT, WATERBENT } from './demands.ts';

/** CR 702.51a, 702.126a, 701.67a, 702.66a: what the object can pay, or 0. */
export function paidByAid(game: Rules, bill: Bill, id: ObjectId): number {
  const { aids, waterbend, player, frame } = bill;
  const object = game.find(id);
  if (object?.controller !== player) return 0;
  if (object.zone === Zone.Graveyard) {
    const isDelved = aids & Keyword.Delve && id !== frame.source && !hasFlag(object, Flag.NotCard);
    return isDelved ? AID_GENERIC : 0;
  }
  if (object.zone !== Zone.Battlefield || hasFlag(object, Flag.Tapped)) return 0;
  const { types, colors } = game.traits(object);
  let pays = 0;
  if (aids & Keyword.Convoke && types & Type.Creature)
    pays |= (colors << CONVOKE_SHIFT) | AID_GENERIC;
  if (aids & Keyword.Improvise && types & Type.Artifact) pays |= AID_GENERIC;
  if (waterbend > 0 && types & (Type.Creature | Type.Artifact)) pays |= WATERBENT;
  return pays;
}

export function aidsFor(game: Rules, bill: Bill): readonly ObjectId[] {
  if (!isAided(bill)) return NONE;
  const graveyard = bill.aids & Keyword.Delve ? game.zone(Zone.Graveyard, bill.player) : NONE;
  const permanents =
    bill.aids & Keyword.Improvise || bill.waterbend > 0 ? game.battlefield : game.board.creatures;
  return joined(graveyard, permanents).filter((id) => paidByAid(game, bill, id) !== 0);
}

export function claimOfAid(game: Rules, id: ObjectId): Claim {
  return game.object(id).zone === Zone.Graveyard ? Claim.Remove : Claim.Tap;
}

export function useAid(game: Rules, id: ObjectId, { player, frame }: Bill): void {
  const object = game.object(id);
  if (object.zone !== Zone.Graveyard) {
    perform(game, [tap(object)]);
    return;
  }
  // CR 607.2q.
  const exile = move(object, Zone.Exile, 'delve');
  exile.placement = makePlacement(player);
  exile.placement.exiledBy = frame.source;
  perform(game, [exile]);
}
