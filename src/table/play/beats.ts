/** How long each event that a person did not cause stays on the screen before the next. */
import type { GameEvent } from '../../model/view.ts';
import { isChance } from '../draw/log.ts';

const BEATS: Partial<Record<GameEvent['type'], number>> = {
  cast: 2,
  activate: 2,
  attack: 2,
  block: 2,
  trigger: 1.5,
  damage: 1.5,
  resolve: 0.7,
};

function beatsOfEvent(event: GameEvent): number {
  if (event.type === 'move') return event.cause === 'play' ? 1 : 0;
  if (event.type === 'action') return isChance(event.what) ? 2 : 0;
  if (event.type === 'step') return event.step === 'untap' ? 1 : 0;
  return BEATS[event.type] ?? 0;
}

export function beatsOf(events: readonly GameEvent[]): number {
  return events.reduce((most, event) => Math.max(most, beatsOfEvent(event)), 0);
}
