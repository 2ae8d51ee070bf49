/** CR 115: targets that the author names, for a spell or ability that has none of its own. */
import { isPlayer, NO_OBJECT, type Entity } from '../../model/ids.ts';
import { canBeTargeted } from '../../rules/keywords/protection.ts';
import { report } from '../../rules/pipeline/perform.ts';
import { programOf } from '../../rules/stack/program.ts';
import { whyNotTarget } from '../../rules/why/targets.ts';
import { Kind, makeCommand } from '../../state/command.ts';
import { boundEntities } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { RefusedStep } from '../problems.ts';
import type { Hands } from './hands.ts';

/** Where the frame of an object without instructions keeps them. */
export const STATED_TARGETS = 0;

/** CR 115.2: only permanents and players, unless the zone is given. */
export function findTarget(
  hands: Hands,
  name: string,
  zone: Zone,
  source: GameObject | undefined,
): Entity {
  const { game, player } = hands;
  const isLegal = (entity: Entity): boolean =>
    canBeTargeted(game, entity, player, source?.id ?? NO_OBJECT);
  const target =
    hands.playerNamed(name) ??
    (zone === Zone.Stack ? hands.onStack(name) : hands.find(name, [zone], ({ id }) => isLegal(id)))
      .id;
  if (target === source?.id && zone === Zone.Stack) {
    throw new RefusedStep('A spell cannot target itself', '115.5');
  }
  const refusal = whyNotTarget(game, target, player, source, name);
  if (refusal !== undefined) throw new RefusedStep(...refusal);
  return target;
}

export function reportStatedTargets(
  hands: Hands,
  by: GameObject,
  targets: readonly Entity[],
): void {
  const events = [...new Set(targets)].map((target) => {
    const event = makeCommand(Kind.Target, target, by.controller);
    event.source = by.id;
    return event;
  });
  report(hands.game, events);
}

export function hasInstructions(object: GameObject): boolean {
  const { targets, effects } = programOf(object);
  return targets.length > 0 || effects.length > 0;
}

/** CR 608.2b. */
export function checkStatedTargets({ game }: Hands, object: GameObject): void {
  const { frame } = object.announced!;
  const targets = hasInstructions(object) ? [] : boundEntities(frame, STATED_TARGETS);
  const isLegal = (target: Entity): boolean =>
    (isPlayer(target) || game.find(target) !== undefined) &&
    canBeTargeted(game, target, frame.controller, frame.source);
  if (targets.length === 0 || targets.some(isLegal)) return;
  throw new RefusedStep(
    `No target of ${object.base.name} is still legal, so it does nothing`,
    '608.2b',
  );
}
