/** What is said of an object's characteristics: "gets +1/+1", "has flying", "becomes an Elk". */
import type { Amount, Change, Selector } from '../../../model/definition/index.ts';
import { SELF, statistic } from '../../../model/definition/shorthand.ts';
import { BASIC_LAND_TYPES, SUBTYPE_SETS } from '../../../model/subtypes.ts';
import { type CardType, type Color, COLORS } from '../../../model/words.ts';
import {
  here,
  listOf,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  rule,
  token,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import { isSame, type Scope } from '../../parser/scope.ts';
import { aside, equalTo, forEach, times } from '../amounts.ts';
import { granted, keywordName } from '../keywords/index.ts';
import { cardType, numeral, properName, size, sizeChange, subtype } from '../lexicon.ts';
import { acting, objects } from '../nouns/objects.ts';
import { it } from '../nouns/pronouns.ts';
import { chosenQuality } from '../nouns/qualifiers.ts';
import { colors, exceptions } from '../verbs/tokens.ts';
import { everyOne, singular } from '../nouns/descriptions.ts';

function base([power, toughness]: readonly [Amount, Amount]): Change {
  return { change: 'base', power, toughness };
}

/** It comes before the abilities that its sentence gives, wherever it is written. */
export const LOSES_OTHERS: Change = { change: 'lose', keywords: 'all' };

/** It stands for no change of its own: the card types that its sentence gives are the only ones. */
export const LOSES_OTHER_TYPES: Change = { change: 'setTypes', types: [] };
export const EVERY_NONBASIC_TYPE: Change = {
  change: 'addTypes',
  subtypes: [...SUBTYPE_SETS.keys()].filter(
    (type) => SUBTYPE_SETS.get(type) === 'land' && !BASIC_LAND_TYPES.includes(type),
  ),
};

/** What an object can have or gain. */
const possession: Phrase<Change[]> = rule(() =>
  listOf(
    oneOf<Change>(
      granted.map((abilities) => ({ change: 'gain', abilities })),
      phrase`base power and toughness ${size}`.map(([body]) => base(body)),
      phrase`base power and base? toughness each ${equalTo}`.map(([value]) => base([value, value])),
      phrase`base ${words({ power: 'power', toughness: 'toughness' })} ${numeral}`.map(
        ([name, value]) => ({ change: 'base', [name]: value }),
      ),
      phrase`power and toughness each ${equalTo}`.map(([value]) => base([value, value])),
      literal('all basic land types').means({
        change: 'addTypes',
        subtypes: ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'],
      }),
      literal('all creature types').means({ change: 'creatureTypes', to: 'all' }),
      phrase`all activated abilities of ${aside(objects)}`.map(([things], scope) => ({
        change: 'borrow',
        from: acting(things, scope, 'card', 'permanent'),
      })),
    ),
    'and',
  ),
);

interface Identity {
  readonly hues: Color[] | undefined;
  readonly subtypes: string[];
  readonly types: CardType[];
  readonly keeps: boolean;
}

/** CR 205.1a, 205.1b: new types replace the old, unless the text keeps them or says "artifact creature". */
function typeChanges({ subtypes, types, keeps }: Identity, scope: Scope): Change[] {
  scope.require(subtypes.length + types.length > 0, 'this names no type');
  if (keeps) {
    return [
      {
        change: 'addTypes',
        ...(types.length > 0 && { types }),
        ...(subtypes.length > 0 && { subtypes }),
      },
    ];
  }
  const sets = subtypes.map((word) => SUBTYPE_SETS.get(word));
  scope.require(
    types.length > 0 || sets.every((set) => set === 'creature' || set === 'land'),
    'this needs a card type',
  );
  const animates = types.includes('artifact') && types.includes('creature');
  const changes: Change[] = [];
  if (types.length > 0)
    changes.push(animates ? { change: 'addTypes', types } : { change: 'setTypes', types });
  if (subtypes.length > 0) changes.push({ change: 'setSubtypes', subtypes });
  return changes;
}

/** "A 2/2 green Elf creature with reach in addition to its other types". */
export const identity: Phrase<Change[]> = rule(() => {
  const keeps = optional(
    words({
      'in addition to its|their|his|her other creature|land? types': 'types',
      "that 's|are still a? land|lands|planeswalker": 'types',
      'in addition to its|their other colors and types': 'both',
    }),
  );
  const naming = optional(phrase`named ${properName}`);
  const having = optional(phrase`with ${possession}`);
  return phrase`a|an? ${optional(literal('legendary'))} ${optional(size)} ${optional(colors)} ${many(subtype)} ${many(cardType)} ${having} ${naming} ${keeps}`.map(
    ([legendary, body, hues, kinds, typed, extra, name, kept], scope) => {
      const subtypes = kinds.map(({ word }) => word);
      const types = typed.map(({ word }) => word);
      const changes = typeChanges({ hues, subtypes, types, keeps: kept !== undefined }, scope);
      if (hues !== undefined)
        changes.push({
          change: 'setColors',
          colors: hues,
          ...(kept === 'both' && { keeps: true }),
        });
      if (legendary) changes.push({ change: 'addTypes', supertypes: ['legendary'] });
      if (name !== undefined) changes.push({ change: 'name', name: name[0] });
      if (body !== undefined) changes.push(base(body));
      return [...changes, ...(extra?.[0] ?? [])];
    },
  );
});

const state: Phrase<Change[]> = rule(() =>
  oneOf<Change[]>(
    colors.map((hues) => [{ change: 'setColors', colors: hues }]),
    words<Change[]>({
      'all colors': [{ change: 'setColors', colors: [...COLORS] }],
      legendary: [{ change: 'addTypes', supertypes: ['legendary'] }],

      'all|every creature type|types': [{ change: 'creatureTypes', to: 'all' }],
    }),
    literal('every basic land type in addition to its|their other types').means([
      { change: 'addTypes', subtypes: [...BASIC_LAND_TYPES] },
    ]),
    literal('every nonbasic land type').means([EVERY_NONBASIC_TYPE]),
    literal('the chosen color in addition to its|their other colors').means([
      { change: 'setColors', colors: 'chosen', keeps: true },
    ]),
    phrase`${colors} in addition to its|their other colors`.map(([hues]) => [
      { change: 'setColors', colors: hues, keeps: true },
    ]),
    phrase`${chosenQuality} ${optional(literal('in addition to its|their other types'))}`.map(
      ([quality, keeps], scope) => {
        if (quality !== 'color')
          return [{ change: 'chosenSubtype', ...(keeps ? { keeps: true } : {}) }];
        scope.require(!keeps, 'a color is no type');
        return [{ change: 'setColors', colors: 'chosen' }];
      },
    ),
    phrase`a? copy|copies of ${objects} ${exceptions}`.map(([things, except], scope) => {
      scope.require(
        !things.plural && scope.kind !== 'static',
        'only one object can be copied, once',
      );
      return [{ change: 'copy', of: acting(things, scope, 'permanent', 'card'), ...except }];
    }),
    // Nothing becomes a copy of itself, so "it" is the other object.
    phrase`a copy of it ${here((scope) => it(scope, SELF))} ${exceptions}`.map(
      ([{ selector }, except], scope) => {
        scope.require(scope.kind !== 'static', 'only one object can be copied, once');
        return [{ change: 'copy', of: selector, ...except }];
      },
    ),
    identity,
  ),
);

export const change: Phrase<Change[]> = rule(() =>
  oneOf<Change[]>(
    phrase`get[s] ${optional(literal('an additional'))} ${sizeChange} ${optional(forEach)}`.map(
      ([, [power, toughness], each], scope) => {
        const scale = (value: Amount): Amount =>
          each === undefined ? value : times(value, each, scope);
        return [{ change: 'boost', power: scale(power), toughness: scale(toughness) }];
      },
    ),
    phrase`${oneOf(literal('gain[s]'), literal('[have|has]'))} ${possession}`.map(
      ([, changes]) => changes,
    ),
    phrase`lose[s] ${oneOf<Change>(
      literal('all abilities').means({ change: 'lose', keywords: 'all' }),

      literal('all creature types').means({ change: 'creatureTypes', to: 'none' }),
      literal('all landwalk abilities').means({ change: 'lose', keywords: ['landwalk'] }),
      listOf(keywordName, 'and').map((keywords) => ({ change: 'lose', keywords })),
    )}`,
    // CR 113.11.
    phrase`lose[s] ${listOf(keywordName, 'and')} and can't have ${optional(literal('or gain'))} ${listOf(keywordName, 'or')}`.map(
      ([keywords, , same], scope) => {
        scope.require(isSame(keywords, same), 'the abilities differ');
        return [{ change: 'lose', keywords, barred: true }];
      },
    ),
    phrase`[have|has] the power, toughness, and creature types of the last ${aside(singular)}`.map(
      ([described], scope) => {
        const of: Selector = { select: 'latest', of: everyOne(described, scope) };
        return [
          { change: 'creatureTypesOf', of },
          base([statistic('power', of), statistic('toughness', of)]),
        ];
      },
    ),
    literal("isn't|aren't legendary").means([{ change: 'removeTypes', supertypes: ['legendary'] }]),
    phrase`isn't|aren't a|an ${cardType}`.map(([{ word }]) => [
      { change: 'removeTypes', types: [word] },
    ]),
    phrase`lose[s] ${token('an ability in quotation marks', ({ text, raw }) => (text === '"' && raw.startsWith('enchant ')) || undefined)}`.map(
      (_, scope) => {
        scope.require(scope.context.face.subtypes.includes('Aura'), 'only an Aura enchants');
        return [{ change: 'lose', keywords: ['enchant'] }];
      },
    ),
    // CR 205.1a: the types that it has just been given replace the others anyway.
    literal('lose[s] all other abilities').means([LOSES_OTHERS]),
    literal('lose[s] all land types and abilities').means([
      { change: 'noLandTypes' },
      { change: 'lose', keywords: 'all' },
    ]),
    oneOf(
      literal('lose[s] all other card types and abilities'),
      literal('lose[s] all other abilities , card types , and creature types'),
    ).means([LOSES_OTHERS, LOSES_OTHER_TYPES]),
    phrase`${oneOf(literal('become[s]'), literal('[are|is]'), literal("'s"))} ${state}`.map(
      ([, changes]) => changes,
    ),
  ),
);
