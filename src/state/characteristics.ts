/** Characteristics (CR 109.3) in the form that the rules read: small sets are bit masks. */
import type { Ability, Layout } from '../model/definition/index.ts';
import type { ManaCost } from '../model/mana.ts';
import { BASIC_LAND_TYPES, setOfSubtype } from '../model/subtypes.ts';
import { CARD_TYPES, FLAG_KEYWORDS, SUPERTYPES, isOneOf, MANA_TYPES } from '../model/words.ts';

/** In the order of `CARD_TYPES`. */
export enum Type {
  Kindred = 1 << 0,
  Enchantment = 1 << 1,
  Artifact = 1 << 2,
  Land = 1 << 3,
  Creature = 1 << 4,
  Planeswalker = 1 << 5,
  Battle = 1 << 6,
  Instant = 1 << 7,
  Sorcery = 1 << 8,
  /** CR 110.4. */
  Permanent = Enchantment | Artifact | Land | Creature | Planeswalker | Battle,
}

/** In the order of `SUPERTYPES`. */
export enum Supertype {
  Basic = 1 << 0,
  Legendary = 1 << 1,
  Snow = 1 << 2,
  World = 1 << 3,
}

/** In the order of `FLAG_KEYWORDS`. */
export enum Keyword {
  Flying = 1 << 0,
  Reach = 1 << 1,
  FirstStrike = 1 << 2,
  DoubleStrike = 1 << 3,
  Deathtouch = 1 << 4,
  Lifelink = 1 << 5,
  Trample = 1 << 6,
  Vigilance = 1 << 7,
  Menace = 1 << 8,
  Defender = 1 << 9,
  Haste = 1 << 10,
  Flash = 1 << 11,
  Hexproof = 1 << 12,
  Shroud = 1 << 13,
  Indestructible = 1 << 14,
  Changeling = 1 << 15,
  Convoke = 1 << 16,
  Wither = 1 << 17,
  Infect = 1 << 18,
  Devoid = 1 << 19,
  Delve = 1 << 20,
  Improvise = 1 << 21,
  SplitSecond = 1 << 22,
  Phasing = 1 << 23,
  Daybound = 1 << 24,
  Nightbound = 1 << 25,
  Ascend = 1 << 26,
  StartYourEngines = 1 << 27,
}

/** Where the rules keep a text's closures. JSON leaves out a symbol's key. */
export const LOADED = Symbol('loaded');

/** An object's abilities other than flag keywords. Objects with the same abilities share one. */
export interface RulesText {
  readonly abilities: readonly Ability[];
  /** Whether one of them is characteristic-defining, and so works in every zone (CR 604.3). */
  readonly defining: boolean;
  [LOADED]: unknown;
}

export interface Traits {
  name: string;
  cost: ManaCost | null;
  manaValue: number;
  colors: number;
  supertypes: number;
  types: number;
  subtypes: readonly string[];
  allCreatureTypes: boolean;
  power: number;
  toughness: number;
  /** Or a battle's defense. */
  loyalty: number;
  keywords: number;
  text: RulesText;
  /** The copiable values (CR 707.2), where they differ from these. */
  copiable: Characteristics | null;
  /** CR 709.5b: in the copiable values of a Room, its two doors and what it is with neither. */
  halves: readonly Characteristics[] | null;
  /** CR 607.5: the timestamp of the copy effect that its abilities come from, or 0. Only abilities with the same one are linked. */
  link: number;
}

export type Characteristics = Readonly<Traits>;

/** What is printed on a card, or defined for a token. */
export interface Printing {
  readonly front: Characteristics;
  readonly back: Characteristics | null;
  readonly layout: Layout;
  /** The halves of a split card, or the spell in an inset frame. */
  readonly parts: readonly Characteristics[];
}

/** One literal, not a spread, keeps every record in one hidden class. */
export function copyTraits(from: Characteristics): Traits {
  return {
    name: from.name,
    cost: from.cost,
    manaValue: from.manaValue,
    colors: from.colors,
    supertypes: from.supertypes,
    types: from.types,
    subtypes: from.subtypes,
    allCreatureTypes: from.allCreatureTypes,
    power: from.power,
    toughness: from.toughness,
    loyalty: from.loyalty,
    keywords: from.keywords,
    text: from.text,
    copiable: from.copiable,
    halves: from.halves,
    link: from.link,
  };
}

export function makeMask<Word>(all: readonly Word[], words: readonly Word[]): number {
  return words.reduce((mask, word) => mask | (1 << all.indexOf(word)), 0);
}

export function wordsOf<Word>(all: readonly Word[], mask: number): Word[] {
  return all.filter((_, index) => (mask & (1 << index)) !== 0);
}

/** Such as `Legendary Creature - Elf Druid`. */
export function typeLineOf({ supertypes, types, subtypes }: Characteristics): string {
  const words = [...wordsOf(SUPERTYPES, supertypes), ...wordsOf(CARD_TYPES, types)];
  const capitalised = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return [capitalised.join(' '), subtypes.join(' ')].filter(Boolean).join(' - ');
}

export function makeText(abilities: readonly Ability[]): RulesText {
  const defining = abilities.some((ability) => ability.ability === 'static' && ability.defining);
  return { abilities, defining, [LOADED]: undefined };
}

export const NO_TEXT = makeText([]);

/** Separates flag keywords, as a mask, from the other abilities. */
export function splitAbilities(abilities: readonly Ability[]): [number, Ability[]] {
  let keywords = 0;
  const others: Ability[] = [];
  for (const ability of abilities) {
    if (ability.ability === 'keyword' && isOneOf(FLAG_KEYWORDS, ability.keyword)) {
      keywords |= makeMask(FLAG_KEYWORDS, [ability.keyword]);
    } else {
      others.push(ability);
    }
  }
  return [keywords, others];
}

const INTRINSIC_MANA: readonly Ability[] = BASIC_LAND_TYPES.map((_, index) => ({
  ability: 'activated',
  cost: { tap: true },
  effects: [
    {
      effect: 'addMana',
      player: { select: 'you' },
      mana: { output: 'options', options: [[MANA_TYPES[index]!]], times: 1 },
    },
  ],
}));

/** CR 305.6: the mana abilities that come with basic land types. */
export function intrinsicAbilities(subtypes: readonly string[]): Ability[] {
  return INTRINSIC_MANA.filter((_, index) => subtypes.includes(BASIC_LAND_TYPES[index]!));
}

export function hasSubtype(traits: Characteristics, subtype: string): boolean {
  if (traits.subtypes.includes(subtype)) return true;
  return traits.allCreatureTypes && setOfSubtype(subtype) === 'creature';
}

export function creatureTypesOf(traits: Characteristics): string[] {
  return traits.subtypes.filter((subtype) => setOfSubtype(subtype) === 'creature');
}

export function shareColor(group: readonly Characteristics[]): boolean {
  return group.reduce((colors, traits) => colors & traits.colors, ~0) !== 0;
}

/** Whether one creature type is common to all of them. */
export function shareCreatureType(group: readonly Characteristics[]): boolean {
  const listed = group.find((traits) => !traits.allCreatureTypes);
  if (listed === undefined) return true;
  return creatureTypesOf(listed).some((type) => group.every((other) => hasSubtype(other, type)));
}

/** Whether it has the keyword, of whatever kind that is. */
export function hasKeyword({ keywords, text }: Characteristics, name: string): boolean {
  if (isOneOf(FLAG_KEYWORDS, name)) return (keywords & makeMask(FLAG_KEYWORDS, [name])) !== 0;
  return text.abilities.some((ability) => keywordName(ability) === name);
}

export function keywordName(ability: Ability): string | undefined {
  if (ability.ability !== 'keyword') return undefined;
  return ability.keyword === 'defined' ? ability.name : ability.keyword;
}
