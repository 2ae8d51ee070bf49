/** CR 101.2: effects that forbid some payments for spells and activated abilities. */

import type { StaticOf } from '../../model/definition/index.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { Frame } from '../../state/frame.ts';
import { rulesOnPlayer } from '../abilities/statics.ts';
import type { Need } from '../effects/behaviour.ts';
import { matches } from '../references/filters.ts';
import type { Rules } from '../rules.ts';
import type { LoadedCost } from './costs.ts';

/** CR 119.4b: 0 life can always be paid. */
export function isLifePaymentBanned(
  game: Rules,
  frame: Frame,
  cost: LoadedCost,
  isMana: boolean,
): boolean {
  if (cost.life === null || cost.life(game, frame) === 0) return false;
  return rulesOnPlayer(game, 'cantPayLife', frame.controller).some(
    ({ rule }) => !isMana || (rule.definition as StaticOf<'rule'>).label === undefined,
  );
}

export function maySacrifice(game: Rules, player: PlayerId, id: ObjectId): boolean {
  return !rulesOnPlayer(game, 'cantPayBySacrifice', player).some(({ rule, frame }) =>
    matches(game, frame, rule.by!, id),
  );
}

/** What can be picked for a need of a spell's or an activated ability's cost. */
export function allowedFor(game: Rules, frame: Frame, need: Need): readonly ObjectId[] {
  const candidates = need.candidates(game, frame) as readonly ObjectId[];
  if (!game.board.barsAbilities || need.effect.effect !== 'sacrifice') return candidates;
  return candidates.filter((id) => maySacrifice(game, frame.controller, id));
}
