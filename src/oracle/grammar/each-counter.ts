/** A sentence that is followed once for each counter that the sentence before has put. */
import type { Amount, Effect } from '../../model/definition/index.ts';
import { bound, YOU } from '../../model/definition/shorthand.ts';
import { here, phrase, rule, type Phrase } from '../parser/phrase.ts';
import { isSame } from '../parser/scope.ts';
import { lastOf, replaceLast } from './blocks.ts';
import { counterKind } from './lexicon.ts';
import { delayed } from './delayed.ts';

/** The counters are counted before and after, since their number can be replaced (CR 614.1a). */
export const eachCounterPut: Phrase<void> = rule(() => {
  const bearer = here((scope) => {
    const ref = scope.newRef();
    scope.mention({ selector: bound(ref), nouns: ['permanent', 'creature'], plural: false });
    return ref;
  });
  return phrase`for each ${counterKind} counter you put on a creature this way, ${bearer} ${delayed}`.map(
    ([counter, ref, effects], scope) => {
      const putting = lastOf(scope, 'putCounters');
      scope.require(
        putting.on.select === 'bound' && isSame(putting.player, YOU),
        'you have not put counters on particular creatures',
      );
      const present: Amount = { measure: 'counters', on: bound(ref), counter };
      const before = scope.newRef();
      const added: Amount = {
        measure: 'difference',
        between: [present, { measure: 'bound', ref: before }],
      };
      const steps: Effect[] = [
        { effect: 'pickNumber', player: YOU, min: present, max: present, as: before },
        { effect: 'putCounters', player: YOU, on: bound(ref), counters: putting.counters },
        { effect: 'severalTimes', count: added, effects },
      ];
      replaceLast(scope, { effect: 'forEach', of: putting.on, ref, effects: steps });
    },
  );
});
