/** CR 603.3b: abilities whose trigger condition is that another ability triggers. */
import type { ObjectId } from '../../model/ids.ts';
import { bind, copyFrame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import type { WaitingTrigger } from '../../state/state.ts';
import type { Rules } from '../rules.ts';

/** The waiting abilities from `first` on were caused by the one before, which is no object yet. */
export function linkToCause(game: Rules, first: number): void {
  const serial = game.tick();
  game.state.triggered = game.state.triggered.map((waiting, index) => {
    if (index >= first) return { ...about(waiting, NONE), cause: serial };
    return index === first - 1 ? { ...waiting, serial } : waiting;
  });
}

/** Tells the abilities that it caused which object an ability has become. */
export function nameCause({ state }: Rules, serial: number, ability: ObjectId): void {
  state.stacking = state.stacking.map((waiting) =>
    waiting.cause === serial ? about(waiting, [ability]) : waiting,
  );
}

function about(waiting: WaitingTrigger, subjects: readonly ObjectId[]): WaitingTrigger {
  const ref = waiting.ability.bind?.subject;
  if (ref === undefined) return waiting;
  const frame = copyFrame(waiting.frame);
  bind(frame, ref, subjects);
  return { ...waiting, frame };
}
