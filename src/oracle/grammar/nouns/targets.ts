/** CR 115: the word "target", and how many. */
import type { Amount, Filter, Target } from '../../../model/definition/index.ts';
import { SELF, bound, inZone, is, not, ofType } from '../../../model/definition/shorthand.ts';
import { literal, oneOf, optional, phrase, rule, type Phrase } from '../../parser/phrase.ts';
import type { Scope, Things } from '../../parser/scope.ts';
import { number, numeral } from '../lexicon.ts';
import { anyOf, description, type Description } from './descriptions.ts';

/** Without `max`, any number. */
export interface Range {
  readonly min: Amount;
  readonly max?: Amount;
}

export const ONE: Range = { min: 1, max: 1 };

export const range: Phrase<Range> = rule(() =>
  oneOf<Range>(
    phrase`exactly? ${numeral}`.map(([count]) => ({ min: count, max: count })),
    phrase`up to ${numeral}`.map(([max]) => ({ min: 0, max })),
    phrase`${number} or ${number}`.map(([min, max], scope) => {
      scope.require(max === min + 1, 'these numbers leave a gap');
      return { min, max };
    }),
    phrase`any number of`.map(() => ({ min: 0 })),
  ),
);

export function checkNumber(described: Description, count: Range, scope: Scope): void {
  scope.require(described.plural !== (count.max === 1), 'the noun does not fit the number');
}

/** "Other" is relative to an earlier target, else to the thing that the text is about. */
export function otherThan(scope: Scope): Filter[number] {
  const earlier = scope.targets.findLast(
    ({ mode, filter }) => mode === scope.mode && !['player', 'opponent'].includes(filter[0]!.test),
  );
  if (earlier !== undefined) return not(is(bound(earlier.ref)));
  const topic = scope.mentions.findLast(({ nouns }) => nouns.includes('permanent'));
  if (topic === undefined || topic.selector.select === 'self') return not(is(SELF));
  const isClear = scope.kind === 'spell' || topic.selector.select === 'attached';
  const isOwnGroup = topic.selector.select !== 'bound' && topic.selector.select !== 'attached';
  scope.require(isClear || isOwnGroup, 'it is unclear what "other" is other than');
  return not(is(isOwnGroup ? SELF : topic.selector));
}

/** "Other", read where it stands: before the noun after it has been mentioned. */
export const other = rule(() => literal('other').map((_, scope) => otherThan(scope)));
export const another = rule(() => literal('another').map((_, scope) => otherThan(scope)));

export function hasPlace(filter: Filter): boolean {
  return filter.some(
    (test) =>
      ['zone', 'player', 'opponent'].includes(test.test) ||
      (test.test === 'any' && test.of.every(hasPlace)),
  );
}

function declare(described: Description, count: Range, extra: Filter, scope: Scope): Things {
  checkNumber(described, count, scope);
  const canTarget = ['spell', 'activated', 'triggered'].includes(scope.kind);
  scope.require(canTarget, 'only a spell, an activated ability or a triggered ability can target');
  const isPlaced = hasPlace(described.filter) && described.among === undefined;
  scope.require(isPlaced, 'the text does not say which zone the target is in');
  const hidden = described.filter.some((test) => test.test === 'zone' && test.zone === 'hand');
  scope.require(!hidden, 'a card in a hand cannot be a target');
  const target: Target = { ref: scope.newRef(), filter: [...described.filter, ...extra], ...count };
  if (scope.mode !== undefined) target.mode = scope.mode;
  if (described.group !== undefined) target.group = described.group;
  scope.targets = [...scope.targets, target];
  const { nouns } = described;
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
  const count = oneOf<[Range, Filter]>(
    optional(another).map((test) => [ONE, test ? [test] : []]),
    phrase`${range} ${optional(other)}`.map(([many, test]) => [many, test ? [test] : []]),
  );
  return oneOf(
    phrase`${count} target ${description}`.map(([[many, extra], described], scope) =>
      declare(described, many, extra, scope),
    ),
    phrase`any ${optional(other)} target`.map(([test], scope) =>
      declare(ANY_TARGET, ONE, test ? [test] : [], scope),
    ),
  );
});
