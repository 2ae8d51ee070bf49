/** CR 614.1a: replacement effects that keep damage or counters from adding up. */
import type { Effect, EventPattern } from '../../../model/definition/index.ts';
import { bound, SELF, YOU } from '../../../model/definition/shorthand.ts';
import { phrase, rule, type Phrase } from '../../parser/phrase.ts';
import { counterKind } from '../lexicon.ts';
import { self } from '../nouns/objects.ts';
import { replacing, type Continuous } from './replacements.ts';

/** CR 701.69a. Damage that is dealt at one time is all replaced before any of it is marked. */
export const healing: Phrase<Continuous> = rule(() =>
  phrase`if damage would be dealt to ${self}, instead that damage is dealt, but all other damage already dealt to it|him|her is healed`.map(
    () =>
      replacing(
        { on: 'damage', subject: SELF },
        { replace: 'effects', effects: [{ effect: 'heal', what: SELF }], first: true },
      ),
  ),
);

export const counterLimit: Phrase<Continuous> = rule(() =>
  phrase`if you would get one or more ${counterKind} counters, instead you get one ${counterKind} counter and you can't get additional ${counterKind} counters this turn`.map(
    ([counter, ...others], scope) => {
      scope.require(
        others.every((other) => other === counter),
        'the kinds of counter differ',
      );
      const event: EventPattern = { on: 'putCounters', subject: YOU, counter };
      const player = scope.newRef();
      const effects: Effect[] = [
        {
          effect: 'putCounters',
          player: bound(player),
          on: YOU,
          counters: [{ counter, count: 1 }],
        },
        { effect: 'apply', statics: [{ static: 'forbid', event }], until: 'endOfTurn' },
      ];
      return {
        statics: [
          { static: 'replace', event, bind: { player }, with: { replace: 'effects', effects } },
        ],
      };
    },
  ),
);
