/** CR 603.7: delayed triggers that wait for something to happen to what the text has named, or for each combat. */
import type { Effect, EventPattern, TriggeredAbility } from '../../model/definition/index.ts';
import { oneOf, phrase, rule } from '../parser/phrase.ts';
import type { Phrase } from '../parser/phrase.ts';
import { isSame, type Scope } from '../parser/scope.ts';
import { instructions, markTargets, reviseAll } from './blocks.ts';
import { condition } from './conditions.ts';
import { events } from './events/index.ts';
import type { Events } from './events/index.ts';
import { plain } from './sentences.ts';
import { objects, acting } from './nouns/objects.ts';
import { continuous } from './continuous/index.ts';
import { onEvent } from './keywords/permanents.ts';
import { controllerOf } from '../../model/definition/shorthand.ts';
import { inPlace } from './continuous/substitutions.ts';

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
      const delay: Effect = { effect: 'delay', trigger: triggerOf(on, first, effects, scope) };
      const of = on.patterns[0]!.subject!;
      const isToken = scope.mentions.some(
        ({ verb, selector }) => verb === 'created' && isSame(selector, of),
      );
      // CR 614.1a: more tokens may have been made instead, and the text holds for each of them.
      if (isToken && of.select === 'bound')
        return [{ effect: 'forEach', of, ref: of.ref, effects: [delay] }];
      return [delay];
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
    phrase`${objects} attacks during its controller 's next combat phase if able`.map(
      ([things], scope) => {
        scope.require(
          things.selector.select === 'bound' && !things.plural,
          'this must be one creature',
        );
        const what = acting(things, scope, 'permanent');
        const requirement: Effect = {
          effect: 'apply',
          statics: [{ static: 'combat', what, rule: 'mustAttack' }],
          until: 'endOfCombat',
        };
        const trigger = onEvent({ on: 'step', step: 'beginCombat', player: controllerOf(what) }, [
          requirement,
        ]);
        return [{ effect: 'delay', trigger: { ...trigger, atOnce: true } }];
      },
    ),
    phrase`whenever ${events} this combat, ${markTargets} ${plain}`.map(
      ([on, first, effects], scope) => [
        {
          effect: 'delay',
          trigger: triggerOf(on, first, effects, scope),
          until: 'endOfCombat',
          repeats: true,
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

const COMBAT_BEGINS: EventPattern = { on: 'step', step: 'beginCombat' };

/** What is to happen in the additional combat of the sentence before. */
export const inThatCombat: Phrase<void> = rule(() =>
  oneOf<TriggeredAbility>(
    phrase`at the beginning of that combat, ${inPlace}`.map(([effects]) =>
      onEvent(COMBAT_BEGINS, effects),
    ),
    phrase`during that combat, ${continuous}`.map(([{ statics }]) => ({
      ...onEvent(COMBAT_BEGINS, [{ effect: 'apply', statics, until: 'endOfCombat' }]),
      atOnce: true,
    })),
  ).map((opening, scope) => {
    reviseAll(scope, 'extraPhase', (phase) => {
      scope.require(
        phase.count === 1 && phase.steps[0] === 'beginCombat' && !phase.opening,
        'it is unclear which combat this is',
      );
      return { ...phase, opening };
    });
  }),
);
