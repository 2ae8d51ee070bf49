/** Finds where passing leads when combat may be skipped, by passing on a fork. */
import { Game } from '../../engine/game.ts';
import type { Habits } from '../scene.ts';
import { Asking } from '../prompts/asking.ts';
import { haltAt } from './stops.ts';

/**
 * The label for passing before the player's own attack, if the game would not stop in combat.
 * The others are taken to pass and nothing is resolved, so it tells nothing that is hidden.
 */
export function labelPastCombat(
  asking: Asking,
  habits: Habits,
  isOnline: boolean,
): string | undefined {
  const { viewer, active, turn, step, stack } = asking.view;
  const isBeforeAttack = active === viewer && (step === 'main1' || step === 'beginCombat');
  if (asking.decision.kind !== 'priority' || !isBeforeAttack || stack.length > 0) return undefined;
  const stopsAt = (game: Game): boolean =>
    haltAt(new Asking(game, asking.names, asking.find), habits, isOnline) !== null;
  const trial = asking.game.fork();
  for (;;) {
    trial.apply(trial.pending!.player, { type: 'pass' });
    if (trial.pending === null) return undefined;
    const { live } = Game.inside(trial);
    const reached = live.step.name;
    if (live.state.turn !== turn || reached === 'end' || reached === 'cleanup') return 'End turn';
    const isEventful = trial.pending.kind !== 'priority' || live.stack.length > 0;
    if (isEventful || (trial.pending.player === viewer && stopsAt(trial))) {
      return reached === 'main2' ? 'To main 2' : undefined;
    }
  }
}
