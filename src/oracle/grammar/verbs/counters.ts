/** Verbs that put counters on things and take them off. */
import type { Counters, Effect, EffectOf } from '../../../model/definition/index.ts';
import {
  listOf,
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import { count, equalTo, forEach, times } from '../amounts.ts';
import { counterKind, counters, number, numeral } from '../lexicon.ts';
import { acting, group, patients } from '../nouns/objects.ts';

/** "A flying counter and two +1/+1 counters". */
export const counterList: Phrase<Counters[]> = rule(() =>
  listOf(
    phrase`${count} ${counterKind} counter|counters`.map(([many, counter]) => ({
      counter,
      count: many,
    })),
    'and',
  ),
);

export const withCounters: Phrase<Counters[]> = rule(() =>
  phrase`with ${counterList} on ${oneOf(literal('it|them'), literal('each of them'))}`.map(
    ([piles]) => piles,
  ),
);

const putting: Phrase<Effect[]> = rule(() =>
  oneOf(
    phrase`put[s] ${counterList} on ${patients} ${optional(forEach)}`.map(
      ([piles, things, each], scope) => {
        const scale = (pile: Counters): Counters => ({
          ...pile,
          count: times(pile.count, each!, scope),
        });
        return [each === undefined ? piles : piles.map(scale), things] as const;
      },
    ),
    phrase`put[s] a number of ${counterKind} counters on ${patients} ${equalTo}`.map(
      ([counter, things, many]) => [[{ counter, count: many }] as Counters[], things] as const,
    ),
  ).map(([piles, things], scope) => {
    const on = acting(things, scope, 'permanent');
    return [
      scope.acted(
        { effect: 'putCounters', player: scope.actor, on, counters: piles },
        things,
        'countered on',
      ),
    ];
  }),
);

const removing: Phrase<Effect[]> = rule(() => {
  const size = oneOf<EffectOf<'removeCounters'>['count']>(
    count,
    words({ all: 'all', 'any number of': 'any' }),
  );
  const source = oneOf(
    patients.map((things) => ({ things, among: {} })),
    phrase`among ${group}`.map(([things]) => ({ things, among: { among: true as const } })),
  );
  return phrase`remove[s] ${optional(literal('up to'))} ${size} ${counters} from ${source}`.map(
    ([upTo, many, counter, { things, among }], scope) => {
      scope.require(scope.actor.select === 'you', 'only the controller of this chooses counters');
      const from = acting(things, scope, 'permanent');
      const as = scope.counted('removed');
      scope.amount = { measure: 'bound', ref: as };

      return [
        {
          effect: 'removeCounters',
          from,
          ...(counter && { counter }),
          count: many,
          ...(upTo ? { upTo: true } : {}),
          ...among,
          as,
        },
      ];
    },
  );
});

const MOST_REPEATS = 20;

export const counterVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    putting,
    removing,
    phrase`blight[s] ${numeral}`.map(([many], scope) => {
      const effect = scope.produced(
        { effect: 'blight', player: scope.actor, count: many },
        'blighted',
        ['permanent', 'creature'],
        false,
      );
      scope.setAside();
      return [effect];
    }),
    phrase`proliferate[s] ${optional(
      oneOf(
        literal('twice').means(2),
        phrase`${number} times`.map(([often]) => often),
      ),
    )}`.map(([often = 1], scope) => {
      scope.require(often >= 1 && often <= MOST_REPEATS, 'this cannot be done that often');
      return Array.from({ length: often }, () => ({ effect: 'proliferate', player: scope.actor }));
    }),
  ),
);
