/** CR 615.5: the rest of a prevention effect, which is done once the damage has been prevented. */
import type { Sequel } from '../context.ts';
import type { Rules } from '../rules.ts';
import { MOST_ROUNDS } from './flow.ts';
import { loadEffects, runEffects } from './load.ts';

/** Damage that they deal may add to them. CR 104.4b: if that never stops, the game is a draw. */
export function runSequels(game: Rules, waiting: Sequel[]): void {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = waiting.shift();
    if (next === undefined) return;
    runEffects(game, next.frame, loadEffects(next.effects));
  }
  game.state.result ??= { winner: null, reason: 'loop' };
}
