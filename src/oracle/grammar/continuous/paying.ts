/** Effects that change how a player may pay for abilities and spells. */
import type { Amount, Condition, Selector, Static } from '../../../model/definition/index.ts';
import {
  all,
  among,
  controlledBy,
  happened,
  negated,
  SELF,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { COLORS, MANA_TYPES } from '../../../model/words.ts';
import { literal, oneOf, optional, phrase, Phrase, rule, words } from '../../parser/phrase.ts';
import { color, manaTypes } from '../lexicon.ts';
import { filterOf, someOne } from '../nouns/descriptions.ts';
import { self } from '../nouns/objects.ts';
import { onYourTurn } from '../periods.ts';
import type { Continuous } from './replacements.ts';
import { priceChange } from './restrictions.ts';

function isFirst(role: 'source' | 'target', subject: Selector): Condition {
  return negated(happened({ on: 'action', action: `activate with ${role}`, player: YOU, subject }));
}

function onlyIf(condition: Condition, then: Amount): Amount {
  return { measure: 'if', condition, then, otherwise: 0 };
}

/** CR 602.2b. An activation before the effect began counts as the first too. */
const firstAbility: Phrase<Static> = rule(() =>
  oneOf<Static>(
    phrase`the first activated ability you activate during your turn that targets ${someOne} costs ${priceChange('activate')}`.map(
      ([described, change], scope) => {
        const by = filterOf(described, scope);
        return {
          static: 'rule',
          what: all([controlledBy(YOU)]),
          rule: 'abilityCost',
          count: onlyIf(onYourTurn(isFirst('target', all(by))), change),
          by,
        };
      },
    ),
    phrase`the first activated ability of ${someOne} you activate each turn costs ${priceChange('activate')}`.map(
      ([described, change], scope) => {
        const filter = filterOf(described, scope);
        return {
          static: 'rule',
          what: among(all([controlledBy(YOU)]), filter),
          rule: 'abilityCost',
          count: onlyIf(isFirst('source', all(filter)), change),
        };
      },
    ),
  ),
);

const otherMeans: Phrase<Static> = rule(() =>
  oneOf<Static>(
    phrase`for each ${manaTypes} in a cost, you may pay 2 life rather than pay that mana`.map(
      ([[label, ...more]], scope) => {
        scope.require(more.length === 0, 'this must be one mana');
        return { static: 'rule', what: YOU, rule: 'paysLifeForMana', label };
      },
    ),
    // CR 609.4b.
    phrase`you may spend ${optional(color)} mana as though it were mana of any color to pay the activation costs of ${self} 's abilities`.map(
      ([hue, { selector }]) => ({
        static: 'rule',
        what: selector,
        rule: 'anyColorForAbilities',
        ...(hue && { label: MANA_TYPES[COLORS.indexOf(hue)] }),
      }),
    ),
    literal(
      "rather than pay {2} for each previous time you've cast this spell from the command zone this game , pay 2 life that many times",
    ).means({
      static: 'rule',
      what: SELF,
      rule: 'taxedInLife',
    }),
    phrase`you may pay {0} rather than pay ${words<Selector>({
      'cycling costs': YOU,
      'the cycling cost of the first card you cycle each turn': among(YOU, [
        such(negated(happened({ on: 'discard', action: 'cycle', player: YOU }))),
      ]),
    })}`.map(([what]) => ({ static: 'rule', what, rule: 'freeAbilities', label: 'cycling' })),
  ),
);

export const payingRules: Phrase<Continuous> = rule(() =>
  oneOf<Static[]>(
    oneOf(firstAbility, otherMeans).map((one) => [one]),
    // CR 702.49d.
    phrase`ninjutsu abilities you activate cost ${priceChange('activate')}`.map(([count]) =>
      ['ninjutsu', 'commander ninjutsu'].map((label) => ({
        static: 'rule',
        what: all([controlledBy(YOU)]),
        rule: 'abilityCost',
        count,
        label,
      })),
    ),
  ).map((statics) => ({ statics })),
);
