/** CR 101.4: numbers that are chosen in turn, and revealed only once all are chosen. */
import { collect } from '../../state/lists.ts';
import { MOST_X } from '../casting/x.ts';
import { chooseNumber } from '../choices.ts';
import { note } from '../pipeline/perform.ts';
import type { Loaders } from './behaviour.ts';

export const secretNumberEffects: Loaders<'secretNumbers'> = {
  secretNumbers: (effect) => ({
    run(game, { source }) {
      const bids = game.apnap().map((player) => {
        const prompt = { player, reason: 'secretNumber', source, effects: [effect] };
        return { player, number: chooseNumber(game, prompt, 0, MOST_X) };
      });
      for (const { player, number } of bids) note(game, `choose ${number}`, player, player);
      return collect(bids, ({ player, number }) => Array.from({ length: number }, () => player));
    },
  }),
};
