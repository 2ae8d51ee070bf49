/** Effects that change what mana is produced, what it can pay, and what things cost at least. */
import { contains } from '../../../model/definition/walk.ts';
import type { Static } from '../../../model/definition/index.ts';
import {
  OPPONENTS,
  PLAYERS,
  YOU,
  all,
  controlledBy,
  inZone,
  is,
  status,
} from '../../../model/definition/shorthand.ts';
import { Phrase, literal, oneOf, optional, phrase, rule, words } from '../../parser/phrase.ts';
import { role } from '../events/roles.ts';
import { color, manaTypes, number } from '../lexicon.ts';
import { acting, attached, group, implying, objects, self } from '../nouns/objects.ts';
import { player } from '../nouns/players.ts';
import { partner } from '../nouns/relatives.ts';
import type { Continuous } from './replacements.ts';
import { priceChange } from './restrictions.ts';

export const manaRules: Phrase<Continuous> = rule(() => {
  const anyColor = literal('may spend mana as though it were mana of any color');
  return oneOf<Static>(
    // CR 106.12b.
    phrase`if you tap ${role} for mana, it produces ${oneOf(
      literal('twice').means(2),
      phrase`${number} times`.map(([times]) => times),
    )} as much of that mana instead`.map(([things, count]) => ({
      static: 'rule',
      what: implying(things, [controlledBy(YOU)]).selector,
      rule: 'multipliesMana',
      count,
    })),
    phrase`if ${role} is tapped for two or more mana, it produces {c} instead of any other type and amount`.map(
      ([{ selector }]) => ({ static: 'rule', what: selector, rule: 'dampensMana' }),
    ),
    phrase`if ${role} is tapped for mana, it produces ${manaTypes} instead of any other type ${optional(literal('and amount'))}`.map(
      ([{ selector }, [label, ...more], isOne], scope) => {
        scope.require(more.length === 0, 'this must be one mana');
        return {
          static: 'rule',
          what: selector,
          rule: 'recolorsMana',
          label,
          ...(isOne ? { count: 1 } : {}),
        };
      },
    ),
    phrase`${group} tapped for mana produce mana of the chosen color instead of any other color`.map(
      ([{ selector }]) => ({ static: 'rule', what: selector, rule: 'recolorsMana' }),
    ),
    phrase`activated? abilities ${words({ 'you activate': YOU, 'your opponents activate': OPPONENTS })} that target ${partner} cost ${priceChange('activate')}`.map(
      ([who, aim, count]) => ({
        static: 'rule',
        what: all([controlledBy(who)]),
        rule: 'abilityCost',
        count,
        by: [is(aim)],
      }),
    ),
    phrase`activated abilities cost ${priceChange('activate')} unless they're mana abilities`.map(
      ([count]) => ({
        static: 'rule',
        what: all([controlledBy(PLAYERS)]),
        rule: 'abilityCostButMana',
        count,
      }),
    ),
    // CR 609.4b.
    phrase`${player} ${anyColor}`.map(([{ selector }]) => ({
      static: 'rule',
      what: selector,
      rule: 'anyColor',
    })),
    phrase`you ${anyColor} to cast ${group}`.map(([, spells], scope) => ({
      static: 'rule',
      what: acting(implying(spells, [controlledBy(YOU)]), scope, 'spell'),
      rule: 'anyColor',
    })),
    phrase`you ${anyColor} to activate abilities of ${group}`.map(([, things], scope) => ({
      static: 'rule',
      what: acting(implying(things, [controlledBy(YOU)]), scope, 'permanent'),
      rule: 'anyColorForAbilities',
    })),
    phrase`each spell that would cost less than ${number} mana to cast costs ${number} mana to cast`.map(
      ([limit, count], scope) => {
        scope.require(limit === count, 'the amounts differ');
        return {
          static: 'rule',
          what: all([inZone('stack'), status('spell')]),
          rule: 'leastCost',
          count,
        };
      },
    ),
    phrase`activated abilities of ${objects} cost ${priceChange('activate')} ${optional(literal("unless they're mana abilities"))}`.map(
      ([{ selector }, count, butMana], scope) => {
        scope.require(
          !contains(selector, ({ select }) => select === 'targets'),
          "a cost that depends on an ability's targets is not implemented",
        );
        return {
          static: 'rule',
          what: selector,
          rule: butMana ? 'abilityCostButMana' : 'abilityCost',
          count,
        };
      },
    ),
    phrase`activated abilities of ${objects} that target ${self} cost ${priceChange('activate')}`.map(
      ([{ selector }, aim, count]) => ({
        static: 'rule',
        what: selector,
        rule: 'abilityCost',
        count,
        by: [is(aim.selector)],
      }),
    ),
    phrase`equip abilities you activate that target ${oneOf(self, attached)} cost ${priceChange('activate')}`.map(
      ([aim, count]) => ({
        static: 'rule',
        what: all([controlledBy(YOU)]),
        rule: 'abilityCost',
        label: 'equip',
        count,
        by: [is(aim.selector)],
      }),
    ),
    phrase`abilities you activate that aren't mana abilities cost ${priceChange('activate')}`.map(
      ([count]) => ({
        static: 'rule',
        what: all([controlledBy(YOU)]),
        rule: 'abilityCostButMana',
        count,
      }),
    ),
    phrase`abilities your opponents activate cost ${priceChange('activate')} unless they're mana abilities`.map(
      ([count]) => ({
        static: 'rule',
        what: all([controlledBy(OPPONENTS)]),
        rule: 'abilityCostButMana',
        count,
      }),
    ),
    // CR 106.4.
    phrase`${player} don't lose unspent ${optional(color)} mana as steps and phases end`.map(
      ([{ selector }, label]) => ({
        static: 'rule',
        what: selector,
        rule: 'keepsMana',
        ...(label && { label }),
      }),
    ),
  ).map((one) => ({ statics: [one] }));
});
