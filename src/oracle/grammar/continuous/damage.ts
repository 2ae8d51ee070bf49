/** CR 614, 615: effects that change or prevent damage. */
import { contains } from '../../../model/definition/walk.ts';
import { pronoun } from '../nouns/pronouns.ts';
import { replacing } from './replacements.ts';
import type { EventPattern, Replacement, Selector } from '../../../model/definition/index.ts';
import type { Amount } from '../../../model/definition/references.ts';
import {
  YOU,
  all,
  among,
  bound,
  chosenFrom,
  inZone,
  not,
  status,
} from '../../../model/definition/shorthand.ts';
import {
  literal,
  many,
  oneOf,
  optional,
  phrase,
  rule,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import { isSame, type Things } from '../../parser/scope.ts';
import { amount, equalTo } from '../amounts.ts';
import { condition } from '../conditions.ts';
import { role } from '../events/roles.ts';
import { numeral, number } from '../lexicon.ts';
import { filterOf, singular } from '../nouns/descriptions.ts';
import { self, objects, recipients } from '../nouns/objects.ts';
import { player } from '../nouns/players.ts';
import { target } from '../nouns/targets.ts';
import { duration } from './durations.ts';
import { preventedAmount } from './prevention-riders.ts';
import type { Continuous } from './replacements.ts';
import { inPlace } from './substitutions.ts';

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

/** CR 609.7b: "an unblocked creature of your choice" must still be one when it deals damage. */
const chosenPermanent: Phrase<Things> = rule(() =>
  phrase`a|an ${singular}`.map(([{ picking, ...described }], scope) => {
    const { nouns } = described;
    scope.require(
      nouns[0] === 'permanent' && isSame(picking, { by: YOU }),
      'this is not a permanent of your choice',
    );
    const [filter, as] = [filterOf(described, scope), scope.newRef()];
    scope.preludes = [
      ...scope.preludes,
      { effect: 'pick', what: chosenFrom(all(filter), YOU), as },
    ];
    return { selector: among(bound(as), filter), nouns, plural: false };
  }),
);

export const damage: Phrase<Continuous> = rule(() => {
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
    phrase`the next time ${oneOf(chosenSource, chosenPermanent, target, self, pronoun)} would deal ${kind} damage ${optional(phrase`to ${recipients}`)} this turn, ${result}`.map(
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
          more
            ? ({
                ...instead,
                as: more[0],
                ...(contains(more[1], ({ ref }) => ref === more[0]) && { threatened: true }),
                then: more[1],
              } as Replacement)
            : instead,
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
