/** Amounts and conditions that concern how spells and abilities were paid for, or what makes them cheaper. */
import type { Amount, Condition, ManaOrigin, Selector } from '../../model/definition/index.ts';
import {
  all,
  among,
  CANDIDATE,
  comparing,
  controlledBy,
  exists,
  happened,
  inZone,
  is,
  negated,
  OPPONENTS,
  ownedBy,
  SELF,
  status,
  such,
  YOU,
} from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { literal, oneOf, phrase, Phrase, rule, words } from '../parser/phrase.ts';
import { number } from './lexicon.ts';
import { anyOf, everyOne, narrowed, plural } from './nouns/descriptions.ts';
import { mentionSelf, self } from './nouns/objects.ts';
import { pronoun } from './nouns/pronouns.ts';
import { damageKind } from './nouns/relatives.ts';

const caster: Phrase<Selector> = rule(() => oneOf(self, pronoun).map(({ selector }) => selector));

/** "Mana from a Treasure". */
export const manaOrigin: Phrase<ManaOrigin> = rule(() =>
  words<ManaOrigin>({
    '{s}': 'snow',
    'mana from a treasure': 'Treasure',
    'mana from a cave': 'Cave',
    'mana from a desert': 'Desert',
    'mana from an artifact source?': 'artifact',
    'mana from a creature': 'creature',
  }),
);

export function spentFrom(origin: ManaOrigin, on: Selector): Condition {
  return comparing({ measure: 'spent', on, origin }, '>=', 1);
}

export const castingAmount: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    phrase`the greatest number of ${plural} an opponent controls`.map(([described], scope) => ({
      measure: 'greatest',
      among: OPPONENTS,
      of: { measure: 'count', of: everyOne(narrowed(described, controlledBy(CANDIDATE)), scope) },
    })),
    phrase`the total amount of ${damageKind} damage dealt to your opponents this turn`.map(
      ([kind]) => ({
        measure: 'history',
        event: { on: 'damage', subject: OPPONENTS, ...kind },
        of: 'amount',
      }),
    ),
    literal(
      'the greatest mana value of a commander you own on the battlefield or in the command zone',
    ).means({
      measure: 'stat',
      stat: 'manaValue',
      of: all([
        ...anyOf([[inZone('battlefield')], [inZone('command')]]),
        status('commander'),
        ownedBy(YOU),
      ]),
      combine: 'greatest',
    }),
  ),
);

/** What can follow "for each". */
export const castingTally: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    phrase`${manaOrigin} spent to cast ${caster}`.map(([origin, on]) => ({
      measure: 'spent',
      on,
      origin,
    })),
    literal('opponent dealt damage').map((_, scope) => ({
      measure: 'count',
      of: scope.recall(
        'dealt damage',
        ({ verb, nouns }) => verb === 'damaged' && nouns[0] === 'player',
      ).selector,
    })),
    literal('opponent|opponents you attacked this turn').means({
      measure: 'count',
      of: all([
        { test: 'opponent' },
        such(happened({ on: 'attack', player: YOU, source: CANDIDATE })),
      ]),
    }),
  ),
);

export const castingCondition: Phrase<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`${manaOrigin} was spent to cast ${caster}`.map(([origin, on]) => spentFrom(origin, on)),
    // What was not cast had no mana spent on it either.
    phrase`none of ${pronoun} were cast or no mana was spent to cast them`.map(([{ selector }]) =>
      negated(
        exists(among(selector, [such(comparing({ measure: 'spent', on: CANDIDATE }, '>=', 1))])),
      ),
    ),
    // CR 700.8c.
    literal('you have a full party').means(comparing({ measure: 'party' }, '=', 4)),
    // CR 702.62b.
    literal('this card is suspended').map((_, scope) => {
      mentionSelf(scope);
      scope.zone = 'exile';
      return exists(
        all([
          inZone('exile'),
          is(SELF),
          { test: 'keyword', keyword: 'suspend' },
          { test: 'counter', counter: 'time' },
        ]),
      );
    }),
    phrase`this ability has been activated ${number} or more times this turn`.map(
      ([least], scope) => {
        scope.require(
          scope.kind === 'activated' &&
            !contains(scope.effects, ({ effect }) => effect === 'addMana'),
          'only an activated ability that uses the stack is counted',
        );
        return comparing({ measure: 'activations' }, '>=', least);
      },
    ),
  ),
);
