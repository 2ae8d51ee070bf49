/** CR 705, 706: series of coin flips, and rolls that are modified or chosen from. */
import type { Amount, Condition, Effect, Ref } from '../../../model/definition/index.ts';
import { literal, oneOf, phrase, rule, token, words, type Phrase } from '../../parser/phrase.ts';
import { Scope } from '../../parser/scope.ts';
import { amount, aside, compare, howMany } from '../amounts.ts';
import { numeral } from '../lexicon.ts';

const die = token('a die', ({ text }) =>
  /^d[1-9]\d{0,2}$/.test(text) ? Number(text.slice(1)) : undefined,
);

/** From here on it is "the result". */
function result(scope: Scope): Ref {
  const ref = scope.counted('rolled');
  scope.amount = { measure: 'bound', ref };
  return ref;
}

export const chanceVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    literal('flip a coin until you lose a flip').map((_, scope) => [
      { effect: 'flip', player: scope.actor, untilLoss: true, as: scope.counted('flips won') },
    ]),
    literal(
      'flip a coin until you choose to stop flipping or lose a flip , which forfeits your wins',
    ).map((_, scope) => [
      {
        effect: 'flip',
        player: scope.actor,
        untilLoss: true,
        mayStop: true,
        as: scope.counted('flips won'),
      },
    ]),
    phrase`flip and call ${numeral} coins`.map(([coins], scope) => {
      const lost = scope.counted('flips lost');
      return [{ effect: 'flip', player: scope.actor, coins, lost, as: scope.counted('flips won') }];
    }),
    phrase`roll[s] a ${die} and add ${aside(amount)}`.map(([sides, plus], scope) => [
      { effect: 'roll', player: scope.actor, sides, plus, as: result(scope) },
    ]),
    phrase`roll[s] two ${die} and choose one result`.map(([sides], scope) => {
      const rest = scope.counted('other result');
      return [
        {
          effect: 'roll',
          player: scope.actor,
          sides,
          dice: 2,
          chooses: true,
          rest,
          as: result(scope),
        },
      ];
    }),
    phrase`roll[s] ${numeral} ${die}`.map(([dice, sides], scope) => [
      { effect: 'roll', player: scope.actor, sides, dice, as: scope.counted('rolled') },
    ]),
  ),
);

function recalled(verb: string, scope: Scope): Amount {
  return { measure: 'bound', ref: scope.recall(verb, (one) => one.verb === verb).result! };
}

export const flipsWon: Phrase<Amount> = rule(() =>
  phrase`flip|flips you ${words({ won: 'won', lost: 'lost' })}`.map(([how], scope) =>
    recalled(`flips ${how}`, scope),
  ),
);

export const otherResult: Phrase<Amount> = rule(() =>
  literal('the other result').map((_, scope) => recalled('other result', scope)),
);

/** It is the roll's, whatever other numbers the text has named since. */
export const rollResult: Phrase<Amount> = rule(() =>
  literal('the|that result').map((_, scope) => recalled('rolled', scope)),
);

export const chanceResults: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`you win ${howMany} flips`.map(([limit], scope) =>
      compare(recalled('flips won', scope), limit),
    ),
    phrase`you rolled 6 ${howMany} times`.map(([limit], scope) =>
      compare(recalled('sixes', scope), limit),
    ),
  ),
);
