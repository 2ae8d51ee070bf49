/** CR 601.3: the rarer permissions to play cards, and their terms. */
import type { Ability, Condition, Static, StaticOf } from '../../../model/definition/index.ts';
import {
  all,
  happened,
  not,
  ofType,
  OPPONENTS,
  SELF,
  selfIs,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { CARD_TYPES, type ZoneName } from '../../../model/words.ts';
import { literal, oneOf, phrase, Phrase, rule, words } from '../../parser/phrase.ts';
import { filterOf, someOne } from '../nouns/descriptions.ts';
import { pile } from '../nouns/pronouns.ts';
import { payingItsValue } from '../verbs/spells.ts';
import { nthSpell } from './index.ts';
import type { Continuous } from './replacements.ts';
import { genericMana } from './restrictions.ts';

type Permit = StaticOf<'permit'>;

export const attackedWith: Phrase<Condition> = rule(() =>
  phrase`you attacked with ${someOne}`.map(([described], scope) =>
    happened({ on: 'attack', player: YOU, subject: all(filterOf(described, scope)) }),
  ),
);

/** A later sentence that changes what it takes to cast a spell under a permission. */
export const castThisWay: Phrase<Partial<Permit>> = rule(() =>
  oneOf<Partial<Permit>>(
    phrase`if you cast a spell this way, you? pay ${payingItsValue} rather than pay|paying its mana cost`.map(
      ([instead]) => ({ instead }),
    ),
    phrase`spells you cast this way cost ${genericMana} less to cast`.map(([discount]) => ({
      discount,
    })),
    // CR 702.125a.
    literal('that spell has undaunted').means({ discount: { measure: 'count', of: OPPONENTS } }),
    literal('if you cast a spell this way , you may cast it as though it had flash').means({
      flash: true,
    }),
    literal("you can't cast more than one spell this way each turn").map((_, scope) => {
      scope.require(
        scope.kind === 'static' && !contains(scope.earlier, ({ verb }) => verb === 'play'),
        'only a static ability for spells is limited so',
      );
      return { oncePerTurn: true };
    }),
  ),
);

export const morePermissions: Phrase<Continuous> = rule(() =>
  oneOf<Static[]>(
    // CR 305.2.
    literal('you may play any number of lands on each of your turns').means([
      { static: 'rule', what: YOU, rule: 'unlimitedLands' },
    ]),
    phrase`for each nonland card type, you may cast a spell of that type from among ${pile} without paying its mana cost`.map(
      ([cards], scope) => {
        scope.require(
          scope.kind !== 'static',
          'a permission for just one of several cards needs a limit',
        );
        return CARD_TYPES.filter((type) => type !== 'land').map((type) => ({
          static: 'permit',
          player: YOU,
          what: cards.selector,
          verb: 'cast',
          spell: [ofType(type)],
          label: type,
          free: true,
          single: true,
        }));
      },
    ),
    phrase`you may cast ${nthSpell} as though it had flash`.map(([{ selector }]) => [
      { static: 'flash', what: selector },
    ]),
  ).map((statics) => ({ statics })),
);

/** CR 113.6f: what a card says about the zones that it can be cast from. */
export const ownZones: Phrase<Ability[]> = rule(() => {
  const from = (zone: ZoneName): Ability => ({
    ability: 'static',
    zone,
    statics: [{ static: 'permit', player: YOU, what: SELF, verb: 'cast' }],
    ...(zone === 'exile' && { outward: true }),
  });
  return phrase`you may cast this card from ${words<Ability[]>({
    exile: [from('exile')],
    'your graveyard or from exile': [from('graveyard'), from('exile')],
    'your graveyard , but not from anywhere else': [
      from('graveyard'),
      {
        ability: 'static',
        zone: 'stack',
        statics: [{ static: 'rule', what: SELF, rule: 'cantBeCast' }],
        while: selfIs(not({ test: 'cast', from: 'graveyard' })),
      },
    ],
  })}`.map(([abilities]) => abilities);
});
