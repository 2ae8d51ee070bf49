/** Card definitions as English, in the wording of a printed card. */
import type { Ability, CardDefinition, CardFace } from '../../model/definition/index.ts';
import { withPlainSubtypes } from '../../model/subtypes.ts';
import type { CardType } from '../../model/words.ts';
import { abilityText } from './abilities.ts';
import { capitalize, words } from './english.ts';
import { findTest } from './filters.ts';
import type { Bearer } from './scope.ts';

/** What an object's abilities call it by. A card face will do. */
export interface AbilityKind {
  readonly types: readonly string[];
  readonly subtypes: readonly string[];
  readonly abilities?: readonly Ability[];
}

/** Each face's name and cost, type line, rules text and size, with a blank line between faces. */
export function printCard(definition: CardDefinition): string {
  return withPlainSubtypes(definition.faces.map(printFace).join('\n\n'));
}

/**
 * One ability. Given the `kind` of the object that has it, the text says "this creature" or
 * "this artifact" as the card does; otherwise it uses the card's name.
 */
export function printAbility(ability: Ability, cardName: string, kind?: AbilityKind): string {
  return withPlainSubtypes(abilityText(ability, bearerOf(cardName, kind)));
}

function printFace(face: CardFace): string {
  const types = [...face.supertypes, ...face.types].map(capitalize);
  const hasSize = face.power !== undefined || face.toughness !== undefined;
  const lines = [
    words(face.name, face.manaCost),
    words(...types, face.subtypes.length > 0 && '—', ...face.subtypes),
    colorIndicator(face),
    ...rulesLines(face),
    hasSize && `${face.power ?? '-'}/${face.toughness ?? '-'}`,
    face.loyalty !== undefined && `Loyalty: ${face.loyalty}`,
    face.defense !== undefined && `Defense: ${face.defense}`,
  ];
  return lines.filter(Boolean).join('\n');
}

const SYMBOLS = { white: 'W', blue: 'U', black: 'B', red: 'R', green: 'G' };

/** CR 204: the colours, where they are not those of the mana cost. */
function colorIndicator({ colors, manaCost = '' }: CardFace): string | undefined {
  const inCost = Object.values(SYMBOLS).filter((symbol) => manaCost.includes(symbol));
  const follows =
    colors.length === inCost.length && colors.every((color) => inCost.includes(SYMBOLS[color]));
  return follows ? undefined : `Color: ${colors.join(', ') || 'colorless'}`;
}

/** A line for each ability, but one for a run of keywords that have no parameter. */
function rulesLines(face: CardFace): string[] {
  const bearer = bearerOf(face.name, face);
  const lines: string[] = [];
  let isInRun = false;
  const inOrder = face.abilities.toSorted((a, b) => Number(standsLast(a)) - Number(standsLast(b)));
  for (const ability of inOrder) {
    const isBare = ability.ability === 'keyword' && Object.keys(ability).length === 2;
    lines.push(
      isBare && isInRun ? `${lines.pop()}, ${ability.keyword}` : abilityText(ability, bearer),
    );
    isInRun = isBare;
  }
  return lines;
}

/** Other ways to use a card stand below what it does. */
function standsLast(ability: Ability): boolean {
  return (
    ability.ability === 'keyword' && /^(flashback|madness|plot|cycling)$/.test(ability.keyword)
  );
}

const SELF_NOUNS = [
  'creature',
  'Aura',
  'Equipment',
  'Vehicle',
  'Saga',
  'Class',
  'Room',
  'land',
  'artifact',
  'enchantment',
  'battle',
];

function bearerOf(name: string, kind: AbilityKind | undefined): Bearer {
  const all = [...(kind?.types ?? []), ...(kind?.subtypes ?? [])];
  const self = SELF_NOUNS.find((one) => all.includes(one));
  const costs = kind?.abilities?.flatMap((one) =>
    one.ability === 'additionalCost' ? one.options : [],
  );
  return { self: self ? `this ${self}` : name, attached: attachedName(kind), costs };
}

function attachedName(kind: AbilityKind | undefined): string {
  if (kind?.subtypes.includes('Equipment')) return 'equipped creature';
  if (!kind?.subtypes.includes('Aura')) return 'the attached permanent';
  let host: CardType | 'player' | undefined;
  for (const ability of kind.abilities ?? []) {
    if (ability.ability !== 'keyword' || ability.keyword !== 'enchant') continue;
    const isPlayer = findTest(ability.filter, 'player') ?? findTest(ability.filter, 'opponent');
    host = isPlayer ? 'player' : findTest(ability.filter, 'type')?.type;
  }
  return `enchanted ${host ?? 'permanent'}`;
}
