/** Counters that are shared out in the rarer ways, mostly among things that are no targets (CR 608.2d). */
import type { Amount, Effect } from '../../../model/definition/index.ts';
import { is, not, SELF, YOU } from '../../../model/definition/shorthand.ts';
import { oneOf, phrase, rule, type Phrase } from '../../parser/phrase.ts';
import { equalTo } from '../amounts.ts';
import { counterKind } from '../lexicon.ts';
import { everyOne, narrowed, plural } from '../nouns/descriptions.ts';
import { acting, self } from '../nouns/objects.ts';
import { target } from '../nouns/targets.ts';
import { dividedAmong } from '../object-clauses.ts';

export const distributing: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    // CR 122.5.
    phrase`move any number of ${counterKind} counters from ${self} onto other ${plural}`.map(
      ([counter, , described], scope) => {
        const among = everyOne(narrowed(described, not(is(SELF))), scope);
        const count: Amount = { measure: 'counters', on: SELF, counter };
        return [{ effect: 'distribute', counter, count, among, from: SELF }];
      },
    ),
    // CR 601.2d: these are targets, so it is divided as they are chosen.
    phrase`distribute up to a number of ${counterKind} counters ${equalTo} among ${target}`.map(
      ([counter, total, things], scope) => {
        const counters = [{ counter, count: dividedAmong(things, total, scope, true) }];
        const on = acting(things, scope, 'permanent');
        return [{ effect: 'putCounters', player: YOU, on, counters }];
      },
    ),
    phrase`distribute a number of ${counterKind} counters ${equalTo} among any number of ${plural}`.map(
      ([counter, count, described], scope) => [
        { effect: 'distribute', counter, count, among: everyOne(described, scope) },
      ],
    ),
  ).map((effects, scope) => {
    scope.require(scope.actor === YOU, 'only the controller of this chooses counters');
    return effects;
  }),
);
