/** What narrows a noun by how it was cast, or by its base size. */
import {
  among,
  bound,
  CANDIDATE,
  exists,
  happened,
  is,
  not,
  ofType,
  status,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { MANA_TYPES } from '../../../model/words.ts';
import { literal, oneOf, phrase, Phrase, rule } from '../../parser/phrase.ts';
import { isSame } from '../../parser/scope.ts';
import { aside } from '../amounts.ts';
import { manaOrigin, spentFrom } from '../casting-facts.ts';
import { counterKind, number, size } from '../lexicon.ts';
import { anyOf } from './descriptions.ts';
import { pronoun } from './pronouns.ts';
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
    phrase`with base power and toughness ${size}`.map(([[power, toughness]]) =>
      only(
        ['permanent'],
        { test: 'compare', left: { measure: 'basePower', of: CANDIDATE }, is: '=', right: power },
        {
          test: 'compare',
          left: { measure: 'basePower', of: CANDIDATE, toughness: true },
          is: '=',
          right: toughness,
        },
      ),
    ),
    literal('with no abilities').means(adding(status('hasNoAbilities'))),
    literal('of a planeswalker').means(
      only(
        ['ability'],
        such(exists(among({ select: 'source', of: CANDIDATE }, [ofType('planeswalker')]))),
      ),
    ),
    // CR 106.7.
    phrase`that could produce any type of mana ${aside(pronoun)} could produce`.map(
      ([{ selector }]) =>
        only(
          ['permanent'],
          ...anyOf(
            MANA_TYPES.map((mana) => [
              { test: 'produces', mana },
              such(exists(among(selector, [{ test: 'produces', mana }]))),
            ]),
          ),
        ),
    ),
    phrase`that had a ${counterKind} counter put on it this way`.map((_, scope) => {
      const { result, selector } = scope.recall('this way', ({ verb }) => verb === 'countered on');
      scope.require(
        !isSame(selector, bound(result!)),
        'it is not known which of them got counters',
      );
      return only(['permanent'], is(bound(result!)));
    }),
    literal('without mana abilities').means(only(['permanent'], not(status('hasManaAbility')))),
    literal('that has|have a cycling ability').means(
      adding({ test: 'keyword', keyword: 'cycling' }),
    ),
  ),
);
