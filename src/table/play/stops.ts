/** Decides when a person is asked, and when their priority is passed for them. */
import type { View } from '../../model/view.ts';
import { isOneOf, STEPS } from '../../model/words.ts';
import type { Asking } from '../prompts/asking.ts';
import { onlyMakesMana } from '../prompts/priority.ts';
import type { Habits } from '../scene.ts';

/** `step` is a stop that "pass until something happens" skips, and `event` is one that ends it. */
export type Halt = 'event' | 'step' | null;

/** Whether the viewer could have a play that the others do not see. All of this is public. */
function mayHoldSecrets({ players, viewer, battlefield, exile, zones }: View): boolean {
  const { handSize, library } = players[viewer]!;
  return (
    handSize > 0 ||
    library[0]?.depth === 0 ||
    zones.length > 0 ||
    exile.some(({ faceDown }) => faceDown) ||
    battlefield.some(({ faceDown, controller }) => faceDown && controller === viewer)
  );
}

/** Online, the others see each stop, so none depends on which hidden cards a player has (CR 400.2). */
export function haltAt(asking: Asking, { stops, fullControl }: Habits, isOnline: boolean): Halt {
  const { stack, step, active, viewer, battlefield } = asking.view;
  const isAble =
    (isOnline && mayHoldSecrets(asking.view)) ||
    asking.picks.some((action) => !onlyMakesMana(asking, action));
  const top = stack.at(-1);
  const isAttack = battlefield.some(({ attacking }) => attacking !== null);
  const isTurningPoint =
    step === 'declareBlockers' ||
    step === 'firstStrikeDamage' ||
    (step === 'declareAttackers' && active !== viewer);
  const happened = top === undefined ? isAttack && isTurningPoint : top.controller !== viewer;
  if (happened && (isAble || fullControl)) return 'event';
  if (fullControl) return 'step';
  if (top !== undefined) return null;
  // A ruleset's own step may be the only one in which to act.
  const usual = active === viewer && !isOneOf(STEPS, step) ? 'able' : undefined;
  const stop = stops[active === viewer ? 'own' : 'other'][step] ?? usual;
  return stop === 'always' || (stop === 'able' && isAble) ? 'step' : null;
}
