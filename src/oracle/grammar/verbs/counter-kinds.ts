/** Verbs that go by the kinds of counter that things have. */
import type { Effect } from '../../../model/definition/index.ts';
import { SELF, YOU } from '../../../model/definition/shorthand.ts';
import {
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  type Phrase,
} from '../../parser/phrase.ts';
import { counterKind } from '../lexicon.ts';
import { acting, group, objects, self } from '../nouns/objects.ts';
import { pronoun } from '../nouns/pronouns.ts';
import { target } from '../nouns/targets.ts';

export const counterKindVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect>(
    phrase`choose a kind of counter on ${oneOf(group, pronoun)} and put a counter of that kind on ${objects} ${optional(literal('if it has none of that kind'))}`.map(
      ([bearers, things, lacking], scope) => ({
        effect: 'counterOfKind',
        kinds: acting(bearers, scope, 'permanent'),
        on: acting(things, scope, 'permanent'),
        pick: 'one',
        ...(lacking ? { lacking: true } : {}),
      }),
    ),
    phrase`put a counter on ${self} of a random kind that it doesn't have from among ${series(counterKind, 'and')}`.map(
      ([, kinds]) => ({ effect: 'counterOfKind', kinds, on: SELF, pick: 'random', lacking: true }),
    ),
  ).map((effect, scope) => {
    scope.require(scope.actor === YOU, 'only the controller of this chooses counters');
    return [effect];
  }),
);

/** Whole sentences that begin "for each kind of counter". */
export const forEachKind: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`for each kind of counter on ${target}, give that permanent or player another counter of that kind`.map(
      ([{ selector }]) => [
        { effect: 'counterOfKind', kinds: selector, on: selector, pick: 'each' },
      ],
    ),
    phrase`for each kind of counter on ${group}, you may put your choice of a ${counterKind} counter or a counter of that kind on ${self}`.map(
      ([bearers, or], scope) => [
        {
          effect: 'counterOfKind',
          kinds: acting(bearers, scope, 'permanent'),
          on: SELF,
          pick: 'any',
          or,
        },
      ],
    ),
  ),
);
