/** Verbs about life, turns and the end of the game. */
import type { Effect } from '../../../model/definition/index.ts';
import type { StepName } from '../../../model/words.ts';
import { literal, oneOf, phrase, rule, words, type Phrase } from '../../parser/phrase.ts';
import { count, quantityOf } from '../amounts.ts';

const COMBAT: StepName[] = [
  'beginCombat',
  'declareAttackers',
  'declareBlockers',
  'firstStrikeDamage',
  'combatDamage',
  'endCombat',
];

export const gameVerbs: Phrase<Effect[]> = rule(() => {
  const verb = words({ 'gain[s]': 'gainLife', 'lose[s]': 'loseLife', 'pay[s]': 'payLife' });
  return oneOf<Effect[]>(
    phrase`${verb} ${quantityOf('life')}`.map(([effect, amount], scope) => {
      if (effect !== 'loseLife') return [{ effect, player: scope.actor, amount }];
      return [{ effect, player: scope.actor, amount, as: scope.counted('lost') }];
    }),
    literal('win[s] the game').map((_, scope) => [{ effect: 'win', player: scope.actor }]),
    literal('lose[s] the game').map((_, scope) => [{ effect: 'lose', player: scope.actor }]),
    literal('take[s] an extra turn after this one').map((_, scope) => [
      { effect: 'extraTurn', player: scope.actor },
    ]),
    // CR 500.10a: a player gets such steps only in their own turn.
    phrase`get[s] ${count} additional upkeep step|steps after this phase`.map(([many], scope) => [
      {
        effect: 'if',
        condition: { check: 'turn', of: scope.actor },
        then: [{ effect: 'extraPhase', steps: ['upkeep'], count: many }],
      },
    ]),
  );
});

/** CR 500.8. */
export const extraPhases: Phrase<Effect[]> = rule(() => {
  const phases = words<StepName[]>({
    'an additional combat phase': COMBAT,
    'an additional combat phase followed by an additional main phase': [...COMBAT, 'main2'],
  });
  return oneOf(
    phrase`after this main? phase, there is|'s ${phases}`,
    phrase`there is|'s ${phases} after this phase`,
  ).map(([steps]) => [{ effect: 'extraPhase', steps, count: 1 }]);
});
