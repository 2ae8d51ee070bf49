/** CR 614.1c: counters for what the sentence before puts onto the battlefield, if it is of some type. */

import { oneOf, phrase, rule, type Phrase } from '../parser/phrase.ts';
import { reviseAll } from './blocks.ts';
import { cardType, subtype, type Inflected } from './lexicon.ts';
import { withCounters } from './verbs/counters.ts';

export const countersIfType: Phrase<void> = rule(() => {
  const type = oneOf<Inflected<string>>(cardType, subtype);
  return phrase`if ${oneOf(phrase`a|an ${type} enters this way`, phrase`it enters as a|an ${type}`)}, it enters ${withCounters}`.map(
    ([[{ word }], piles], scope) => {
      const counters = piles.map((pile) => ({ ...pile, ifType: word }));
      reviseAll(scope, 'move', (effect) =>
        effect.to === 'battlefield' && effect.counters === undefined
          ? { ...effect, counters }
          : scope.reject('nothing is put onto the battlefield'),
      );
    },
  );
});
