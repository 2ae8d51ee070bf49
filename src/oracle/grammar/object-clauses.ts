/** What an object does: deals damage, fights, explores. */

import type { Token } from '../../model/definition/effects.ts';
import type { Amount, Effect, EffectOf, Selector } from '../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  cardsIn,
  chosenFrom,
  comparing,
  controllerOf,
  did,
  exists,
  inZone,
  not,
  ofType,
  plusCounters,
  statistic,
  topOf,
  when,
  YOU,
} from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import {
  listOf,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  words,
  type Phrase,
} from '../parser/phrase.ts';
import { isSame, type Scope, type Things } from '../parser/scope.ts';
import { lasting } from './clauses.ts';
import { condition } from './conditions.ts';
import { duration } from './continuous/durations.ts';
import { predicates } from './continuous/index.ts';
import { agreeWith, player, possessor, they } from './nouns/players.ts';
import { creatureToken, forEachOf, reported } from './verbs/action-effects.ts';

import { aside, count, equalTo, forEach, rounding, times } from './amounts.ts';
import { manner } from './continuous/replacements.ts';
import { numeral, stat } from './lexicon.ts';
import { acting, firstOperand, group, objects, recipients, self } from './nouns/objects.ts';
import { target } from './nouns/targets.ts';
import { repeats } from './verbs/keyword-actions.ts';
import { everyOne, singular } from './nouns/descriptions.ts';
import { pronoun } from './nouns/pronouns.ts';

type Part = EffectOf<'damage'>['parts'][number];

const victims: Phrase<Selector> = rule(() =>
  oneOf<Things>(
    literal('them').map((_, scope) => {
      // "A player has this deal damage to them".
      scope.require(scope.actor.select !== 'you', 'nobody is "them"');
      return { selector: scope.actor, nouns: ['player'], plural: false };
    }),
    recipients,
    literal('them').map((_, scope) => they('them', scope)),
    phrase`${player} or a|an ${singular}`.map(([who, described], scope) => {
      scope.require(!who.plural && who.selector.select !== 'you', 'this must be one other player');
      const either: Selector = { select: 'union', of: [who.selector, everyOne(described, scope)] };
      return { selector: chosenFrom(either, YOU), nouns: ['permanent', 'player'], plural: false };
    }),
  ).map((things, scope) => {
    const to = acting(things, scope, 'permanent', 'player');
    if (things.selector.select === 'all' && things.nouns[0] !== 'player') scope.mention(things);
    return to;
  }),
);

/** CR 601.2d: the latest target takes shares of the total. Yields each one's share. */
export function dividedAmong(things: Things, total: Amount, scope: Scope, upTo = false): Amount {
  const last = scope.targets.at(-1);
  scope.require(
    last && isSame(things.selector, bound(last.ref)),
    'only what is divided among targets is implemented',
  );
  const shares = scope.newRef();
  scope.targets = scope.targets.with(-1, {
    ...last!,
    divide: { total, shares, ...(upTo && { upTo }) },
  });
  return { measure: 'share', ref: shares };
}

const damageParts: Phrase<Part[]> = rule(() => {
  const size = oneOf(phrase`${count} damage`, phrase`damage ${equalTo}`).map(([many]) => many);
  const provisional = phrase`${count} damage to ${victims} if ${condition}`.map(
    ([then, to, holds]): Part => ({
      amount: { measure: 'if', condition: holds, then, otherwise: 0 },
      to,
    }),
  );
  const parts = listOf(
    oneOf<Part>(
      phrase`${count} damage to ${victims} ${optional(forEach)}`.map(([base, to, each], scope) => ({
        amount: each === undefined ? base : times(base, each, scope),
        to,
      })),
      phrase`damage ${equalTo} to ${victims}`.map(([amount, to]) => ({ amount, to })),
      phrase`damage to ${victims} ${equalTo}`.map(([to, amount]: [Selector, Amount]) => ({
        amount,
        to,
      })),
      phrase`${size} divided evenly ${rounding}, among ${oneOf(target, group)}`.map(
        ([total, up, things], scope) => ({
          amount: {
            measure: 'quotient',
            of: total,
            by: { measure: 'count', of: things.selector },
            ...up,
          },
          to: acting(things, scope, 'permanent', 'player'),
        }),
      ),
      phrase`${size} divided as you choose among ${target}`.map(([total, things], scope) => ({
        amount: dividedAmong(things, total, scope),
        to: acting(things, scope, 'permanent', 'player'),
      })),
    ),
    'and',
  );
  return oneOf(parts, series(provisional, 'and'));
});

const oneObject: Phrase<Things> = rule(() =>
  objects.map((things, scope) => {
    scope.require(!things.plural, 'only one object can do this');
    agreeWith({ ...things, each: true }, scope);
    return things;
  }),
);

/** After several sources, "its power" and "their power" are each one's own. */
const eachObject: Phrase<Things> = rule(() =>
  phrase`${objects} ${optional(literal('each'))}`.map(([things, each], scope) => {
    scope.require(things.plural && (each ?? things.each), 'they must do this one by one');
    agreeWith(things, scope);
    scope.mention({ selector: CANDIDATE, nouns: things.nouns, plural: false });
    return things;
  }),
);

function dealing(source: Things, parts: Part[], scope: Scope): Effect & { effect: 'damage' } {
  const [as, dealt, excess] = [
    scope.counted('damaged'),
    scope.counted('dealt'),
    scope.counted('excess'),
  ];
  // "That much" is now this damage.
  scope.amount =
    parts.length === 1 &&
    !contains(parts, ({ measure, select }) => measure === 'share' || select === 'candidate')
      ? parts[0]!.amount
      : undefined;
  return { effect: 'damage', source: acting(source, scope), parts, as, dealt, excess };
}

/** CR 701.44a. */
function explore(what: Selector, scope: Scope): Effect[] {
  const player = controllerOf(what);
  const ref = scope.newRef();
  const discard: Effect = {
    effect: 'may',
    player,
    effects: [{ effect: 'move', what: bound(ref), to: 'graveyard' }],
  };
  const isLand = exists(among(bound(ref), [ofType('land')]));
  const effects: Effect[] = [
    { effect: 'reveal', what: topOf(player), as: ref },
    when(
      isLand,
      [{ effect: 'move', what: bound(ref), to: 'hand' }, reported('explore land', player, what)],
      [
        plusCounters(what, 1, player),
        discard,
        when(did(ref), [reported('explore nonland', player, what)]),
      ],
    ),
    reported('explore', player, what),
  ];
  return [{ effect: 'keywordAction', action: 'explore', subject: what, effects }];
}

/** CR 701.50a, 701.50d. */
function connive(what: Selector, count: Amount, scope: Scope): Effect[] {
  const player = controllerOf(what);
  const ref = scope.counted('discarded');
  return [
    { effect: 'draw', player, count },
    { effect: 'discard', what: chosenFrom(cardsIn('hand', player), player, count), as: ref },
    plusCounters(what, { measure: 'count', of: among(bound(ref), [not(ofType('land'))]) }, player),
    reported('connive', player, what),
  ];
}

/** CR 701.50b: a creature that convoked a spell has done so, though it has left the battlefield since. */
function withDeparted(creatures: Selector): Selector {
  const isOfConvoke = isSame(
    creatures,
    all([inZone('battlefield'), ofType('creature'), { test: 'convoked' }]),
  );
  return isOfConvoke ? { select: 'past', event: { on: 'tap', subject: creatures } } : creatures;
}

/** CR 701.63. */
function endure(what: Selector, size: Amount): Effect[] {
  const player = controllerOf(what);
  const token: Token =
    typeof size === 'number'
      ? { face: creatureToken(['Spirit'], ['white'], size) }
      : {
          face: creatureToken(['Spirit'], ['white'], 0),
          except: [{ change: 'base', power: size, toughness: size }],
        };
  const choice: Effect = {
    effect: 'oneOf',
    player,
    options: [
      [plusCounters(what, size, player)],
      [{ effect: 'createTokens', player, count: 1, token }],
    ],
  };
  return typeof size === 'number' ? [choice] : [when(comparing(size, '>=', 1), [choice])];
}

type Deed = (things: Things, scope: Scope) => Effect[];

const deed: Phrase<Deed> = rule(() =>
  oneOf<Deed>(
    phrase`also? deal[s] ${damageParts}`.map(([parts]) => (source, scope) => [
      dealing(source, parts, scope),
    ]),
    phrase`deal[s] damage ${equalTo} divided as its controller chooses among any number of ${pronoun}`.map(
      ([total, takers]) =>
        (source, scope) => {
          const ref = scope.newRef();
          const to = acting(takers, scope, 'permanent');
          return [
            {
              effect: 'apportion',
              player: controllerOf(source.selector),
              total,
              among: to,
              as: ref,
            },
            dealing(source, [{ amount: { measure: 'share', ref }, to }], scope),
          ];
        },
    ),
    phrase`fight[s] ${objects}`.map(([other]) => (one, scope) => {
      scope.require(!other.plural, 'only one object can be fought');
      scope.require(!isSame(one.selector, other.selector), 'it is unclear what it fights');
      return [
        {
          effect: 'fight',
          first: acting(one, scope, 'permanent'),
          second: acting(other, scope, 'permanent'),
        },
      ];
    }),
    literal('explore[s] again?').means<Deed>((things, scope) =>
      explore(acting(things, scope, 'permanent'), scope),
    ),
    phrase`explore[s] ${repeats}`.map(([often]) => (things, scope) => [
      {
        effect: 'severalTimes',
        count: often,
        effects: explore(acting(things, scope, 'permanent'), scope),
      },
    ]),
    phrase`connive[s] ${optional(numeral)}`.map(
      ([many = 1]) =>
        (things, scope) =>
          connive(acting(things, scope, 'permanent'), many, scope),
    ),
    phrase`endure[s] ${numeral}`.map(
      ([size]) =>
        (things, scope) =>
          endure(acting(things, scope, 'permanent'), size),
    ),
    phrase`become[s] ${words({ prepared: 'prepared', saddled: 'saddled', 'saddled until end of turn': 'saddled' })}`.map(
      ([mark]) =>
        (things, scope) => [{ effect: 'mark', what: acting(things, scope, 'permanent'), mark }],
    ),
    literal('become[s] unprepared').means<Deed>((things, scope) => [
      { effect: 'mark', what: acting(things, scope, 'permanent'), mark: 'prepared', remove: true },
    ]),
  ),
);

/** CR 502.3: "doesn't untap during its controller's next untap step". */
const frozen: Phrase<Effect[]> = rule(() => {
  const whose = oneOf<Selector | undefined>(
    literal("its|their controller|controllers 's").means(undefined),
    possessor,
  );
  return phrase`${objects} doesn't|don't untap during ${whose} next untap step|steps`.map(
    ([things, player], scope) => {
      const freeze = (what: Selector, untapOf: Selector): Effect[] => [
        {
          effect: 'apply',
          statics: [{ static: 'rule', what, rule: 'doesNotUntap' }],
          until: { untapOf },
        },
      ];
      const isOpenGroup =
        player !== undefined && things.selector.select === 'all' && !things.restated;
      return isOpenGroup
        ? freeze(things.selector, player)
        : forEachOf(things, scope, (one) => freeze(one, player ?? controllerOf(one)));
    },
  );
});

export const objectClause: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`${firstOperand(oneObject)} ${many(deed, literal(', then'))}`.map(
      ([things, deeds], scope) => deeds.flatMap((one) => one(things, scope)),
    ),
    phrase`${eachObject} deal[s] ${oneOf(
      damageParts,
      phrase`damage equal to their ${stat} to ${victims}`.map(([name, to]): Part[] => [
        { amount: statistic(name, CANDIDATE), to },
      ]),
    )}`.map(([sources, parts], scope) => {
      scope.mentions = scope.mentions.filter(({ selector }) => selector !== CANDIDATE);

      return [{ ...dealing(sources, parts, scope), perSource: true }];
    }),
    phrase`${eachObject} ${words({ 'explore[s]': true, 'connive[s]': false })}`.map(
      ([things, explores], scope) => {
        scope.mentions = scope.mentions.filter(({ selector }) => selector !== CANDIDATE);
        const ref = scope.newRef();
        const effects = explores ? explore(bound(ref), scope) : connive(bound(ref), 1, scope);
        return [
          {
            effect: 'forEach',
            of: withDeparted(acting(things, scope, 'permanent')),
            ref,
            effects,
            ordered: true,
          },
        ];
      },
    ),
    phrase`${firstOperand(oneObject)} ${predicates} ${duration} and ${deed}`.map(
      ([things, said, until, act], scope) => [
        ...lasting(said(things, scope), until, scope),
        ...act(things, scope),
      ],
    ),
    phrase`${objects} fight each other`.map(([pair], scope) => {
      const { selector } = pair;
      const isPair =
        selector.select === 'union'
          ? selector.of.length === 2
          : scope.targets.find(({ ref }) => isSame(selector, bound(ref)))?.max === 2;
      scope.require(isPair, 'just two creatures can fight each other');
      return [{ effect: 'fight', first: acting(pair, scope, 'permanent') }];
    }),
    phrase`${objects} phase|phases out`.map(([things], scope) => [
      { effect: 'phaseOut', what: acting(things, scope, 'permanent') },
    ]),
    // CR 610.4.
    phrase`${objects} phase|phases out until ${aside(self)} leaves the battlefield`.map(
      ([things], scope) => [
        {
          effect: 'phaseOut',
          what: acting(things, scope, 'permanent'),
          untilSourceLeaves: true,
          as: scope.counted('phased out'),
        },
      ],
    ),
    phrase`${objects} is|are|'s no longer suspected`.map(([things], scope) => [
      { effect: 'mark', what: acting(things, scope, 'permanent'), mark: 'suspected', remove: true },
    ]),
    frozen,
    phrase`${oneOf<unknown>(literal('it'), self)} enters ${manner}`.map(([, effect], scope) => {
      scope.require(scope.kind === 'entering', 'nothing is entering');
      return [effect];
    }),
  ).map((effects, scope) => {
    scope.operand = undefined;
    return effects;
  }),
);
