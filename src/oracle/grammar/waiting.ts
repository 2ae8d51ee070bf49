/** CR 603.7: delayed triggers that wait for something to happen to what the text has named, or for each combat. */
import type { Effect, TriggeredAbility } from '../../model/definition/index.ts';
import { oneOf, phrase, rule } from '../parser/phrase.ts';
import type { Phrase } from '../parser/phrase.ts';
import type { Scope } from '../parser/scope.ts';
import { instructions, markTargets } from './blocks.ts';
import { condition } from './conditions.ts';
import { events } from './events/index.ts';
import type { Events } from './events/index.ts';
import { plain } from './sentences.ts';

function triggerOf(
  { patterns, bind }: Events,
  first: number,
  effects: Effect[],
  scope: Scope,
): TriggeredAbility {
  return { ability: 'triggered', events: patterns, bind, ...instructions(scope, first, effects) };
}

export const waiting: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    // CR 603.7b: with no duration, it waits for as long as it takes.
    phrase`when ${events}, ${markTargets} ${plain}`.map(([on, first, effects], scope) => {
      const isDeparture = on.patterns.every(
        ({ from, subject }) => from === 'battlefield' && subject?.select === 'bound',
      );
      scope.require(isDeparture && scope.effects.length > 0, 'this is an ability of its own');
      return [{ effect: 'delay', trigger: triggerOf(on, first, effects, scope) }];
    }),
    // CR 603.4.
    phrase`when ${events} this turn, if ${condition}, ${markTargets} ${plain}`.map(
      ([on, holds, first, effects], scope) => [
        {
          effect: 'delay',
          trigger: { ...triggerOf(on, first, effects, scope), if: holds },
          until: 'endOfTurn',
        },
      ],
    ),
    phrase`at the beginning of each combat this turn, ${markTargets} ${plain}`.map(
      ([first, effects], scope) => {
        const on: Events = { patterns: [{ on: 'step', step: 'beginCombat' }], bind: {} };
        return [
          {
            effect: 'delay',
            trigger: triggerOf(on, first, effects, scope),
            until: 'endOfTurn',
            repeats: true,
          },
        ];
      },
    ),
  ),
);
