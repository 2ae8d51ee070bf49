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
import {
  all,
  bound,
  chosenFrom,
  exists,
  inZone,
  not,
  ofSubtype,
  ofType,
  OPPONENTS,
  ownerOf,
  PLAYERS,
  SELF,
  YOU,
} from '../../../model/definition/shorthand.ts';
import {
  here,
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
import { isSame, type Mention } from '../../parser/scope.ts';
import { equalTo, forEach, times } from '../amounts.ts';
import type { Happening } from '../events/objects.ts';
import { DIES, intoGraveyard } from '../events/objects.ts';
import { refer, role } from '../events/roles.ts';
import { granted } from '../keywords/index.ts';
import { acting, attached, implying, indefinite, self } from '../nouns/objects.ts';

import { cardType, counterKind, number, subtype } from '../lexicon.ts';
import { pronoun } from '../nouns/pronouns.ts';
import { block } from '../sentences.ts';
import { counterList, withCounters } from '../verbs/counters.ts';
import { anyToken, exceptions } from '../verbs/tokens.ts';
import { damage } from './damage.ts';
import { duration } from './durations.ts';
import { counterLimit, healing } from './limits.ts';
import { moreTokens } from './more-tokens.ts';
import { redirection } from './redirections.ts';
import { replacedAction } from './replaced-actions.ts';
import { inPlace, preventionWithSequel, substitution } from './substitutions.ts';
import { identity } from './changes.ts';
import { preventionForEach } from './prevention-for-each.ts';

/** Continuous effects, with a duration if their own words give one. */
export interface Continuous {
  readonly statics: Static[];
  readonly until?: Duration | undefined;
}

export function replacing(event: EventPattern, instead: Replacement, until?: Duration): Continuous {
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
      'under the control of an opponent of your choice': {
        effect: 'enter',
        controller: chosenFrom(OPPONENTS, YOU),
      },
    }),
    counters.map((piles) => ({ effect: 'enter', counters: piles })),
    phrase`${counters} and with ${granted}`.map(([piles, abilities]) => ({
      effect: 'enter',
      counters: piles,
      becomes: [{ change: 'gain', abilities }],
    })),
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
    phrase`as a copy of ${attached}`.map(([{ selector }]) => ({
      effect: 'enter',
      copyOf: selector,
    })),
    phrase`tapped ${counters}`.map(([piles]) => ({
      effect: 'enter',
      tapped: true,
      counters: piles,
    })),
    phrase`with a number of additional? ${counterKind} counters on it|him|her ${equalTo}`.map(
      ([counter, count]) => ({ effect: 'enter', counters: [{ counter, count }] }),
    ),
    phrase`with a number of additional ${counterKind} counters on it ${equalTo} and as ${identity}`.map(
      ([counter, count, becomes]) => ({ effect: 'enter', counters: [{ counter, count }], becomes }),
    ),
    phrase`${optional(literal('tapped'))} as a copy of ${indefinite} ${optional(literal('until end of turn'))} ${exceptions}`.map(
      ([tapped, things, isPassing, except], scope) => ({
        effect: 'enter',
        ...(isPassing ? { thisTurn: true } : {}),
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
    phrase`reveal ${pronoun} and put it on the bottom of its owner 's library`.map(
      ([{ selector }]) => ({
        replace: 'zone',
        to: 'library',
        position: 'bottom',
        then: [{ effect: 'reveal', what: selector }],
      }),
    ),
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
    // CR 603.12.
    phrase`${elsewhere} instead, and when you do, ${block}`.map(([instead, effects], scope) => {
      scope.require(instead.replace === 'zone' && !instead.then, 'nothing more can be done here');
      return [{ ...instead, then: [{ effect: 'reflexive', effects }] } as Replacement];
    }),
    phrase`instead ${elsewhere} and ${inPlace}`.map(([instead, then], scope) => {
      scope.require(instead.replace === 'zone' && !instead.then, 'nothing more can be done here');
      return [{ ...instead, then } as Replacement];
    }),
  );
  // What follows may speak of the object, as it last existed.
  const threat = phrase`${role} would ${fate}`.map(([subject, happen], scope) => {
    const outer = scope.bindings;
    scope.bindings = {};
    const event = happen({ ...subject, open: false }, scope);
    if (subject.open) refer(subject, 'subject', scope);
    const bind = scope.bindings;
    scope.bindings = outer;
    return { event, bind };
  });
  const mark = here((scope) => scope.mentions);
  return phrase`if ${mark} ${threat} ${optional(duration)}, ${outcome}`.map(
    ([mentions, { event, bind }, until, [instead]], scope) => {
      const isAboutIt = (one: Mention): boolean => isSame(one.selector, bound(bind.subject ?? -1));
      scope.mentions = scope.mentions.filter((one) => mentions.includes(one) || !isAboutIt(one));
      return { statics: [{ static: 'replace', event, bind, with: instead }], until };
    },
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
  const everyKind = literal('of each of those kinds of counters').means(undefined);
  return oneOf<Continuous>(
    phrase`if one or more ${counters} would be put on ${role}, ${adjustment(counters)} are put on ${oneOf(literal('it'), literal('that creature|permanent'))} instead`.map(
      ([counter, bearer, [instead, same]], scope) => {
        scope.require(same === counter, 'the kinds of counter differ');
        return replacing({ on: 'putCounters', subject: bearer.selector, counter }, instead);
      },
    ),
    phrase`if one or more counters would be put on ${role}, ${adjustment(everyKind)} are put on ${oneOf(literal('it'), literal('that permanent'))} instead`.map(
      ([{ selector }, [instead]]) => replacing({ on: 'putCounters', subject: selector }, instead),
    ),
    phrase`if you would put one or more ${optional(counterKind)} counters on ${role}, put ${adjustment(oneOf(counters, everyKind))} on ${oneOf(literal('it'), literal('that creature|permanent'))} instead`.map(
      ([counter, { selector }, [instead, same]], scope) => {
        scope.require(same === counter, 'the kinds of counter differ');
        return replacing(
          { on: 'putCounters', player: YOU, subject: selector, ...(counter && { counter }) },
          instead,
        );
      },
    ),
    phrase`if one or more ${cardType} tokens would be created under your control, ${oneOf(
      literal('twice').means(2),
      phrase`${number} times`.map(([often]) => often),
    )} that many of those tokens are created instead`.map(([{ word }, factor]) =>
      replacing(
        { on: 'createTokens', player: YOU, subject: all([ofType(word)]) },
        { replace: 'amount', times: factor, plus: 0 },
      ),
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
    phrase`if you would get one or more {e}, you get ${adjustment(literal('{e}').means(undefined))} instead`.map(
      ([[instead]]) => replacing({ on: 'putCounters', subject: YOU, counter: 'energy' }, instead),
    ),
    phrase`if you would get one or more counters, you get ${adjustment(everyKind)} instead`.map(
      ([[instead]]) => replacing({ on: 'putCounters', subject: YOU }, instead),
    ),
    phrase`if you would gain life, you gain ${adjustment(life)} instead`.map(([[instead]]) =>
      replacing({ on: 'gainLife', player: YOU }, instead),
    ),
  );
});

const tokens: Phrase<Continuous> = rule(() => {
  const occasion = oneOf<Partial<EventPattern>>(
    phrase`if you would create one or more ${optional(cardType)} tokens`.map(([type]) =>
      type ? { subject: all([ofType(type.word)]) } : {},
    ),

    phrase`if you would create one or more ${subtype} tokens`.map(([{ word }]) => ({
      subject: all([ofSubtype(word)]),
    })),
    literal('the first time you would create one or more tokens each turn').means({ nth: 1 }),
    literal('the first time you would create one or more tokens during each of your turns').means({
      nth: 1,
      while: { check: 'turn', of: YOU },
    }),
  );
  return phrase`${occasion}, ${optional(literal('you may'))} instead create that many ${anyToken} ${optional(phrase`or that many ${anyToken}`)}`.map(
    ([limit, may, made, other], scope) => {
      scope.require(
        !made.tapped && !other?.[0].tapped,
        'how they enter is up to the effect that makes them',
      );
      const event: EventPattern = { on: 'createTokens', player: YOU, ...limit };
      // CR 608.2d: with nothing to copy, there is no such option.
      const model = 'copyOf' in made.token ? made.token.copyOf : undefined;
      if (may && model?.select === 'choice')
        event.while = {
          check: 'all',
          of: [...(event.while ? [event.while] : []), exists(model.from)],
        };
      const instead = {
        replace: 'tokens',
        token: made.token,
        ...(other && { or: other[0].token }),
      } as const;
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
    replacedAction,
    preventionWithSequel,
    healing,
    counterLimit,
    preventionForEach,
    phrase`if a spell or ability an opponent controls causes you to discard ${self}, put it onto the battlefield instead of putting it into your graveyard`.means(
      replacing(
        { on: 'discard', subject: SELF, to: 'graveyard', causedBy: OPPONENTS },
        { replace: 'zone', to: 'battlefield' },
      ),
    ),
  ),
);
