/** CR 111.10: the tokens that the rules define. */

import type { Token } from '../../../model/definition/effects.ts';
import type { CardFace } from '../../../model/definition/index.ts';
import type { Scope } from '../../parser/scope.ts';
import { creatureToken } from './action-effects.ts';

const USE = 'Sacrifice this token:';
const SLOWLY = 'Activate only as a sorcery.';
const RESTRICTED = "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.";

/** Each is a colorless artifact with these abilities. */
const ARTIFACTS = new Map<string, string[]>([
  ['Treasure', [`{T}, ${USE} Add one mana of any color.`]],
  ['Food', [`{2}, {T}, ${USE} You gain 3 life.`]],
  ['Gold', [`${USE} Add one mana of any color.`]],
  ['Clue', [`{2}, ${USE} Draw a card.`]],
  ['Blood', [`{1}, {T}, Discard a card, ${USE} Draw a card.`]],
  ['Powerstone', [RESTRICTED]],
  ['Vibranium', ['Indestructible', RESTRICTED]],
  ['Incubator', ['{2}: Transform this token.']],
  ['Map', [`{1}, {T}, ${USE} Target creature you control explores. ${SLOWLY}`]],
  [
    'Junk',
    [`{T}, ${USE} Exile the top card of your library. This turn, you may play it. ${SLOWLY}`],
  ],
  [
    'Lander',
    [
      `{2}, {T}, ${USE} Search your library for a basic land card and put it onto the battlefield tapped. Then shuffle.`,
    ],
  ],
  ['Mutagen', [`{1}, {T}, ${USE} Put a +1/+1 counter on target creature. ${SLOWLY}`]],
]);

/** Each is a colorless Aura Role that enchants a creature, which then: */
const ROLES = new Map<string, string>([
  ['Cursed', 'has base power and toughness 1/1.'],
  ['Monster', 'gets +1/+1 and has trample.'],
  ['Royal', 'gets +1/+1 and has ward {1}.'],
  ['Sorcerer', 'gets +1/+1 and has "Whenever this creature attacks, scry 1."'],
  ['Virtuous', 'gets +1/+1 for each enchantment you control.'],
  ['Wicked', 'gets +1/+1.'],
  [
    'Young Hero',
    'has "Whenever this creature attacks, if its toughness is 3 or less, put a +1/+1 counter on it."',
  ],
]);

function role(name: string, text: string, scope: Scope): CardFace {
  const lines = ['Enchant creature', `Enchanted creature ${text}`];
  if (name === 'Wicked') lines.push('When this token dies, each opponent loses 1 life.');
  return {
    name,
    colors: [],
    supertypes: [],
    types: ['enchantment'],
    subtypes: ['Aura', 'Role'],
    abilities: scope.context.written(...lines),
  };
}

export function predefinedToken(name: string, scope: Scope): Token | undefined {
  const part = name.replace(/ Role$/, '');
  if (part !== name && ROLES.has(part)) return { face: role(part, ROLES.get(part)!, scope) };
  if (name === 'Shard') {
    const abilities = scope.context.written(`{2}, ${USE} Scry 1. Draw a card.`);
    return {
      face: {
        name: 'Shard Token',
        colors: [],
        supertypes: [],
        types: ['enchantment'],
        subtypes: [name],
        abilities,
      },
    };
  }
  const lines = ARTIFACTS.get(name);
  if (lines === undefined) return undefined;
  const face: CardFace = {
    name: `${name} Token`,
    colors: [],
    supertypes: [],
    types: ['artifact'],
    subtypes: [name],
    abilities: scope.context.written(...lines),
  };
  if (name !== 'Incubator') return { face };
  return {
    face,
    back: { ...creatureToken(['Phyrexian'], [], 0), types: ['artifact', 'creature'] },
  };
}
