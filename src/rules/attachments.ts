import { type Entity, isPlayer } from '../model/ids.ts';
import { hasKeyword, Type } from '../state/characteristics.ts';
import type { GameObject } from '../state/objects.ts';
import { Zone } from '../state/zones.ts';
import { abilitiesOf } from './abilities/ability-set.ts';
import { isPlayerProtectedFrom, repels } from './keywords/protection.ts';
import type { Rules } from './rules.ts';

/** CR 301.5, 301.5c, 303.4c, 303.4d, 702.16c, 702.16d. */
export function canAttach(game: Rules, attachment: GameObject, host: Entity): boolean {
  const traits = game.traits(attachment);
  // CR 301.5c.
  const isBarred =
    traits.types & Type.Battle ||
    (traits.types & Type.Creature && !hasKeyword(traits, 'reconfigure'));
  if (isBarred || host === attachment.id) return false;
  const isAura = traits.subtypes.includes('Aura');
  // CR 702.5a: an Aura that has lost its enchant ability can enchant nothing.
  const enchant = isAura ? abilitiesOf(traits).enchant : null;
  if (isPlayer(host)) {
    if (enchant === null || game.player(host).lost || isPlayerProtectedFrom(game, host, attachment))
      return false;
    return enchant.player(game, game.frameOf(attachment), host);
  }
  const permanent = game.find(host);
  // CR 303.4a: an Aura can enchant a card in a graveyard, if it says so.
  if (permanent?.zone === Zone.Graveyard)
    return enchant?.object(game, game.frameOf(attachment), permanent) ?? false;
  if (permanent?.zone !== Zone.Battlefield) return false;
  if (repels(game, permanent, attachment)) return false;
  if (isAura) return enchant?.object(game, game.frameOf(attachment), permanent) ?? false;
  const isCreature = (game.traits(permanent).types & Type.Creature) !== 0;
  return isCreature && traits.subtypes.includes('Equipment');
}
