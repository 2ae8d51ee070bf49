/** Numbers that all players choose in secret, and who chose the highest or the lowest. */
import type { Amount, Effect, Ref, Selector } from '../../model/definition/index.ts';
import { comparing, negated, PLAYERS } from '../../model/definition/shorthand.ts';
import { literal, phrase, rule, words, type Phrase } from '../parser/phrase.ts';
import type { Scope } from '../parser/scope.ts';
import type { PlayerState } from './player-states.ts';

export const secretNumbers: Phrase<Effect[]> = rule(() =>
  literal('each player secretly chooses a number , then those numbers are revealed').map(
    (_, scope) => [{ effect: 'secretNumbers', as: scope.counted('numbers') }],
  ),
);

function numbersOf(scope: Scope): Ref {
  return scope.recall('numbers', ({ verb }) => verb === 'numbers').result!;
}

function numberOf(of: Selector, scope: Scope, least = false): Amount {
  return { measure: 'secretNumber', ref: numbersOf(scope), of, ...(least && { least }) };
}

export const extremeNumber: Phrase<Amount> = rule(() =>
  phrase`the ${words({ highest: false, lowest: true })} number revealed`.map(([least], scope) =>
    numberOf(PLAYERS, scope, least),
  ),
);

export const choseNumber: Phrase<PlayerState> = rule(() =>
  phrase`${words({ chose: true, "didn't choose": false })} ${extremeNumber}`.map(
    ([did, extreme], scope) =>
      (who) => {
        const same = comparing(numberOf(who, scope), '=', extreme);
        return did ? same : negated(same);
      },
  ),
);
