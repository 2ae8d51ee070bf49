/** CR 115: the word "target", and how many. */
import type { Amount, Filter, Target } from '../../../model/definition/index.ts';
import {
  bound,
  chosenFrom,
  controllerOf,
  inZone,
  is,
  not,
  ofType,
  OPPONENTS,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { literal, oneOf, optional, phrase, rule, type Phrase } from '../../parser/phrase.ts';
import { isSame } from '../../parser/scope.ts';
import type { Scope, Things } from '../../parser/scope.ts';
import { forEach } from '../amounts.ts';
import { number, numeral } from '../lexicon.ts';
import {
  anyOf,
  description,
  filterOf,
  narrowed,
  singular,
  type Description,
} from './descriptions.ts';
import { another, other, type Other } from './other.ts';
import { mentionController } from './players.ts';
import { complement } from './relatives.ts';

/** Without `max`, any number. */
export interface Range {
  readonly min: Amount;
  readonly max?: Amount;
}

export const ONE: Range = { min: 1, max: 1 };

export const range: Phrase<Range> = rule(() =>
  oneOf<Range>(
    numeral.map((count) => ({ min: count, max: count })),
    phrase`up to ${numeral}`.map(([max]) => ({ min: 0, max })),
    phrase`${number} or ${number}`.map(([min, max], scope) => {
      scope.require(max === min + 1, 'these numbers leave a gap');
      return { min, max };
    }),
    phrase`any number of`.map(() => ({ min: 0 })),
    literal('one , two , or three').means({ min: 1, max: 3 }),
    literal('one or more').means({ min: 1 }),
    phrase`up to that many`.map((_, scope) => ({
      min: 0,
      max: scope.amount ?? scope.reject('nothing earlier is "that many"'),
    })),
  ),
);

export function checkNumber(described: Description, count: Range, scope: Scope): void {
  scope.require(described.plural !== (count.max === 1), 'the noun does not fit the number');
}

export function hasPlace(filter: Filter): boolean {
  return filter.some(
    (test) =>
      ['zone', 'player', 'opponent'].includes(test.test) ||
      (test.test === 'any' && test.of.every(hasPlace)),
  );
}

export function declare(
  kind: Description,
  count: Range,
  differs: Other | undefined,
  scope: Scope,
): Things {
  const described = differs?.(kind, true) ?? kind;
  const { picking } = described;
  const budget = picking && 'budget' in picking ? picking.budget : undefined;
  // Before any target is chosen, only a player whom the trigger event names is known, or one who is picked for it.
  const named = bound(scope.bindings.player ?? -1);
  const chooser = [
    named,
    bound(scope.bindings.subject ?? -1),
    { select: 'activePlayer' } as const,
    chosenFrom(OPPONENTS, YOU),
  ].find((by) => isSame(picking, { by }));
  const isTheirs = count.max === 1 && chooser !== undefined;
  const isRandom =
    isSame(count, ONE) && isSame(picking, { random: true }) && scope.kind === 'triggered';
  scope.require(
    picking === undefined ||
      budget !== undefined ||
      isTheirs ||
      isRandom ||
      'differentNames' in picking,
    "targets are their controller's choice",
  );
  checkNumber(described, count, scope);
  const canTarget = ['spell', 'activated', 'triggered'].includes(scope.kind);
  scope.require(canTarget, 'only a spell, an activated ability or a triggered ability can target');
  const isPlaced = hasPlace(described.filter) && described.among === undefined;
  scope.require(isPlaced, 'the text does not say which zone the target is in');
  const hidden =
    contains(described.filter, (test) => test.status === 'outside') ||
    described.filter.some((test) => test.test === 'zone' && test.zone === 'hand');
  scope.require(!hidden, 'a card in a hand cannot be a target');
  const target: Target = { ref: scope.newRef(), filter: described.filter, ...count };
  if (isTheirs) target.chooser = chooser;
  if (isRandom) target.random = true;
  if (budget !== undefined) target.budget = budget.atMost;
  if (budget !== undefined && budget.stat !== 'manaValue') target.budgetStat = budget.stat;
  if (scope.mode !== undefined) target.mode = scope.mode;
  if (described.isInOneZone && count.max !== 1) target.group = 'sameController';
  if (described.group !== undefined) target.group = described.group;
  if (picking && 'differentNames' in picking) target.group = 'differentNames';
  scope.targets = [...scope.targets, target];
  const { nouns } = described;
  if (count.max === 1)
    mentionController(() => controllerOf(bound(target.ref)), described.filter, scope);
  return scope.mention({ selector: bound(target.ref), nouns, plural: count.max !== 1 });
}

/** CR 115.4. */
const ANY_TARGET: Description = {
  filter: anyOf([
    [{ test: 'player' }],
    [
      inZone('battlefield'),
      ...anyOf([[ofType('creature')], [ofType('planeswalker')], [ofType('battle')]]),
    ],
  ]),
  nouns: ['permanent', 'player', 'creature'],
  plural: undefined,
};

export const target: Phrase<Things> = rule(() => {
  const count = oneOf<[Range, Other | undefined]>(
    optional(another).map((differs) => [ONE, differs]),
    phrase`${range} ${optional(other)}`,
  );
  return oneOf(
    phrase`${count} target ${description}`.map(([[many, extra], described], scope) =>
      declare(described, many, extra, scope),
    ),
    // Each kind names its own zone.
    phrase`${count} target ${description} or|and/or ${description}`.map(
      ([[many, extra], ...kinds], scope) => {
        const zones = kinds.map(({ filter }) => filter.find((test) => test.test === 'zone')?.zone);
        const isApart =
          kinds[0].nouns[0] === 'card' && !zones.includes(undefined) && zones[0] !== zones[1];
        scope.require(
          isApart && kinds[0].plural === kinds[1].plural,
          '"or" does not agree with these nouns',
        );
        const filter = anyOf(kinds.map((kind) => filterOf(kind, scope)));
        return declare(
          { filter, nouns: kinds.flatMap(({ nouns }) => nouns), plural: kinds[0].plural },
          many,
          extra,
          scope,
        );
      },
    ),
    phrase`target ${singular}, ${singular}, or ${singular}`.map((kinds, scope) => {
      const zones = kinds.map(({ filter }) => filter.find((test) => test.test === 'zone')?.zone);
      const isApart =
        kinds[2].nouns[0] === 'card' && !zones.includes(undefined) && new Set(zones).size === 3;
      scope.require(isApart, '"or" does not agree with these nouns');
      const filter = anyOf(kinds.map((kind) => filterOf(kind, scope)));
      return declare(
        { filter, nouns: kinds.flatMap(({ nouns }) => nouns), plural: false },
        ONE,
        undefined,
        scope,
      );
    }),
    phrase`any ${optional(other)} target`.map(([differs], scope) =>
      declare(ANY_TARGET, ONE, differs, scope),
    ),
    phrase`any target and another target ${forEach}`.map(([more], scope) => {
      const many: Amount = { measure: 'sum', of: [1, more] };
      return declare({ ...ANY_TARGET, plural: true }, { min: many, max: many }, undefined, scope);
    }),
    phrase`target ${description} and another one ${forEach}`.map(([described, more], scope) => {
      const many: Amount = { measure: 'sum', of: [1, more] };
      return declare({ ...described, plural: true }, { min: many, max: many }, undefined, scope);
    }),
    phrase`any target that isn't ${complement}`.map(([barred], scope) =>
      declare(narrowed(ANY_TARGET, not({ test: 'any', of: [barred] })), ONE, undefined, scope),
    ),
    phrase`${range} ${optional(other)} targets`.map(([many, differs], scope) =>
      declare({ ...ANY_TARGET, plural: true }, many, differs, scope),
    ),
    // CR 115.3: a second or a third target differs from those before it.
    phrase`a second|third target ${description}`.map(([described], scope) => {
      const others = scope.targets
        .filter(({ mode }) => mode === scope.mode)
        .map(({ ref }) => not(is(bound(ref))));
      return declare(narrowed(described, ...others), ONE, undefined, scope);
    }),
  );
});
