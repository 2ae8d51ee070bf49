/** CR 700.2: unusual terms for choosing modes. */
import { bound, is, not } from '../../model/definition/shorthand.ts';
import { literal, oneOf, phrase, rule } from '../parser/phrase.ts';
import type { Phrase } from '../parser/phrase.ts';
import { lastOf, replaceLast } from './blocks.ts';
import { condition } from './conditions.ts';
import { modeCount } from './revisions.ts';
import type { Target } from '../../model/definition/index.ts';

export const modeTerms: Phrase<void> = rule(() =>
  oneOf(
    phrase`you may choose ${modeCount} —?`.map(([counts], scope) => {
      scope.require(
        scope.effects.length === 0 && scope.mode === undefined && scope.kind === 'triggered',
        'modes must come first',
      );
      scope.effects = [{ effect: 'modes', ...counts, modes: [], orNone: true }];
    }),
    phrase`if ${condition}, you choose ${modeCount} instead`.map(([holds, counts], scope) => {
      const modal = lastOf(scope, 'modes');
      scope.require(modal.random, 'you choose them anyway');
      replaceLast(scope, { ...modal, instead: { condition: holds, ...counts } });
    }),
    literal('each mode must target a different player').map((_, scope) => {
      scope.require(
        scope.afterModes === undefined && scope.targets.length === 0,
        'it is unclear which targets these are',
      );
      replaceLast(scope, { ...lastOf(scope, 'modes'), entangled: true });
      scope.afterModes = (after) => {
        const { targets } = after;
        const isPlayer = ({ filter: [first] }: Target): boolean =>
          first?.test === 'player' || first?.test === 'opponent';
        after.targets = targets.map((target, index) => {
          const earlier = targets
            .slice(0, index)
            .filter((one) => isPlayer(one) && one.mode !== target.mode);
          return isPlayer(target)
            ? {
                ...target,
                filter: [...target.filter, ...earlier.map(({ ref }) => not(is(bound(ref))))],
              }
            : target;
        });
      };
    }),
  ),
);
