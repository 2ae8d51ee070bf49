/** Keywords that spells are given for their casting (CR 601.2, 611.2f). */
import type {
  Ability,
  Selector,
  Static,
  TriggeredAbility,
} from '../../../model/definition/index.ts';
import {
  all,
  bound,
  inZone,
  modify,
  SELF,
  status,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { ZONES } from '../../../model/words.ts';
import { oneOf, phrase, Phrase, rule } from '../../parser/phrase.ts';
import { isSame, Scope } from '../../parser/scope.ts';
import { forEach, times } from '../amounts.ts';
import { WITH_COST } from '../keywords/costs.ts';
import { defined } from '../keywords/index.ts';
import { onEvent } from '../keywords/permanents.ts';
import { manaSymbols } from '../lexicon.ts';
import {
  anyOf,
  everyOne,
  filterOf,
  plural,
  singular,
  type Description,
} from '../nouns/descriptions.ts';
import type { Continuous } from './replacements.ts';
import { genericMana } from './restrictions.ts';
import { nextSpell } from './spells-to-come.ts';

function giving(what: Selector, abilities: Ability[]): Static {
  return { static: 'modify', what, changes: [{ change: 'gain', abilities }] };
}

/** A spell that is yet to be cast gains these just before it becomes cast. */
function givingLater(what: Selector, abilities: Ability[], scope: Scope): Static {
  const ref = scope.newRef();
  const effects = [modify(bound(ref), [{ change: 'gain', abilities }], 'forever')];
  return { static: 'rule', what, rule: 'castWithRider', rider: { ref, effects } };
}

function spellsYouCast(described: Description, scope: Scope): Selector {
  scope.require(
    scope.kind === 'static' &&
      described.filter.some((test) => isSame(test, { test: 'cast', by: YOU })),
    'these must be spells that you cast',
  );
  return everyOne(described, scope);
}

export const grantedAsCast: Phrase<Continuous> = rule(() =>
  oneOf<Continuous>(
    phrase`${nextSpell} this turn has cascade`.map(([{ selector }], scope) => {
      scope.require(
        contains(selector, ({ test }) => test === 'cast'),
        'this must be a spell that a player casts',
      );
      return {
        statics: [givingLater(selector, scope.context.written('Cascade'), scope)],
        until: 'endOfTurn',
      };
    }),
    // CR 702.56a.
    phrase`each ${singular} has replicate for its mana cost`.map(([spells], scope) => {
      const means = WITH_COST.replicate!({ manaCostAgain: true }, 'replicate', scope);
      const keyword = defined('replicate', means, { words: 'for its mana cost' });
      return { statics: [giving(spellsYouCast(spells, scope), [keyword])] };
    }),
    // CR 702.152b: its label keeps it apart from a blitz that the card has itself.
    phrase`each ${singular} has blitz for its mana cost`.map(([spells], scope) => {
      const label = 'granted blitz';
      const cost = { manaCostAgain: true } as const;
      const [, ...abilities] = WITH_COST.blitz!(cost, label, scope);
      const cast = spellsYouCast(spells, scope);
      if (cast.select !== 'all') return scope.reject('these must be spells that you cast');
      const ref = scope.newRef();
      const rider = {
        ref,
        effects: [modify(bound(ref), [{ change: 'gain', abilities }], 'forever')],
      };
      return {
        statics: [
          {
            static: 'rule',
            what: YOU,
            rule: 'otherSpellCost',
            by: cast.filter,
            cost,
            label,
            rider,
          },
        ],
      };
    }),
    phrase`blitz costs you pay cost ${genericMana} less ${forEach}`.map(([size, each], scope) => {
      const blitzed = anyOf(['blitz', 'granted blitz'].map((cost) => [{ test: 'paid', cost }]));
      const what = all([inZone('stack'), status('spell'), { test: 'cast', by: YOU }, ...blitzed]);
      return {
        statics: [{ static: 'cost', what, amount: times(-1, times(size, each, scope), scope) }],
      };
    }),
    // CR 702.35a.
    phrase`each ${singular} that isn't on the battlefield has madness for its mana cost`.map(
      ([cards], scope) => {
        scope.require(
          scope.kind === 'static' && cards.nouns[0] === 'card',
          'only a card can be given that',
        );
        const zones = anyOf(
          ZONES.filter((zone) => zone !== 'battlefield').map((zone) => [inZone(zone)]),
        );
        const madness: Ability = {
          ability: 'keyword',
          keyword: 'madness',
          cost: { manaCostAgain: true },
        };
        return { statics: [giving(all([...zones, ...filterOf(cards, scope)]), [madness])] };
      },
    ),
    // CR 702.175a, 400.7b: the permanent that the spell becomes keeps the triggered ability.
    phrase`${plural} gain offspring ${manaSymbols} as you cast them`.map(
      ([spells, mana], scope) => {
        const [cost, trigger] = WITH_COST.offspring!({ mana }, 'offspring', scope) as [
          Ability,
          TriggeredAbility,
        ];
        const keeping = modify(
          SELF,
          [{ change: 'gain', abilities: [{ ...trigger, label: 'offspring' }] }],
          'forever',
        );
        const means: Ability[] = [
          cost,
          { ...onEvent({ on: 'cast', subject: SELF }, [keeping]), zone: 'stack', atOnce: true },
        ];
        return {
          statics: [
            giving(spellsYouCast(spells, scope), [defined('offspring', means, { cost: { mana } })]),
          ],
        };
      },
    ),
  ),
);
