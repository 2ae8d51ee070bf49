/** CR 615.5: prevention whose further effect is about the very source or recipient of the damage. */
import type { EventPattern, Selector } from '../../../model/definition/index.ts';
import {
  all,
  comparing,
  controlledBy,
  inZone,
  ofType,
  when,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { here, literal, oneOf, phrase, rule } from '../../parser/phrase.ts';
import type { Phrase } from '../../parser/phrase.ts';
import { refer, role } from '../events/roles.ts';
import { preventedAmount } from './prevention-riders.ts';
import type { Continuous } from './replacements.ts';
import { inPlace } from './substitutions.ts';

export const preventionForEach: Phrase<Continuous> = rule(() => {
  const begin = here((scope) => void (scope.bindings = {}));
  const party = (name: 'subject' | 'source'): Phrase<Selector> =>
    role.map((things, scope) => {
      scope.require(things.open && !things.plural, 'this must be a kind of thing');
      const nouns = things.nouns.includes('creature')
        ? [...things.nouns, 'permanent']
        : things.nouns;
      refer({ ...things, nouns }, name, scope);
      return things.selector;
    });
  const yours = literal('you or a planeswalker you control').means<Selector>({
    select: 'union',
    of: [YOU, all([inZone('battlefield'), ofType('planeswalker'), controlledBy(YOU)])],
  });
  const damage = oneOf<Pick<EventPattern, 'subject' | 'source'>>(
    phrase`damage would be dealt to ${party('subject')}`.map(([subject]) => ({ subject })),
    phrase`${party('source')} would deal damage to ${yours}`.map(([source, subject]) => ({
      source,
      subject,
    })),
  );
  return phrase`if ${begin} ${damage}, prevent that damage and ${preventedAmount} ${inPlace}`.map(
    ([, roles, as, effects], scope) => {
      const then = [when(comparing({ measure: 'bound', ref: as }, '>=', 1), effects)];
      return {
        statics: [
          {
            static: 'replace',
            event: { on: 'damage', ...roles },
            bind: scope.bindings,
            with: { replace: 'prevent', as, then },
          },
        ],
      };
    },
  );
});
