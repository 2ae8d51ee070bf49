/** One trigger for all the damage that is dealt to opponents at once (CR 603.2c). */
import type { EventPattern } from '../../../model/definition/index.ts';
import { bound, OPPONENTS } from '../../../model/definition/shorthand.ts';
import { phrase, Phrase, rule } from '../../parser/phrase.ts';
import { counted } from '../amounts.ts';
import { everyOne } from '../nouns/descriptions.ts';
import { damageKind } from '../nouns/relatives.ts';
import { bindRole } from './roles.ts';

export const damageToOpponents: Phrase<EventPattern[]> = rule(() =>
  phrase`one or more ${counted} deal ${damageKind} damage to your opponents`.map(
    ([described, kind], scope) => {
      const result = bindRole('subject', scope);
      scope.mention({
        selector: bound(result),
        nouns: ['player'],
        plural: true,
        verb: 'damaged',
        result,
      });
      return [
        {
          on: 'damage',
          source: everyOne(described, scope),
          subject: OPPONENTS,
          ...kind,
          batch: true,
        },
      ];
    },
  ),
);
