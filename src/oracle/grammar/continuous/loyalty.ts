/** CR 606.3: how often loyalty abilities can be activated. */
import { all, controlledBy, inZone, ofType, YOU } from '../../../model/definition/shorthand.ts';
import { rule, words } from '../../parser/phrase.ts';
import type { Phrase } from '../../parser/phrase.ts';
import type { Static } from '../../../model/definition/index.ts';
import type { Continuous } from './replacements.ts';

const PLANESWALKERS = [inZone('battlefield'), ofType('planeswalker')];

export const loyaltyRules: Phrase<Continuous> = rule(() =>
  words<Static>({
    "players can't activate planeswalkers 's loyalty abilities": {
      static: 'rule',
      what: all(PLANESWALKERS),
      rule: 'cantActivateLoyalty',
    },
    'you may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once':
      {
        static: 'rule',
        what: all([...PLANESWALKERS, controlledBy(YOU)]),
        rule: 'loyaltyTwice',
      },
  }).map((one) => ({ statics: [one] })),
);
