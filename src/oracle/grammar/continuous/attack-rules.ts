/** What is said of attacks and blocks in general, and not of one creature. */
import type { Amount, Selector, Static } from '../../../model/definition/index.ts';
import {
  all,
  controlledBy,
  inZone,
  ofType,
  PLAYERS,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { literal, oneOf, phrase, rule, type Phrase } from '../../parser/phrase.ts';
import { number } from '../lexicon.ts';
import { attached, self } from '../nouns/objects.ts';
import type { Continuous } from './replacements.ts';

const YOUR_CREATURES = all([inZone('battlefield'), ofType('creature'), controlledBy(YOU)]);

function mostAttackers(what: Selector, count: Amount): Static {
  return { static: 'rule', what, rule: 'mostAttackers', count };
}

export const attackRule: Phrase<Continuous> = rule(() => {
  const defender = oneOf(
    literal('you').means(YOU),
    self.map(({ selector }) => selector),
  );
  return oneOf<Static>(
    phrase`no more than ${number} creature|creatures can attack ${defender} each combat`.map(
      ([count, what]) => mostAttackers(what, count),
    ),
    phrase`no more than ${number} creature|creatures can attack each combat`.map(([count]) =>
      mostAttackers({ select: 'union', of: [PLAYERS, all([inZone('battlefield')])] }, count),
    ),
    phrase`no more than ${number} creature|creatures can block each combat`.map(([count]) => ({
      static: 'rule',
      what: all([inZone('battlefield'), ofType('creature')]),
      rule: 'mostBlocking',
      count,
    })),
    // CR 510.1c.
    phrase`${attached} 's controller may have it assign its combat damage as though it weren't blocked`.map(
      ([{ selector }]) => ({ static: 'rule', what: selector, rule: 'mayIgnoreBlockers' }),
    ),
    literal(
      "for each creature you control, you may have that creature assign its combat damage as though it weren't blocked",
    ).means<Static>({ static: 'rule', what: YOUR_CREATURES, rule: 'mayIgnoreBlockers' }),
  ).map((one) => ({ statics: [one], until: undefined }));
});
