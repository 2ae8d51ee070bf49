/** CR 118: effects that offer another cost for a spell or an ability, or forbid a kind of payment. */

import type {
  Cost,
  Effect,
  Filter,
  Selector,
  Static,
  StaticOf,
} from '../../../model/definition/index.ts';
import {
  among,
  bound,
  cardsIn,
  controllerOf,
  happened,
  modify,
  negated,
  PLAYERS,
  SELF,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { literal, oneOf, phrase, rule, words, type Phrase } from '../../parser/phrase.ts';
import { Scope } from '../../parser/scope.ts';
import { ENTERS, onEvent } from '../keywords/permanents.ts';
import { manaSymbols } from '../lexicon.ts';
import { anywhere, everyOne, filterOf, narrowed, plural, singular } from '../nouns/descriptions.ts';
import { payingItsValue } from '../verbs/spells.ts';
import { grantedAsCast } from './granted-as-cast.ts';
import { payingRules } from './paying.ts';
import type { Continuous } from './replacements.ts';
import { nextSpell } from './spells-to-come.ts';

function offering(spells: Selector, cost: Cost, scope: Scope): StaticOf<'rule'> {
  if (spells.select !== 'all' || !contains(spells, ({ test, by }) => test === 'cast' && by === YOU))
    return scope.reject('this must be a spell that you cast');
  return { static: 'rule', what: YOU, rule: 'otherSpellCost', by: spells.filter, cost };
}

/** CR 118.9. */
const otherSpellCost: Phrase<Continuous> = rule(() =>
  oneOf<Continuous>(
    phrase`${nextSpell} this turn can be cast without paying its mana cost`.map(
      ([{ selector }], scope) => ({ statics: [offering(selector, {}, scope)], until: 'endOfTurn' }),
    ),
    phrase`rather than pay the mana cost of ${nextSpell} this turn, you may pay ${payingItsValue}`.map(
      ([{ selector }, cost], scope) => ({
        statics: [offering(selector, cost, scope)],
        until: 'endOfTurn',
      }),
    ),
    phrase`once during each of your turns, you may cast a|an ${singular} by paying ${payingItsValue} rather than paying its mana cost`.map(
      ([spell, cost], scope) => {
        const yours = narrowed(spell, { test: 'cast', by: YOU });
        const what = among(YOU, [such({ check: 'turn', of: YOU })]);
        return {
          statics: [{ ...offering(everyOne(yours, scope), cost, scope), what, oncePerTurn: true }],
        };
      },
    ),
    phrase`once each turn, you may pay {0} rather than pay the mana cost for a|an ${singular}`.map(
      ([spell], scope) => ({
        statics: [{ ...offering(everyOne(spell, scope), {}, scope), oncePerTurn: true }],
      }),
    ),
  ),
);

/** CR 702.74a, 400.7b. Its label keeps it apart from an evoke that the card has itself. */
const grantedEvoke: Phrase<Continuous> = rule(() =>
  phrase`${plural} you cast from your hand gain evoke ${manaSymbols} as you cast them`.map(
    ([spells, mana], scope) => {
      scope.require(spells.nouns[0] === 'spell', 'only spells are cast');
      const ref = scope.newRef();
      const sacrifice: Effect = { effect: 'sacrifice', player: controllerOf(SELF), what: SELF };
      const trigger = { ...onEvent(ENTERS, [sacrifice]), label: 'evoke' };

      const effects = [modify(bound(ref), [{ change: 'gain', abilities: [trigger] }], 'forever')];
      return {
        statics: [
          {
            static: 'permit',
            player: YOU,
            what: cardsIn('hand', YOU),
            verb: 'cast',
            spell: anywhere(filterOf(spells, scope)),
            instead: { mana },
            label: 'granted evoke',
            rider: { ref, effects },
          },
        ],
      };
    },
  ),
);

const firstAbilityFree: Phrase<Continuous> = rule(() => {
  const keyword = words({ equip: 'equip', 'power-up': 'power-up' });
  const turns = words<Filter>({
    'each turn': [],
    'during each of your turns': [such({ check: 'turn', of: YOU })],
  });
  return phrase`you may pay {0} rather than pay the ${keyword} cost of the first ${keyword} ability you activate ${turns}`.map(
    ([label, same, time], scope) => {
      scope.require(label === same, 'the abilities differ');
      const isFirst = negated(happened({ on: 'action', action: `activate ${label}`, player: YOU }));
      return {
        statics: [
          {
            static: 'rule',
            what: among(YOU, [...time, such(isFirst)]),
            rule: 'freeAbilities',
            label,
          },
        ],
      };
    },
  );
});

const bannedPayments: Phrase<Continuous> = rule(() => {
  const life: StaticOf<'rule'> = { static: 'rule', what: PLAYERS, rule: 'cantPayLife' };
  return oneOf<Static[]>(
    literal(
      "players can't pay life to cast spells or to activate abilities that aren't mana abilities",
    ).means([{ ...life, label: 'nonmana' }]),
    phrase`players can't pay life or sacrifice ${plural} to cast spells or activate abilities`.map(
      ([kind], scope) => [
        life,
        { static: 'rule', what: PLAYERS, rule: 'cantPayBySacrifice', by: filterOf(kind, scope) },
      ],
    ),
  ).map((statics) => ({ statics }));
});

export const costRules: Phrase<Continuous> = rule(() =>
  oneOf(otherSpellCost, grantedEvoke, firstAbilityFree, bannedPayments, payingRules, grantedAsCast),
);
