/** CR 602: activating abilities. */
import { copyFrame, type Frame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import type { Activated } from '../abilities/activated.ts';
import { Aspect } from '../aspects.ts';

import { reveal } from '../knowledge.ts';
import { resolveManaAbility } from '../mana/abilities.ts';
import { note } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';
import { canAnnounce, chooseModes } from '../stack/modes.ts';
import { putAbilityOnStack } from '../stack/objects.ts';
import { chooseTargets, reportTargets } from '../stack/targets.ts';
import { countUses, noteUse } from '../uses.ts';
import { canPay, makeBill, pay, type Bill } from './billing.ts';
import { Obstacle } from './cast.ts';
import { chooseX, possibleXs } from './x.ts';

/** CR 606.3: all of a permanent's loyalty abilities share one use a turn. */
function limitKey(ability: Activated): string | null {
  if (ability.cost.loyalty !== null) return 'loyalty';
  return ability.oncePerTurn ? ability.key : null;
}

/** CR 602.5: the restrictions on activating it, other than timing. */
export function mayActivate(game: Rules, frame: Frame, ability: Activated): boolean {
  const limit = limitKey(ability);
  if (limit !== null && countUses(game, frame.source, limit) > 0) return false;
  return ability.onlyIf === null || ability.onlyIf(game, frame);
}

function billFor(game: Rules, frame: Frame, source: GameObject, { cost }: Activated): Bill {
  const bill = makeBill(frame.controller, frame, null, [cost], { spell: false, object: source });
  if (cost.change !== null) bill.generic = Math.max(0, bill.generic + cost.change(game, frame));
  return bill;
}

/** CR 107.3k: an ability's X is its own, and not that of the spell that its source was. */
function frameWith(game: Rules, source: GameObject, x: number): Frame {
  const frame = game.frameOf(source);
  frame.x = x;
  return frame;
}

function xValues(game: Rules, source: GameObject, ability: Activated, most?: number): number[] {
  return possibleXs(
    (x) => canPay(game, billFor(game, frameWith(game, source, x), source, ability)),
    (x) => canAnnounce(game, frameWith(game, source, x), ability.program),
    most,
  );
}

export function obstacleToActivating(
  game: Rules,
  source: GameObject,
  ability: Activated,
  atInstantSpeed: boolean,
): Obstacle {
  if (ability.zone !== source.zone) return Obstacle.Uncastable;
  if (ability.sorcery && atInstantSpeed) return Obstacle.Timing;
  const frame = frameWith(game, source, 0);
  if (!mayActivate(game, frame, ability)) return Obstacle.Uncastable;
  if (!canPay(game, billFor(game, frame, source, ability))) return Obstacle.Cost;
  if (canAnnounce(game, frame, ability.program)) return Obstacle.None;
  const largerXHelps = ability.program.targetsReadX && ability.cost.usesX;
  const helps = largerXHelps && xValues(game, source, ability, 1).length > 0;
  return helps ? Obstacle.None : Obstacle.Targets;
}

/** CR 602.2. The caller has checked that it can be done. */
export function activate(game: Rules, source: GameObject, ability: Activated): void {
  const { program, definition } = ability;
  const frame = frameWith(game, source, 0);
  if (!game.hasRoomFor(1)) return;
  // CR 602.2a.
  if (source.zone === Zone.Hand) reveal(game, [source.id]);
  if (ability.cost.usesX) frame.x = chooseX(game, frame, program, xValues(game, source, ability));
  chooseModes(game, frame, program);
  chooseTargets(game, frame, program);
  const limit = limitKey(ability);
  if (limit !== null) noteUse(game, source.id, limit);

  if (ability.isMana) {
    note(game, 'activate', source.id, frame.controller);
    pay(game, billFor(game, frame, source, ability));
    resolveManaAbility(game, frame, ability);
    return;
  }
  const { id, timestamp } = putAbilityOnStack(game, definition, copyFrame(frame));
  note(game, 'activate', id, frame.controller);
  frame.since = timestamp;
  pay(game, billFor(game, frame, source, ability));
  // Paying may have bound things that the effect refers to, such as a sacrificed creature.
  const object = game.edit(id, Aspect.Zones);
  object.announced = { ability: definition, frame };
  reportTargets(game, object);
}
