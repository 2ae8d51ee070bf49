/** CR 614.1c: counters for what the sentence before puts onto the battlefield, if it is of some type. */

import { literal, oneOf, phrase, rule, type Phrase } from '../parser/phrase.ts';
import { lastOf, replaceLast, reviseAll } from './blocks.ts';
import { cardType, subtype, type Inflected } from './lexicon.ts';
import { player } from './nouns/players.ts';
import { withCounters } from './verbs/counters.ts';

export const countersIfType: Phrase<void> = rule(() => {
  const type = oneOf<Inflected<string>>(cardType, subtype);
  return phrase`if ${oneOf(phrase`a|an ${type} enters this way`, phrase`it enters as a|an ${type}`)}, it enters ${withCounters}`.map(
    ([[{ word }], piles], scope) => {
      const counters = piles.map((pile) => ({ ...pile, ifType: word }));
      reviseAll(scope, 'move', (effect) =>
        effect.to === 'battlefield'
          ? { ...effect, counters: [...(effect.counters ?? []), ...counters] }
          : scope.reject('nothing is put onto the battlefield'),
      );
    },
  );
});

/** CR 508.4: the sentence before puts something onto the battlefield, and this one says whom it attacks. */
export const enteringAttacking: Phrase<void> = rule(() =>
  phrase`${oneOf(literal('it'), literal('the token'))} enters tapped and attacking ${player}`.map(
    ([, { selector: against }], scope) => {
      const entry = scope.effects.at(-1);
      const enters =
        entry?.effect === 'createTokens' ||
        (entry?.effect === 'move' && entry.to === 'battlefield');
      if (!enters) return scope.reject('nothing is put onto the battlefield');
      replaceLast(scope, { ...entry, tapped: true, attacking: true, against });
    },
  ),
);

/** CR 614.1c: counters for the token that the sentence before creates. */
export const tokenCounters: Phrase<void> = rule(() =>
  phrase`the token enters ${withCounters}`.map(([counters], scope) => {
    replaceLast(scope, { ...lastOf(scope, 'createTokens'), counters });
  }),
);
