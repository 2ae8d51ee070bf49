/** CR 702.62a: suspend, written out. */
import type { Ability, Amount, Cost, Effect } from '../../../model/definition/index.ts';
import {
  among,
  bound,
  controlledBy,
  exists,
  gaining,
  modify,
  ofType,
  SELF,
  selfIs,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { CAST_FREE } from './casting-parts.ts';
import { onEvent, YOUR_UPKEEP } from './permanents.ts';

export function suspending(count: Amount, cost: Cost): Ability[] {
  const tick: Effect = { effect: 'removeCounters', from: SELF, counter: 'time', count: 1 };
  const isYours = exists(among(bound(0), [controlledBy(YOU)]));
  const haste = modify(among(bound(0), [ofType('creature')]), [gaining('haste')], {
    while: isYours,
  });
  const release: Effect = {
    effect: 'may',
    player: YOU,
    effects: [{ ...CAST_FREE, as: 0 }, haste],
  };
  return [
    {
      ability: 'activated',
      label: 'suspend',
      special: 'castable',
      zone: 'hand',
      cost,
      effects: [
        { effect: 'move', what: SELF, to: 'exile', counters: [{ counter: 'time', count }] },
      ],
    },
    {
      ...onEvent(YOUR_UPKEEP, [tick], selfIs({ test: 'counter', counter: 'time' })),
      zone: 'exile',
    },
    {
      ...onEvent({ on: 'removeCounters', subject: SELF, counter: 'time', reaches: 0 }, [release]),
      zone: 'exile',
    },
  ];
}
