/** Words that say what a copy targets, what an attacker attacks, or what each of several creatures fights. */
import type { Effect, Selector, Test } from '../../../model/definition/index.ts';
import { contains } from '../../../model/definition/walk.ts';
import { among, chosenFrom, is, not, SELF } from '../../../model/definition/shorthand.ts';
import { oneOf, phrase, rule } from '../../parser/phrase.ts';
import type { Phrase } from '../../parser/phrase.ts';
import { isSame } from '../../parser/scope.ts';
import type { Scope } from '../../parser/scope.ts';
import { reviseAll } from '../blocks.ts';
import { description } from '../nouns/descriptions.ts';
import { acting, objects } from '../nouns/objects.ts';
import { pronoun } from '../nouns/pronouns.ts';

export const aimingVerbs: Phrase<Effect[]> = rule(() =>
  phrase`reselect[s] which player or permanent ${objects} is attacking`.map(([things], scope) => [
    { effect: 'reselect', player: scope.actor, what: acting(things, scope, 'permanent') },
  ]),
);

export const fightingInPairs: Phrase<Effect[]> = rule(() =>
  phrase`${pronoun} fights a different one of ${pronoun}`.map(([fighters, rivals], scope) => {
    scope.require(
      fighters.plural && rivals.plural && !isSame(fighters.selector, rivals.selector),
      'it is unclear what they fight',
    );
    return [
      {
        effect: 'fight',
        first: acting(fighters, scope, 'permanent'),
        second: acting(rivals, scope, 'permanent'),
        inPairs: true,
      },
    ];
  }),
);

/** "Each other creature" is other than what the spell targets, unless the trigger says that this is the source. */
function otherThanTarget(filter: Test[], spell: Selector, scope: Scope): Test[] {
  const isOther = (test: Test): boolean => test.test === 'not' && test.of.test === 'is';
  scope.require(filter.some(isOther), 'the target itself is not left out');
  const trigger = scope.shell?.({ effects: [] }, undefined);
  const own: Test = contains(trigger, (node) => isSame<unknown>(node, is(SELF)))
    ? is(SELF)
    : is({ select: 'targets', of: spell });
  return filter.map((test) => (isOther(test) ? not(own) : test));
}

/** CR 707.10d, 707.10e. */
export const targetsOfCopies: Phrase<void> = rule(() =>
  oneOf(
    phrase`each copy targets a different one of those ${description}`.map((_, scope) => {
      reviseAll(scope, 'copy', ({ count, ...copying }) => {
        const group = typeof count === 'object' && count.measure === 'count' ? count.of : undefined;
        if (group?.select !== 'all' || !group.filter.some(({ test }) => test === 'targetable'))
          return scope.reject('there is no copy for each possible target');
        return {
          ...copying,
          aimedAt: { ...group, filter: otherThanTarget(group.filter, copying.what, scope) },
        };
      });
    }),
    phrase`the copy targets ${pronoun}`.map(([{ selector }], scope) => {
      reviseAll(scope, 'copy', (copying) => {
        scope.require(copying.count === undefined, 'there is more than one copy');
        const legal = among(selector, [{ test: 'targetable', by: copying.what }]);
        return { ...copying, aimedAt: chosenFrom(legal, copying.player) };
      });
    }),
  ),
);
