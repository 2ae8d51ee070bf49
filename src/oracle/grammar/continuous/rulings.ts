/** Rules for combat, untapping and costs, in sentences of their own. */
import type { NamedRule } from '../../../model/definition/continuous.ts';
import {
  all,
  cardsIn,
  controlledBy,
  happened,
  inZone,
  negated,
  ownedBy,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { literal, oneOf, optional, phrase, rule, words, type Phrase } from '../../parser/phrase.ts';
import type { Things } from '../../parser/scope.ts';
import { times } from '../amounts.ts';
import { implying, objects, self } from '../nouns/objects.ts';
import { objectPossessor } from '../nouns/players.ts';
import type { Continuous } from './replacements.ts';
import type { StaticsFor } from './restrictions.ts';
import { genericMana, named, priceChange } from './restrictions.ts';

/** Changes to the rules whose sentences do not begin with what they are about. */
export const ruling: Phrase<Continuous> = rule(() => {
  const whose = oneOf<Things>(
    phrase`${objectPossessor} activated abilities`.map(([things]) => things),
    phrase`activated abilities of ${objects}`.map(([things]) => things),
  );
  const said = oneOf<[Things, StaticsFor]>(
    phrase`${whose} can't be activated ${optional(literal("unless they're mana abilities"))}`.map(
      ([things, butMana]) => [
        things,
        named(things.nouns[0]!, butMana ? 'cantActivateButMana' : 'cantActivate'),
      ],
    ),
    phrase`you may choose not to untap ${self} during your untap step`.map(([things]) => [
      things,
      named('permanent', 'mayStayTapped'),
    ]),
    phrase`untap ${objects} during each other player 's untap step`.map(([things]) => [
      things,
      named('permanent', 'untapsWithOthers'),
    ]),
    phrase`you may have ${self} assign its|his|her combat damage as though it|he|she weren't blocked`.map(
      ([things]) => [things, named('permanent', 'mayIgnoreBlockers')],
    ),
    phrase`damage isn't removed from ${objects} during cleanup steps`.map(([things]) => [
      things,
      named('permanent', 'keepsDamage'),
    ]),
    phrase`all creatures able to block ${objects} do so`.map(([things]) => [
      things,
      named('permanent', 'lures'),
    ]),
  );
  const forYou = words<NamedRule>({
    'skip your draw step': 'skipsDraw',
    'play with the top card of your library revealed': 'showsTopCard',
  });
  const label = words({
    equip: 'equip',
    exhaust: 'exhaust',
    boast: 'boast',
    cycling: 'cycling',
    'power-up': 'power-up',
  });
  return oneOf<Continuous>(
    said.map(([things, restrict], scope) => ({ statics: restrict(things, scope) })),
    phrase`plotting cards from your hand costs ${genericMana} less`.map(([size], scope) => ({
      statics: [
        {
          static: 'rule',
          what: cardsIn('hand', YOU),
          rule: 'abilityCost',
          count: times(-1, size, scope),
          label: 'plot',
        },
      ],
    })),
    // CR 702.143a: it is {2} otherwise.
    literal('the first card you foretell each turn costs {0} to foretell').map(() => {
      const isFirst = negated(happened({ on: 'action', action: 'foretell', player: YOU }));
      const what = all([inZone('hand'), ownedBy(YOU), such(isFirst)]);
      return {
        statics: [{ static: 'rule', what, rule: 'abilityCost', count: -2, label: 'foretell' }],
      };
    }),
    phrase`you may look at cards exiled with ${self}`.map((_, scope) => {
      scope.require(scope.kind === 'static', 'only a static ability shows them at any time');
      const what = all([inZone('exile'), { test: 'linked' }]);
      return { statics: [{ static: 'rule', what, rule: 'seenInExile' }] };
    }),
    forYou.map((name) => ({ statics: [{ static: 'rule', what: YOU, rule: name }] })),
    phrase`all creatures able to block ${objects} this turn do so`.map(([things], scope) => ({
      statics: named('permanent', 'lures')(things, scope),
      until: 'endOfTurn',
    })),
    phrase`${label} abilities you activate cost ${priceChange('activate')}`.map(
      ([name, count]) => ({
        statics: [
          {
            static: 'rule',
            what: all([controlledBy(YOU)]),
            rule: 'abilityCost',
            count,
            label: name,
          },
        ],
      }),
    ),
    phrase`${label} abilities of ${objects} cost ${priceChange('activate')}`.map(
      ([name, { selector }, count]) => ({
        statics: [{ static: 'rule', what: selector, rule: 'abilityCost', count, label: name }],
      }),
    ),
    phrase`you can|may spend mana of any type to cast ${objects}`.map(([things], scope) => ({
      statics: named('spell', 'anyMana')(implying(things, [controlledBy(YOU)]), scope),
    })),
  );
});
