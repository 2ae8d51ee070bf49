/** Verbs that put counters on things and take them off. */
import type { Counters, Effect, EffectOf } from '../../../model/definition/index.ts';
import {
  SELF,
  YOU,
  all,
  bound,
  exists,
  inZone,
  is,
  when,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import {
  listOf,
  literal,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  series,
  words,
} from '../../parser/phrase.ts';
import { Scope, isSame } from '../../parser/scope.ts';
import type { Things } from '../../parser/scope.ts';
import { count, equalTo, forEach, times } from '../amounts.ts';
import { counterKind, counters, number, numeral } from '../lexicon.ts';
import { acting, firstOperand, group, objects, patients } from '../nouns/objects.ts';
import { objectPossessor } from '../nouns/players.ts';
import { it } from '../nouns/pronouns.ts';
import { target } from '../nouns/targets.ts';
import { dividedAmong } from '../object-clauses.ts';
import { pickingNumber } from './game.ts';

/** "A flying counter and two +1/+1 counters". */
export const counterList: Phrase<Counters[]> = rule(() =>
  listOf(
    phrase`${oneOf(
      count,
      literal('another').means(1),
      phrase`an additional ${numeral}`.map(([many]) => many),
    )} additional? ${counterKind} counter|counters`.map(([many, counter]) => ({
      counter,
      count: many,
    })),
    'and',
  ),
);

export const withCounters: Phrase<Counters[]> = rule(() =>
  oneOf(
    phrase`with ${counterList} on ${oneOf(literal('it|them|him|her'), literal('each of them'))}`.map(
      ([piles]) => piles,
    ),
    phrase`with ${number} fewer ${counterKind} counter|counters on it`.map(
      ([fewer, counter], scope) => {
        scope.require(scope.leaves, 'nothing has had such counters');
        return [
          {
            counter,
            count: { measure: 'sum', of: [{ measure: 'counters', on: SELF, counter }, -fewer] },
          },
        ];
      },
    ),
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
    phrase`put[s] a number of ${counterKind} counters ${equalTo} on ${patients}`.map(
      ([counter, many, things]) => [[{ counter, count: many }] as Counters[], things] as const,
    ),
    phrase`put[s] a number of ${counterKind} counters on ${patients} ${equalTo}`.map(
      ([counter, things, many]) => [[{ counter, count: many }] as Counters[], things] as const,
    ),
  ).map(([piles, things], scope) => {
    // CR 122.1: a card in exile can have counters too.
    const isExiled =
      scope.mentions.some(
        ({ verb, selector }) => verb === 'exiled' && isSame(selector, things.selector),
      ) ||
      isInExile(things, scope) ||
      wasDugIntoExile(things, scope);
    const on = isExiled ? acting(things, scope) : acting(things, scope, 'permanent');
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
      scope.require(
        scope.actor.select === 'you' || counter !== undefined,
        'only the controller of this chooses counters',
      );
      const isExiled = contains(things.selector, ({ zone }) => zone === 'exile');
      const from = acting(things, scope, isExiled ? 'card' : 'permanent');
      const as = scope.counted(`removed ${counter ?? ''}`);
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

const otherWays: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`remove[s] ${oneOf(literal('all of them'), literal('those counters'))}`.map(
      (_, scope) => {
        const { on, counter } = scope.counters ?? scope.reject('no counters were counted');
        return [{ effect: 'removeCounters', from: on, counter, count: 'all' }];
      },
    ),
    phrase`put[s] ${series(phrase`${counterList} on ${objects}`, 'and')}`.map(([parts], scope) =>
      parts.map(([piles, things]) => ({
        effect: 'putCounters',
        player: scope.actor,
        on: acting(things, scope, 'permanent'),
        counters: piles,
      })),
    ),
    phrase`distribute[s] ${count} ${counterKind} counters among ${target}`.map(
      ([total, counter, things], scope) => {
        const counters = [{ counter, count: dividedAmong(things, total, scope) }];
        return [
          {
            effect: 'putCounters',
            player: scope.actor,
            on: acting(things, scope, 'permanent'),
            counters,
          },
        ];
      },
    ),
    // CR 122.8.
    phrase`put[s] ${oneOf(
      objectPossessor,
      literal('those').map((_, scope) => it(scope)),
    )} ${counters} on ${patients}`.map(([from, counter, things], scope) => {
      scope.require(
        scope.kind === 'triggered' || scope.leaves,
        'counters are put like this only once their bearer has left',
      );
      return [
        {
          effect: 'copyCounters',
          from: from.selector,
          on: acting(things, scope, 'permanent'),
          ...(counter && { counter }),
        },
      ];
    }),
    phrase`double[s] the number of ${oneOf(counters, literal('each kind of counter').means(undefined))} on ${objects}`.map(
      ([counter, things], scope) => [
        {
          effect: 'copyCounters',
          from: acting(things, scope, 'permanent'),
          ...(counter && { counter }),
        },
      ],
    ),
    phrase`put[s] another counter of a kind that ${objects} has on it`.map(([things], scope) => {
      scope.require(
        scope.actor === YOU && !things.plural,
        'only the controller of this chooses counters',
      );
      return [{ effect: 'copyCounters', from: acting(things, scope, 'permanent'), single: true }];
    }),
    literal('double the number of each kind of counter you have').means([
      { effect: 'copyCounters', from: YOU },
    ]),
    phrase`put[s] up to ${numeral} ${counterKind} counters on ${objects}`.map(
      ([most, counter, things], scope) => {
        scope.require(!things.plural, 'each could be chosen separately');
        const [picking, many] = pickingNumber(0, most, scope, 'numbered');
        return [
          picking,
          {
            effect: 'putCounters',
            player: scope.actor,
            on: acting(things, scope, 'permanent'),
            counters: [{ counter, count: many }],
          },
        ];
      },
    ),
    phrase`put[s] ${optional(literal('your choice of'))} ${oneOf(
      series(counterList, 'or'),
      phrase`a ${series(counterKind, 'or')} counter`.map(([kinds]) =>
        kinds.map((counter): Counters[] => [{ counter, count: 1 }]),
      ),
    )} on ${objects}`.map(([isOneChoice, options, things], scope) => {
      scope.require(isOneChoice ?? !things.plural, 'each could be chosen separately');
      const on = acting(things, scope, 'permanent');
      return [
        {
          effect: 'oneOf',
          player: scope.actor,
          options: options.map((piles) => [
            { effect: 'putCounters', player: scope.actor, on, counters: piles },
          ]),
        },
      ];
    }),
    phrase`move[s] ${oneOf<[EffectOf<'removeCounters'>['count'], string | undefined]>(literal('a counter').means([1, undefined]), phrase`${words({ all: 'all', 'any number of': 'any' })} ${counters}`)} from ${firstOperand(objects)} onto ${objects}`.map(
      ([[many, counter], from, onto], scope) => {
        scope.operand = undefined;
        scope.require(
          !onto.plural && (!from.plural || many !== 1),
          'a counter moves from one thing to one thing',
        );
        scope.require(scope.actor === YOU, 'only the controller of this chooses counters');
        return [
          {
            effect: 'removeCounters',
            from: acting(from, scope, 'permanent'),
            ...(counter && { counter }),
            count: many,
            onto: acting(onto, scope, 'permanent'),
          },
        ];
      },
    ),
    // CR 122.5: a counter moves only if it can both leave and arrive.
    phrase`move[s] ${count} ${counterKind} counter|counters from ${firstOperand(objects)} onto ${objects}`.map(
      ([many, counter, from, onto], scope) => {
        scope.operand = undefined;
        scope.require(!from.plural && !onto.plural, 'a counter moves from one thing to one thing');
        const [as, on] = [scope.newRef(), acting(onto, scope, 'permanent')];
        const removal: Effect = {
          effect: 'removeCounters',
          from: acting(from, scope, 'permanent'),
          counter,
          count: many,
          as,
        };
        const putting: Effect = {
          effect: 'putCounters',
          player: scope.actor,
          on,
          counters: [{ counter, count: { measure: 'bound', ref: as } }],
        };
        return [when(exists(all([inZone('battlefield'), is(on)])), [removal, putting])];
      },
    ),
  ),
);

export const MOST_REPEATS = 20;

export const counterVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    putting,
    removing,
    otherWays,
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
      if (often === 1)
        return [
          { effect: 'proliferate', player: scope.actor, as: scope.counted('given counters') },
        ];
      return Array.from({ length: often }, () => ({ effect: 'proliferate', player: scope.actor }));
    }),
  ),
);

function wasDugIntoExile({ selector }: Things, { effects }: Scope): boolean {
  const last = effects.at(-1);
  return last?.effect === 'dig' && last.verb === 'exile' && isSame(selector, bound(last.found!));
}

function isInExile({ selector }: Things, scope: Scope): boolean {
  const target = scope.targets.find(({ ref }) => isSame(selector, bound(ref)));
  return target?.filter.some((test) => isSame(test, inZone('exile'))) === true;
}
