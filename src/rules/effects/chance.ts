/** Coins and dice. */

import { bind } from '../../state/frame.ts';
import { randomBelow } from '../knowledge.ts';
import { note, reportAction } from '../pipeline/perform.ts';
import { loadCount } from '../references/amounts.ts';
import { loadPlayers } from '../references/selectors.ts';
import type { Loaders } from './behaviour.ts';

export const chanceEffects: Loaders<'flip' | 'roll'> = {
  /** CR 705.2. The call makes no difference to the odds, so nobody is asked for it. */
  flip(effect) {
    const players = loadPlayers(effect.player);
    const coins = effect.coins === undefined ? undefined : loadCount(effect.coins);
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        if (player === undefined) return false;
        // Nobody wins or loses a flip that is only for heads or tails.
        if (coins)
          return Array.from({ length: coins(game, frame) }, () => randomBelow(game, 2)).filter(
            (side) => side === 0,
          ).length;
        const wins = randomBelow(game, 2) === 0;
        reportAction(game, wins ? 'win flip' : 'lose flip', player);
        return wins;
      },
    };
  },

  /** CR 706.1. */
  roll(effect) {
    const dice = loadCount(effect.dice ?? 1);
    const players = loadPlayers(effect.player);
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        if (player === undefined) return 0;
        const results = Array.from(
          { length: dice(game, frame) },
          () => 1 + randomBelow(game, effect.sides),
        );
        for (const result of results) note(game, `roll ${result}`, player, player);
        const odd = results.filter((result) => result % 2 === 1).length;
        if (effect.odd !== undefined) bind(frame, effect.odd, odd);
        if (effect.even !== undefined) bind(frame, effect.even, results.length - odd);
        if (results.length > 0) reportAction(game, 'roll', player);
        return results.reduce((total, result) => total + result, 0);
      },
    };
  },
};
