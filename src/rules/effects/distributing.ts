/** Counters that are shared out as an effect resolves. */
import { distinct, NONE } from '../../state/lists.ts';
import { chooseSeries } from '../choices.ts';
import { putCounters, removeCounters } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import { loadCount } from '../references/amounts.ts';
import { loadSelector } from '../references/selectors.ts';
import { permanents } from '../references/subjects.ts';
import { isForbidden } from '../replacement/replace.ts';
import type { Loaders } from './behaviour.ts';

export const distributingEffects: Loaders<'distribute'> = {
  /** CR 608.2d, 122.5. Each counter is one pick, and all are put at once. */
  distribute(effect) {
    const { counter } = effect;
    const count = loadCount(effect.count);
    const recipients = loadSelector(effect.among).select;
    const origins = effect.from && loadSelector(effect.from).select;
    return {
      run(game, frame) {
        const player = frame.controller;
        const [origin] = origins ? permanents(game, frame, origins(game, frame)) : [];
        if (origins && origin === undefined) return NONE;
        const open = recipients(game, frame).filter(
          (one) => !origins || !isForbidden(game, putCounters(one, counter, 1, player)),
        );
        const total = count(game, frame);
        const prompt = { player, reason: 'distribute', source: frame.source, effects: [effect] };
        const picks = chooseSeries(game, prompt, origins ? 0 : total, total, () => open);
        const arrivals = distinct(picks).map((bearer) =>
          putCounters(bearer, counter, picks.filter((one) => one === bearer).length, player),
        );
        const removals = origin ? [removeCounters(origin.id, counter, picks.length)] : [];
        perform(game, [...removals, ...arrivals]);
        return distinct(picks);
      },
    };
  },
};
