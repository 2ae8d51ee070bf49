/** CR 701: a keyword action of a permanent, as often as replacement effects leave it to be done. */
import { loadInspected } from '../references/amounts.ts';
import { instructed } from '../replacement/instructions.ts';
import type { Loaders } from './behaviour.ts';
import { loadEffects, runEffects } from './load.ts';

export const keywordActionEffects: Loaders<'keywordAction'> = {
  keywordAction(effect) {
    const subjects = loadInspected(effect.subject);
    const steps = loadEffects(effect.effects);
    return {
      run(game, frame) {
        const [subject] = subjects(game, frame);
        if (subject === undefined) return false;
        const times = instructed(game, effect.action, subject.controller, 1, subject.id);
        for (let time = 0; time < times; time++) runEffects(game, frame, steps);
        return times > 0;
      },
    };
  },
};
