/** CR 710: the ability that flips a flip card. The compiler fills in the other half. */
import type { Effect } from '../../../model/definition/index.ts';
import { modify, SELF } from '../../../model/definition/shorthand.ts';
import { oneOf, phrase, rule, type Phrase } from '../../parser/phrase.ts';
import { self } from '../nouns/objects.ts';
import { pronoun } from '../nouns/pronouns.ts';

export const flipping: Phrase<Effect[]> = rule(() =>
  phrase`flip ${oneOf(self, pronoun)}`.map(([{ selector }], scope) => {
    scope.require(selector.select === 'self', 'only this permanent can be flipped');
    return [modify(SELF, [{ change: 'flip' }], 'forever')];
  }),
);
