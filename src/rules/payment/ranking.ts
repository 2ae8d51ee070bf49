/** Which mana automatic payment would rather spend. */
import type { PlayerId } from '../../model/ids.ts';
import { ALL_MANA } from '../../model/mana.ts';
import { Type } from '../../state/characteristics.ts';
import { countBits, joined, NONE, sortInPlace } from '../../state/lists.ts';
import type { Mana } from '../../state/players.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { sourcesOf, type ManaSource } from '../mana/sources.ts';
import type { Rules } from '../rules.ts';

/**
 * The types that the cards in a player's hand ask for. Others see which lands are tapped, so where
 * they must learn nothing of the hand, it is the types of the player's own public cards.
 */
export function wantedTypes(game: Rules, player: PlayerId): number {
  const cards = game.state.quick
    ? game.zone(Zone.Hand, player)
    : joined(game.battlefield, game.zone(Zone.Graveyard, player));
  let wanted = 0;
  for (const id of cards) {
    const { owner, base } = game.object(id);
    if (owner === player) for (const pip of base.cost?.pips ?? NONE) wanted |= pip;
  }
  return wanted;
}

function typesOf({ ways }: ManaSource): number {
  let types = 0;
  for (const { units } of ways) for (const unit of units) types |= unit;
  return types & ALL_MANA;
}

function areAlike(game: Rules, sources: readonly ManaSource[]): boolean {
  const first = game.traits(game.object(sources[0]!.id));
  for (const { id } of sources) {
    const object = game.object(id);
    if (object.zone !== Zone.Hand && game.traits(object) !== first) return false;
  }
  return true;
}

/** Keeps back creatures, permanents with other uses, and the last sources of wanted colours. */
export function rankSources(game: Rules, player: PlayerId): readonly ManaSource[] {
  const { all } = sourcesOf(game, player);
  if (all.length < 2 || areAlike(game, all)) return all;
  const wanted = wantedTypes(game, player);
  const left = [0, 0, 0, 0, 0, 0];
  const priced = new Array<{ source: ManaSource; price: number }>(all.length);
  for (let index = all.length - 1; index >= 0; index--) {
    const source = all[index]!;
    const object = game.object(source.id);
    const traits = game.traits(object);
    let price = traits.types & Type.Creature ? 1000 : 100 * abilitiesOf(traits).activated.length;
    // A source in the hand must not sway which lands are tapped.
    const types = object.zone === Zone.Hand ? 0 : typesOf(source);
    for (let type = 0; type < left.length; type++) {
      if (!(types & (1 << type))) continue;
      const sources = ++left[type]!;
      price += wanted & (1 << type) ? 1 + 8 / sources : 1 / sources;
    }
    priced[index] = { source, price };
  }
  return sortInPlace(priced, (one, other) => one.price - other.price).map(({ source }) => source);
}

/** A player's floating mana in the order to spend it: what is of most use later comes last. */
export function rankPool(game: Rules, player: PlayerId): readonly Mana[] {
  const { pool } = game.player(player);
  if (pool.length < 2) return pool;
  const wanted = wantedTypes(game, player);
  const priceOf = ({ type, lasts, restriction }: Mana): number =>
    (restriction === null ? 8 : 0) +
    (lasts ? 4 : 0) +
    (countBits(type) > 1 ? 2 : 0) +
    (type & wanted ? 1 : 0);
  return sortInPlace(pool.slice(), (one, other) => priceOf(one) - priceOf(other));
}
