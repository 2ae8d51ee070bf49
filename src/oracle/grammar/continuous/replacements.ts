/** CR 614, 615: "if ... would ..., instead", "prevent", and how permanents enter. */
import type {
  Duration,
  Effect,
  EventPattern,
  Replacement,
  Selector,
  Static,
} from '../../../model/definition/index.ts';
import { YOU } from '../../../model/definition/shorthand.ts';
import { literal, oneOf, optional, phrase, rule, words, type Phrase } from '../../parser/phrase.ts';

import { forEach, times } from '../amounts.ts';
import { DIES, intoGraveyard, role, type Happening } from '../events.ts';
import { counterKind, number } from '../lexicon.ts';
import { acting, indefinite, objects, recipients } from '../nouns/objects.ts';
import { counterList } from '../verbs/counters.ts';
import { copyToken, exceptions } from '../verbs/tokens.ts';
import { duration } from './durations.ts';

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

/** CR 614.1c, 614.1d: what follows "enters". */
export const manner: Phrase<Effect> = rule(() => {
  const counters = phrase`with ${counterList} on it|them ${optional(forEach)}`.map(
    ([piles, each], scope) =>
      piles.map((pile) =>
        each === undefined ? pile : { ...pile, count: times(pile.count, each, scope) },
      ),
  );
  return phrase`${optional(literal('the battlefield'))} ${oneOf<Effect>(
    words<Effect>({
      tapped: { effect: 'enter', tapped: true },
      untapped: { effect: 'enter', tapped: false },
    }),
    counters.map((piles) => ({ effect: 'enter', counters: piles })),
    phrase`tapped ${counters}`.map(([piles]) => ({
      effect: 'enter',
      tapped: true,
      counters: piles,
    })),
    phrase`as a copy of ${indefinite} ${exceptions}`.map(([things, except], scope) => ({
      effect: 'enter',
      copyOf: acting(things, scope, 'permanent'),
      ...except,
    })),
  )}`.map(([, effect]) => effect);
});

const exiling: Phrase<Continuous> = rule(() => {
  const fate = oneOf<Happening>(
    literal('die').means<Happening>(({ selector }) => ({ ...DIES, subject: selector })),
    phrase`be ${intoGraveyard}`.map(([put]) => put),
  );
  return phrase`if ${role} would ${fate} ${optional(duration)}, exile it instead`.map(
    ([subject, event, until], scope) =>
      replacing(event(subject, scope), { replace: 'zone', to: 'exile' }, until),
  );
});

const scaling: Phrase<Continuous> = rule(() => {
  const adjustment = (
    noun: Phrase<string | undefined>,
  ): Phrase<[Replacement, string | undefined]> =>
    oneOf<[Replacement, string | undefined]>(
      phrase`twice that many|much ${noun}`.map(([kind]) => [
        { replace: 'amount', times: 2, plus: 0 },
        kind,
      ]),
      phrase`that many|much ${noun} ${words({ plus: 1, minus: -1 })} ${number}`.map(
        ([kind, sign, size]) => [{ replace: 'amount', times: 1, plus: sign * size }, kind],
      ),
    );
  const counters = phrase`${counterKind} counters`.map(([kind]) => kind);
  const life = literal('life').means(undefined);
  return oneOf<Continuous>(
    phrase`if one or more ${counters} would be put on ${role}, ${adjustment(counters)} are put on it instead`.map(
      ([counter, bearer, [instead, same]], scope) => {
        scope.require(same === counter, 'the kinds of counter differ');
        return replacing({ on: 'putCounters', subject: bearer.selector, counter }, instead);
      },
    ),
    phrase`if you would gain life, you gain ${adjustment(life)} instead`.map(([[instead]]) =>
      replacing({ on: 'gainLife', player: YOU }, instead),
    ),
  );
});

const damage: Phrase<Continuous> = rule(() => {
  const verb = words<Replacement>({
    prevent: { replace: 'prevent' },
    double: { replace: 'amount', times: 2, plus: 0 },
    triple: { replace: 'amount', times: 3, plus: 0 },
  });
  const kind = optional(words({ combat: { combat: true }, noncombat: { combat: false } }));
  const path = oneOf<Partial<EventPattern>>(
    phrase`would be dealt ${optional(phrase`to ${recipients}`)} ${optional(phrase`by ${objects}`)}`.map(
      ([to, by]) => ({
        ...(to && { subject: to[0].selector }),
        ...(by && { source: by[0].selector }),
      }),
    ),
    phrase`${objects} would deal`.map(([{ selector }]) => ({ source: selector })),
  );
  return phrase`${verb} all ${kind} damage that ${path}`.map(([instead, combat, roles]) =>
    replacing({ on: 'damage', ...roles, ...combat }, instead),
  );
});

const tokens: Phrase<Continuous> = rule(() => {
  const occasion = words<Partial<EventPattern>>({
    'if you would create one or more tokens': {},
    'the first time you would create one or more tokens each turn': { nth: 1 },
  });
  return phrase`${occasion}, ${optional(literal('you may'))} instead create that many ${copyToken}`.map(
    ([limit, may, made], scope) => {
      const copyOf =
        'copyOf' in made && !made.except ? made.copyOf : scope.reject('this copy has exceptions');
      const event: EventPattern = { on: 'createTokens', player: YOU, ...limit };
      const instead = { replace: 'tokens', copyOf } as const;
      return {
        statics: [{ static: 'replace', event, ...(may ? { optional: true } : {}), with: instead }],
      };
    },
  );
});

export const replacement: Phrase<Continuous> = rule(() => oneOf(exiling, scaling, damage, tokens));
