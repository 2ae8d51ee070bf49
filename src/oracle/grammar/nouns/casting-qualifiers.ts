/** What narrows a noun by how it was cast, or by its base size. */
import {
  bound,
  CANDIDATE,
  happened,
  is,
  not,
  status,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { literal, oneOf, phrase, Phrase, rule } from '../../parser/phrase.ts';
import { manaOrigin, spentFrom } from '../casting-facts.ts';
import { number } from '../lexicon.ts';
import { adding, only, type Qualifier } from './qualifiers.ts';

export const castingQualifier: Phrase<Qualifier> = rule(() =>
  oneOf<Qualifier>(
    phrase`that ${manaOrigin} was spent to cast`.map(([origin]) =>
      only(['spell'], such(spentFrom(origin, CANDIDATE))),
    ),
    phrase`with base power ${number}`.map(([right]) =>
      only(['permanent'], {
        test: 'compare',
        left: { measure: 'basePower', of: CANDIDATE },
        is: '=',
        right,
      }),
    ),
    // CR 400.7h: they are still on the stack while the effect that cast them resolves.
    literal('cast this way').map((_, scope) => {
      const { result } = scope.recall('cast this way', ({ verb }) => verb === 'cast');
      return only(['spell'], is(bound(result!)));
    }),
    literal("you've surveilled this turn").means(
      only(
        ['card'],
        such(happened({ on: 'move', action: 'surveil', player: YOU, subject: CANDIDATE })),
      ),
    ),
    literal('without mana abilities').means(only(['permanent'], not(status('hasManaAbility')))),
    literal('that has|have a cycling ability').means(
      adding({ test: 'keyword', keyword: 'cycling' }),
    ),
  ),
);
