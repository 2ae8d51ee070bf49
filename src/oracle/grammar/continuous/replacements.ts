/** CR 614, 615: "if ... would ..., instead", "prevent", and how permanents enter. */
import type {
  Counters,
  Duration,
  Effect,
  EventPattern,
  Replacement,
  Selector,
  Static,
} from '../../../model/definition/index.ts';
import type { Amount } from '../../../model/definition/references.ts';
import {
  all,
  among,
  bound,
  chosenFrom,
  inZone,
  not,
  ofType,
  OPPONENTS,
  ownerOf,
  PLAYERS,
  SELF,
  status,
  YOU,
} from '../../../model/definition/shorthand.ts';
import {
  literal,
  many,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import { isSame, type Things } from '../../parser/scope.ts';
import { amount, equalTo } from '../amounts.ts';
import { condition } from '../conditions.ts';
import type { Happening } from '../events/objects.ts';
import { DIES, intoGraveyard } from '../events/objects.ts';
import { role } from '../events/roles.ts';
import { numeral } from '../lexicon.ts';
import { singular } from '../nouns/descriptions.ts';
import { implying, self } from '../nouns/objects.ts';

import { forEach, times } from '../amounts.ts';
import { cardType, counterKind, number } from '../lexicon.ts';
import { acting, indefinite, objects, recipients } from '../nouns/objects.ts';
import { player } from '../nouns/players.ts';
import { target } from '../nouns/targets.ts';
import { counterList, withCounters } from '../verbs/counters.ts';
import { anyToken, exceptions } from '../verbs/tokens.ts';
import { duration } from './durations.ts';
import { moreTokens } from './more-tokens.ts';
import { preventedAmount } from './prevention-riders.ts';
import { redirection } from './redirections.ts';
import { inPlace, substitution } from './substitutions.ts';

/** Continuous effects, with a duration if their own words give one. */
export interface Continuous {
  readonly statics: Static[];
  readonly until?: Duration | undefined;
}

function replacing(event: EventPattern, instead: Replacement, until?: Duration): Continuous {
  return { statics: [{ static: 'replace', event, with: instead }], until };
}

export function entering(subject: Selector, effects: Effect[]): Static {
  const event = { on: 'move', subject, to: 'battlefield' } as const;
  return { static: 'replace', event, with: { replace: 'entering', effects } };
}

const extraCounter: Phrase<Counters[]> = rule(() =>
  phrase`it enters with ${counterList} on it ${optional(phrase`if it 's a|an ${cardType}`)}`.map(
    ([piles, type]) => piles.map((pile) => ({ ...pile, ...(type && { ifType: type[0].word }) })),
  ),
);

/** CR 614.1c, 614.1d: what follows "enters". */
export const manner: Phrase<Effect> = rule(() => {
  const counters = phrase`with ${counterList} on it|them|him|her ${optional(forEach)}`.map(
    ([piles, each], scope) =>
      piles.map((pile) =>
        each === undefined ? pile : { ...pile, count: times(pile.count, each, scope) },
      ),
  );
  return phrase`${optional(literal('the battlefield'))} ${oneOf<Effect>(
    words<Effect>({
      tapped: { effect: 'enter', tapped: true },
      untapped: { effect: 'enter', tapped: false },
      prepared: { effect: 'enter', mark: 'prepared' },
    }),
    counters.map((piles) => ({ effect: 'enter', counters: piles })),
    phrase`with your choice of ${series(counterList, 'or')} on it`.map(([options]) => ({
      effect: 'oneOf',
      player: YOU,
      options: options.map((piles) => [{ effect: 'enter', counters: piles }]),
    })),
    // CR 707.9e, 707.9f.
    phrase`as a copy of ${indefinite}, except ${many(extraCounter, literal(',? and?'))} ${optional(literal(", and it isn't legendary"))}`.map(
      ([things, piles, isCommon], scope) => ({
        effect: 'enter',
        copyOf: acting(things, scope, 'permanent', 'card'),
        counters: piles.flat(),
        ...(isCommon ? { except: [{ change: 'removeTypes', supertypes: ['legendary'] }] } : {}),
      }),
    ),
    phrase`tapped ${counters}`.map(([piles]) => ({
      effect: 'enter',
      tapped: true,
      counters: piles,
    })),
    phrase`with a number of additional? ${counterKind} counters on it|him|her ${equalTo}`.map(
      ([counter, count]) => ({ effect: 'enter', counters: [{ counter, count }] }),
    ),
    phrase`${optional(literal('tapped'))} as a copy of ${indefinite} ${exceptions}`.map(
      ([tapped, things, except], scope) => ({
        effect: 'enter',
        ...(tapped ? { tapped: true } : {}),
        copyOf: acting(things, scope, 'permanent', 'card'),
        ...withOwnName(except),
      }),
    ),
  )}`.map(([, effect]) => effect);
});

/** CR 201.5b, 707.9a: in an ability that a copy gives itself, the name means whatever has the ability. */
function withOwnName<Exceptions>(exceptions: Exceptions): Exceptions {
  const rename = (_: string, value: unknown): unknown =>
    isSame<unknown>(value, { select: 'giver' }) ? SELF : value;
  return exceptions && (JSON.parse(JSON.stringify(exceptions), rename) as Exceptions);
}

const exiling: Phrase<Continuous> = rule(() => {
  const fate = oneOf<Happening>(
    literal('die').means<Happening>(({ selector }) => ({ ...DIES, subject: selector })),
    literal('leave the battlefield').means<Happening>(({ selector }) => ({
      on: 'move',
      subject: selector,
      from: 'battlefield',
    })),
    phrase`be ${intoGraveyard}`.map(([put]) => put),
    literal("enter the? battlefield? and it wasn't cast").means<Happening>((things) => ({
      on: 'move',
      subject: implying(things, [not({ test: 'cast' })]).selector,
      to: 'battlefield',
    })),
  );
  const elsewhere = oneOf<Replacement>(
    phrase`exile ${oneOf(literal('it'), literal('that card'))} ${optional(withCounters)}`.map(
      ([, counters]) => ({
        replace: 'zone',
        to: 'exile',
        ...(counters && { counters }),
      }),
    ),
    literal("return|put it to|into its owner 's hand").means({ replace: 'zone', to: 'hand' }),
    literal("put it on top of its owner 's library").means({ replace: 'zone', to: 'library' }),
    phrase`reveal ${self} and shuffle it into its owner 's library`.means({
      replace: 'zone',
      to: 'library',
      then: [
        { effect: 'reveal', what: SELF },
        { effect: 'shuffle', player: ownerOf(SELF) },
      ],
    }),
  );
  const outcome = oneOf<[Replacement, ...unknown[]]>(
    phrase`${elsewhere} instead ${optional(literal('of putting it anywhere else'))}`,
    phrase`instead ${elsewhere}`,
    phrase`instead ${elsewhere} and ${inPlace}`.map(([instead, then], scope) => {
      scope.require(instead.replace === 'zone' && !instead.then, 'nothing more can be done here');
      return [{ ...instead, then } as Replacement];
    }),
  );
  return phrase`if ${role} would ${fate} ${optional(duration)}, ${outcome}`.map(
    ([subject, event, until, [instead]], scope) => replacing(event(subject, scope), instead, until),
  );
});

const DOUBLE: Replacement = { replace: 'amount', times: 2, plus: 0 };

const scaling: Phrase<Continuous> = rule(() => {
  const adjustment = (
    noun: Phrase<string | undefined>,
  ): Phrase<[Replacement, string | undefined]> =>
    oneOf<[Replacement, string | undefined]>(
      phrase`twice that many|much ${noun}`.map(([kind]) => [
        { replace: 'amount', times: 2, plus: 0 },
        kind,
      ]),
      phrase`that many plus ${number} ${noun}`.map(([plus, kind]) => [
        { replace: 'amount', times: 1, plus },
        kind,
      ]),
      phrase`that many|much ${noun} ${words({ plus: 1, minus: -1 })} ${number}`.map(
        ([kind, sign, size]) => [{ replace: 'amount', times: 1, plus: sign * size }, kind],
      ),
    );
  const counters = phrase`${counterKind} counters`.map(([kind]) => kind);
  const life = literal('life').means(undefined);
  return oneOf<Continuous>(
    phrase`if one or more ${counters} would be put on ${role}, ${adjustment(counters)} are put on ${oneOf(literal('it'), literal('that creature|permanent'))} instead`.map(
      ([counter, bearer, [instead, same]], scope) => {
        scope.require(same === counter, 'the kinds of counter differ');
        return replacing({ on: 'putCounters', subject: bearer.selector, counter }, instead);
      },
    ),
    phrase`if an effect would put one or more counters on ${role}, it puts twice that many of those counters on that permanent instead`.map(
      ([bearer]) =>
        replacing({ on: 'putCounters', subject: bearer.selector, causedBy: PLAYERS }, DOUBLE),
    ),
    words<EventPattern>({
      'if an effect would create one or more tokens under your control , it creates twice that many of those tokens instead':
        { on: 'createTokens', player: YOU },
      'if one or more tokens would be created under your control , twice that many of those tokens are created instead':
        { on: 'createTokens', player: YOU },
      'if one or more tokens would be created , twice that many of those tokens are created instead':
        { on: 'createTokens' },
    }).map((event) => replacing(event, DOUBLE)),
    // CR 121.2a.
    phrase`if you would draw one or more cards, you draw ${adjustment(literal('cards').means(undefined))} instead`.map(
      ([[instead]]) => replacing({ on: 'draw', player: YOU, batch: true }, instead),
    ),
    literal(
      'if you would put one or more counters on a permanent or player , put twice that many of each of those kinds of counters on that permanent or player instead',
    ).means(
      replacing(
        {
          on: 'putCounters',
          player: YOU,
          subject: { select: 'union', of: [all([inZone('battlefield')]), PLAYERS] },
        },
        DOUBLE,
      ),
    ),
    phrase`if you would gain life, you gain ${adjustment(life)} instead`.map(([[instead]]) =>
      replacing({ on: 'gainLife', player: YOU }, instead),
    ),
  );
});

/** CR 609.7a, 609.7b: it is chosen as the effect begins, and must still be of that kind when it deals damage. */
export const chosenSource: Phrase<Things> = rule(() =>
  phrase`a|an ${singular}`.map(([{ picking, filter, nouns }], scope) => {
    scope.require(
      nouns[0] === 'source' && isSame(picking, { by: YOU }),
      'this is not a source of your choice',
    );
    const abilities = all([inZone('stack'), not(status('spell'))]);
    const of: Selector[] = [
      all([inZone('battlefield')]),
      all([inZone('stack'), status('spell')]),
      { select: 'source', of: abilities },
    ];
    const as = scope.newRef();
    scope.preludes = [
      ...scope.preludes,
      { effect: 'pick', what: chosenFrom(among({ select: 'union', of }, filter), YOU), as },
    ];
    scope.mention({ selector: bound(as), nouns, plural: false, aside: true });
    return { selector: among(bound(as), filter), nouns, plural: false };
  }),
);

const damage: Phrase<Continuous> = rule(() => {
  const verb = words<Replacement>({
    prevent: { replace: 'prevent' },
    double: { replace: 'amount', times: 2, plus: 0 },
    triple: { replace: 'amount', times: 3, plus: 0 },
  });
  const kind = optional(words({ combat: { combat: true }, noncombat: { combat: false } }));
  const path = oneOf<Partial<EventPattern>>(
    phrase`would be dealt ${optional(phrase`to ${recipients}`)} ${optional(phrase`by ${objects}`)}`.map(
      ([to, by], scope) => {
        scope.require(
          !to?.[0].restated && !by?.[0].restated,
          'the group would have to be fixed first',
        );
        return {
          ...(to && { subject: to[0].selector }),
          ...(by && { source: by[0].selector }),
        };
      },
    ),
    phrase`${oneOf(objects, chosenSource)} would deal ${optional(phrase`to ${recipients}`)}`.map(
      ([{ selector }, to]) => ({ source: selector, ...(to && { subject: to[0].selector }) }),
    ),
    phrase`would be dealt to ${recipients} by ${chosenSource}`.map(([to, by]) => ({
      subject: to.selector,
      source: by.selector,
    })),
  );
  const victim = oneOf(
    literal('you').means(YOU),
    role.map(({ selector }) => selector),
    phrase`${player} or ${role}`.map((both): Selector => ({
      select: 'union',
      of: both.map(({ selector }) => selector),
    })),
  );
  const sameVictim = phrase`to that ${many(literal('permanent|player|creature'), literal('or'))}`;
  const result = oneOf<Replacement>(
    literal('prevent that damage').means({ replace: 'prevent' }),
    literal('prevent half that damage , rounded up').means({
      replace: 'prevent',
      allBut: 'lesserHalf',
    }),
    phrase`${oneOf(literal('it'), literal('that source'))} deals ${oneOf<Replacement>(
      words<Replacement>({
        'double that damage': { replace: 'amount', times: 2, plus: 0 },
        'twice that much damage': { replace: 'amount', times: 2, plus: 0 },
        'triple that damage': { replace: 'amount', times: 3, plus: 0 },
      }),
      phrase`that much damage plus ${oneOf<Amount>(
        numeral,
        phrase`an amount of damage ${equalTo}`.map(([more]) => more),
      )}`.map(([plus]) => ({
        replace: 'amount',
        times: 1,
        plus,
      })),
    )} ${optional(sameVictim)} instead`.map(([, instead]) => instead),
    literal('prevent half that damage , rounded down').means({
      replace: 'prevent',
      allBut: 'half',
    }),
    phrase`prevent all but ${number} of that damage`.map(([allBut]) => ({
      replace: 'prevent',
      allBut,
    })),
    phrase`prevent ${number} of that damage`.map(([amount]) => ({ replace: 'prevent', amount })),
  );
  return oneOf<Continuous>(
    // CR 615.8.
    phrase`the next time ${oneOf(chosenSource, target, self)} would deal ${kind} damage ${optional(phrase`to ${recipients}`)} this turn, ${result}`.map(
      ([dealer, combat, to, instead]) => ({
        statics: [
          {
            static: 'replace',
            event: {
              on: 'damage',
              source: dealer.selector,
              ...(to && { subject: to[0].selector }),
              ...combat,
            },
            once: true,
            with: instead,
          },
        ],
        until: 'endOfTurn',
      }),
    ),
    phrase`if ${role} would deal an amount of ${kind} damage less than ${amount} to ${victim}, that source deals damage ${equalTo} instead`.map(
      ([dealer, combat, limit, subject, atLeast], scope) => {
        scope.require(isSame(limit, atLeast), 'the amounts differ');
        return replacing(
          { on: 'damage', source: dealer.selector, subject, ...combat },
          { replace: 'amount', times: 1, plus: 0, atLeast },
        );
      },
    ),
    phrase`if ${kind} damage would be dealt to ${victim} ${optional(phrase`by ${role}`)} ${optional(phrase`while ${condition}`)}, ${result} ${optional(phrase`and ${preventedAmount} ${inPlace}`)}`.map(
      ([combat, subject, by, holds, instead, more], scope) => {
        scope.require(!more || instead.replace === 'prevent', 'nothing more can be done here');
        scope.require(
          !more || subject.select !== 'all',
          'it is unclear which of them this is about',
        );
        const event: EventPattern = {
          on: 'damage',
          subject,
          ...(by && { source: by[0].selector }),
          ...combat,
          ...(holds && { while: holds[0] }),
        };
        return replacing(
          event,
          more ? ({ ...instead, as: more[0], then: more[1] } as Replacement) : instead,
        );
      },
    ),
    // CR 615.12.
    phrase`${kind} damage ${optional(phrase`that would be dealt by ${objects}`)} can't be prevented`.map(
      ([combat, by]) => ({
        statics: [
          {
            static: 'unpreventable',
            ...((combat ?? by) && {
              cause: { on: 'damage', ...combat, ...(by && { source: by[0].selector }) },
            }),
          },
        ],
      }),
    ),
    phrase`${verb} all ${kind} damage that? ${path}`.map(([instead, combat, roles]) =>
      replacing({ on: 'damage', ...roles, ...combat }, instead),
    ),
    phrase`prevent all ${kind} damage that would be dealt to and dealt by ${objects} ${optional(duration)}`.map(
      ([combat, { selector, restated }, until], scope) => {
        scope.require(!restated, 'the group would have to be fixed first');
        const statics = [{ subject: selector }, { source: selector }].flatMap(
          (part) => replacing({ on: 'damage', ...part, ...combat }, { replace: 'prevent' }).statics,
        );
        return { statics, until };
      },
    ),
    phrase`prevent all ${kind} damage that would be dealt this turn by ${objects}`.map(
      ([combat, { selector, restated }], scope) => {
        scope.require(!restated, 'the group would have to be fixed first');
        return replacing(
          { on: 'damage', source: selector, ...combat },
          { replace: 'prevent' },
          'endOfTurn',
        );
      },
    ),
    phrase`if ${role} would deal ${kind} damage ${optional(duration)}, ${result}`.map(
      ([dealer, combat, until, instead]) =>
        replacing({ on: 'damage', source: dealer.selector, ...combat }, instead, until),
    ),
    // CR 615.7.
    phrase`prevent the next ${numeral} ${kind} damage that would be dealt to ${recipients}`.map(
      ([next, combat, to], scope) => {
        const isShield = scope.kind !== 'static' && !to.plural && next !== 0;
        scope.require(isShield, 'a shield is made once, for one thing');
        return replacing(
          { on: 'damage', subject: to.selector, ...combat },
          { replace: 'prevent', next },
        );
      },
    ),
    phrase`if ${role} would deal ${kind} damage to ${victim} ${optional(duration)}, ${result}`.map(
      ([dealer, combat, subject, until, instead]) =>
        replacing({ on: 'damage', source: dealer.selector, subject, ...combat }, instead, until),
    ),
  );
});

const tokens: Phrase<Continuous> = rule(() => {
  const occasion = oneOf<Partial<EventPattern>>(
    phrase`if you would create one or more ${optional(cardType)} tokens`.map(([type]) =>
      type ? { subject: all([ofType(type.word)]) } : {},
    ),
    phrase`if one or more ${cardType} tokens would be created under your control`.map(([type]) => ({
      subject: all([ofType(type.word)]),
    })),
    literal('the first time you would create one or more tokens each turn').means({ nth: 1 }),
  );
  return phrase`${occasion}, ${optional(literal('you may'))} instead create that many ${anyToken}`.map(
    ([limit, may, made], scope) => {
      scope.require(!made.tapped, 'how they enter is up to the effect that makes them');
      const event: EventPattern = { on: 'createTokens', player: YOU, ...limit };
      const instead = { replace: 'tokens', token: made.token } as const;
      return {
        statics: [{ static: 'replace', event, ...(may ? { optional: true } : {}), with: instead }],
      };
    },
  );
});

export const replacement: Phrase<Continuous> = rule(() =>
  oneOf(
    exiling,
    scaling,
    damage,
    redirection,
    tokens,
    moreTokens,
    substitution,
    phrase`if a spell or ability an opponent controls causes you to discard ${self}, put it onto the battlefield instead of putting it into your graveyard`.means(
      replacing(
        { on: 'discard', subject: SELF, to: 'graveyard', causedBy: OPPONENTS },
        { replace: 'zone', to: 'battlefield' },
      ),
    ),
  ),
);
