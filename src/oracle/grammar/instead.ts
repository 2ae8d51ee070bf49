import type { Effect } from '../../model/definition/effects.ts';
import type { Amount } from '../../model/definition/index.ts';
import type { Condition } from '../../model/definition/references.ts';
import { negated, when } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { here, literal, oneOf, optional, Phrase, phrase, rule } from '../parser/phrase.ts';
import { isSame, Scope } from '../parser/scope.ts';
import { count, equalTo } from './amounts.ts';
import { isAnnounced, markTargets } from './blocks.ts';
import { clauses, simpleClause } from './clauses.ts';
import { condition } from './conditions.ts';
import { firstOperand, recipients, self } from './nouns/objects.ts';
import { unless } from './sentences.ts';
import { destination } from './verbs/moving.ts';

/** CR 614.15: "if ..., do this instead". A self-replacement is settled here, before any other sees the event. */

/** What is done instead, and the effects that it takes the place of. */
interface Substitute {
  readonly effects: Effect[];
  readonly from: number;
  readonly count: number;
  /** How many targets there were before it. */
  readonly targets: number;
}

/** Effects that differ only in their numbers or in what they are done to. */
function kindOf(effect: Effect): string {
  return effect.effect === 'apply' ? `apply ${effect.statics[0]?.static}` : effect.effect;
}

/** The sentence before, or the one effect of the same kind. */
function replaced(effects: Effect[], targets: number, scope: Scope): Substitute {
  const from = scope.lastSentence.effects;
  const sentence = scope.effects.slice(from).filter(({ effect }) => effect !== 'defineX');
  const whole = { effects, from, count: scope.effects.length - from, targets };
  const kinds = effects.map(kindOf);
  const [first, second] = sentence;
  // "Destroy it if its mana value is 2 or less" has the same action under another condition in its place.
  const [only] =
    sentence.length === 1 && first!.effect === 'if' && !first!.otherwise ? first!.then : [];
  const [action] = effects.length === 1 && effects[0]!.effect === 'if' ? effects[0]!.then : effects;
  if (
    only !== undefined &&
    only.effect === action!.effect &&
    'what' in only &&
    'what' in action! &&
    isSame(only.what, action.what)
  )
    return whole;
  scope.require(first !== undefined && first.effect !== 'if', 'it is unclear what this replaces');
  if (sentence.every((effect) => kinds.includes(kindOf(effect)))) return whole;
  const twins = scope.effects.flatMap((effect, index) =>
    kinds.includes(kindOf(effect)) ? [index] : [],
  );
  if (effects.length === 1 && twins.length === 1)
    return { effects, from: twins[0]!, count: 1, targets };
  const isUnless = sentence.length === 2 && first!.effect === 'may' && second!.effect === 'if';
  scope.require(
    twins.length === 0 && (sentence.length === 1 || isUnless),
    'it is unclear what this replaces',
  );
  return whole;
}

const provisional: Phrase<Effect[]> = rule(() =>
  phrase`${simpleClause} if ${condition}`.map(([effects, holds]) => [when(holds, effects)]),
);

const substitute: Phrase<Substitute> = rule(() => {
  const mark = here((scope) => {
    const { mentions } = scope;
    // "Those cards" are all of them again, since nothing has been put anywhere.
    const sentence = scope.effects.slice(scope.lastSentence.effects);
    scope.mentions = mentions.filter(
      ({ verb, result }) =>
        !verb?.startsWith('put into') || !sentence.some(({ as }) => as === result),
    );
    return mentions;
  });
  const alternative = phrase`${mark} ${markTargets} ${oneOf(clauses, unless, provisional)}`.map(
    ([mentions, targets, effects], scope) => {
      scope.require(
        effects.at(-1)?.effect !== 'may',
        'declining this would have to leave the other',
      );
      // Later text refers to whichever of the two was done.
      scope.mentions = mentions;
      return { effects, targets };
    },
  );
  return oneOf<Substitute>(
    // The source, and the recipient if it is left out, are those of the damage before.
    phrase`${markTargets} ${oneOf<unknown>(literal('it'), firstOperand(self))} deals ${oneOf(phrase`${count} damage`, phrase`damage ${equalTo}`)} ${optional(phrase`to ${recipients}`)} instead`.map(
      ([targets, , [amount], to], scope) => {
        scope.operand = undefined;
        const from = scope.effects.findLastIndex(({ effect }) => effect === 'damage');
        const earlier = scope.effects[from];
        if (
          earlier?.effect !== 'damage' ||
          earlier.parts.length > 1 ||
          contains(earlier, ({ measure }) => measure === 'share')
        )
          return scope.reject('it is unclear which damage this replaces');
        return {
          effects: [
            { ...earlier, parts: [{ amount, to: to?.[0].selector ?? earlier.parts[0]!.to }] },
          ],
          from,
          count: 1,
          targets,
        };
      },
    ),
    phrase`${alternative} instead`.map(([{ effects, targets }], scope) =>
      replaced(effects, targets, scope),
    ),
    phrase`instead ${alternative}`.map(([{ effects, targets }], scope) => {
      const found = replaced(effects, targets, scope);
      // After "draw a card, then discard a card", "instead draw two cards" may or may not keep the discard.
      const leavesEnd =
        found.from >= scope.lastSentence.effects && found.from + found.count < scope.effects.length;
      scope.require(!leavesEnd, 'it is unclear what this replaces');
      return found;
    }),
    phrase`${alternative} instead of putting it|them ${destination}`.map(
      ([{ effects, targets }, [where]], scope) => {
        const from = scope.effects.findLastIndex(
          (one) => one.effect === 'move' && one.to === where!.to,
        );
        scope.require(from >= 0, 'nothing was put there');
        return { effects, from, count: 1, targets };
      },
    ),
  );
});

/** The ref of one search, where several take its place and a last effect gathers what they found. */
function gatheredResult(
  effects: readonly Effect[],
  earlier: readonly Effect[],
): number | undefined {
  const isOneSearch = earlier.length === 1 && earlier[0]!.effect === 'search';
  return isOneSearch && effects.at(-1)!.effect === 'pick' ? earlier[0]!.as : undefined;
}

/** Gives the new effects the results' refs of those that they stand in for. */
function sharingResults(effects: Effect[], earlier: readonly Effect[]): Effect[] {
  let shared = effects;
  const gathered = gatheredResult(effects, earlier);
  if (gathered !== undefined) return effects.with(-1, { ...effects.at(-1)!, as: gathered });
  effects.forEach((effect, index) => {
    const twin =
      earlier.length === 1 && index === 0
        ? earlier[0]
        : earlier.find((one) => kindOf(one) === kindOf(effect));
    if (twin?.as === undefined) return;
    const renamed = JSON.stringify(
      shared.with(index, { ...shared[index]!, as: twin.as }),
      (key, value: unknown) => (key === 'ref' && value === effect.as ? twin.as : value),
    );
    shared = JSON.parse(renamed) as Effect[];
  });
  return shared;
}

function substituting(
  holds: Condition,
  { effects, from, count, targets }: Substitute,
  scope: Scope,
): void {
  const earlier = scope.effects.slice(from, from + count);
  const madeHere = earlier.flatMap(({ as }) => as ?? []);
  const readsEarlier = contains([holds, effects], ({ ref }) => madeHere.includes(ref as number));
  scope.require(!readsEarlier, 'this is about what has not happened');
  if (scope.targets.length > targets) {
    // CR 601.2c: each way has its own targets.
    scope.require(isAnnounced(holds, scope), 'a target cannot wait for this condition');
    const remaining = [effects, scope.effects.toSpliced(from, count)];
    scope.targets = scope.targets.map((target, index) => {
      if (index >= targets) return { ...target, if: holds };
      const isReplaced =
        contains(earlier, ({ ref }) => ref === target.ref) &&
        !contains(remaining, ({ ref }) => ref === target.ref);
      return isReplaced ? { ...target, if: negated(holds) } : target;
    });
  }
  const gathered = gatheredResult(effects, earlier);
  const found =
    gathered === undefined
      ? undefined
      : scope.mentions.findLast(({ result }) => result === gathered);
  if (found !== undefined) scope.mention({ ...found, plural: true });
  scope.effects = scope.effects.toSpliced(
    from,
    count,
    when(holds, sharingResults(effects, earlier), earlier),
  );
}

export const instead: Phrase<void> = rule(() =>
  oneOf(
    phrase`if ${condition}, ${substitute}`.map(([holds, replacement], scope) => {
      substituting(holds, replacement, scope);
    }),
    phrase`if ${condition}, ${oneOf<unknown>(literal('it'), self)} deals ${count} damage divided as you choose among them instead`.map(
      ([condition, , then], scope) => {
        const target = scope.targets.at(-1);
        // CR 601.2d: the division is announced, so the condition must be known by then.
        const isKnown =
          isAnnounced(condition, scope) ||
          (condition.check === 'compare' && isSame(condition.left, { measure: 'x' }));
        if (target?.divide === undefined || !isKnown)
          return scope.reject('it is unclear what this replaces');
        const total: Amount = { measure: 'if', condition, then, otherwise: target.divide.total };
        scope.targets = scope.targets.with(-1, { ...target, divide: { ...target.divide, total } });
      },
    ),
    phrase`${substitute} if ${condition}`.map(([replacement, holds], scope) => {
      substituting(holds, replacement, scope);
    }),
  ),
);
