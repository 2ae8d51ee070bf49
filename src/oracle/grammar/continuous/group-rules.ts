/** Statements whose subject is no plain noun: a title, each of a group, or cards that were not cycled. */
import type { Static } from '../../../model/definition/index.ts';
import { all, controlledBy, marked, ownedBy, YOU } from '../../../model/definition/shorthand.ts';
import { oneOf, phrase, Phrase, rule } from '../../parser/phrase.ts';
import { isSame } from '../../parser/scope.ts';
import { everyOne, filterOf, singular, someOne } from '../nouns/descriptions.ts';
import { attached } from '../nouns/objects.ts';
import type { Continuous } from './replacements.ts';

export const groupRules: Phrase<Continuous> = rule(() =>
  oneOf<Static>(
    // CR 702.29c.
    phrase`if ${someOne} would be put into your graveyard from anywhere and it wasn't cycled, exile it instead`.map(
      ([described], scope) => ({
        static: 'replace',
        event: {
          on: 'move',
          to: 'graveyard',
          subject: all([...filterOf(described, scope), ownedBy(YOU)]),
          unless: { on: 'discard', action: 'cycle' },
        },
        with: { replace: 'zone', to: 'exile' },
      }),
    ),
    // CR 725.5.
    phrase`the monarch controls ${attached}`.map(([{ selector }]) => ({
      static: 'modify',
      what: selector,
      changes: [{ change: 'control', player: all([{ test: 'player' }, marked('monarch')]) }],
    })),
    phrase`for each ${singular}, you may have that creature assign its combat damage as though it weren't blocked`.map(
      ([described], scope) => {
        scope.require(
          described.filter.some((test) => isSame(test, controlledBy(YOU))),
          'these must be your creatures',
        );
        return { static: 'rule', what: everyOne(described, scope), rule: 'mayIgnoreBlockers' };
      },
    ),
  ).map((one) => ({ statics: [one] })),
);
