/** Conditions and amounts that few cards ask of what has just happened. */
import type { Amount, Condition } from '../../model/definition/index.ts';
import {
  bound,
  CANDIDATE,
  cardsIn,
  comparing,
  controlledBy,
  OPPONENTS,
  PLAYERS,
  SELF,
} from '../../model/definition/shorthand.ts';
import { literal, oneOf, phrase, Phrase, rule } from '../parser/phrase.ts';
import { isSame } from '../parser/scope.ts';
import { lastOf, replaceLast } from './blocks.ts';
import { number } from './lexicon.ts';
import { self } from './nouns/objects.ts';
import { they } from './nouns/players.ts';

export const rareResult: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    literal('the creature the opponent controls is dealt excess damage this way').map(
      (_, scope) => {
        const fight = lastOf(scope, 'fight');
        const victim = scope.targets.find(({ ref }) => isSame(fight.second, bound(ref)));
        scope.require(
          victim?.filter.some((test) => isSame(test, controlledBy(OPPONENTS))),
          'it is unclear which creature this is',
        );
        const excess = scope.newRef();
        replaceLast(scope, { ...fight, excess });
        scope.amount = { measure: 'bound', ref: excess };
        return comparing(scope.amount, '>=', 1);
      },
    ),
    phrase`the result is greater than the damage dealt or the result is ${number}`.map(
      ([exactly], scope) => {
        const result: Amount = {
          measure: 'bound',
          ref: scope.recall('the result', ({ verb }) => verb === 'rolled').result!,
        };
        const dealt = scope.bindings.amount ?? scope.reject('no damage was dealt');
        return {
          check: 'any',
          of: [
            comparing(result, '>', { measure: 'bound', ref: dealt }),
            comparing(result, '=', exactly),
          ],
        };
      },
    ),
    literal('you paid one or more {e} this way').map((_, scope) =>
      comparing(
        {
          measure: 'bound',
          ref: scope.recall('paid this way', ({ verb }) => verb === 'paid').result!,
        },
        '>=',
        1,
      ),
    ),
  ),
);

export const rareAmount: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    literal('the greatest number of cards a player has in hand').means({
      measure: 'greatest',
      among: PLAYERS,
      of: { measure: 'count', of: cardsIn('hand', CANDIDATE) },
    }),
    phrase`the amount of damage dealt to ${self} this turn by sources they controlled`.map(
      (_, scope) => ({
        measure: 'history',
        event: { on: 'damage', subject: SELF, player: they('they', scope).selector },
        of: 'amount',
      }),
    ),
  ),
);
