/** The closed lists of words that card definitions are made of. */

/** What an entering permanent does when that makes an ability of its own trigger. */
export const OWN_ENTRY_TRIGGER = 'trigger its own ability by entering';

export const OWN_ATTACK_TRIGGER = 'trigger its own ability by attacking';

/** CR 105.1, in the order of their mana symbols. */
export const COLORS = ['white', 'blue', 'black', 'red', 'green'] as const;
export type Color = (typeof COLORS)[number];

/** CR 106.1b. */
export const MANA_TYPES = ['W', 'U', 'B', 'R', 'G', 'C'] as const;
export type ManaType = (typeof MANA_TYPES)[number];

/** CR 205.2a, without the types of casual variants. */
export const CARD_TYPES = [
  'kindred',
  'enchantment',
  'artifact',
  'land',
  'creature',
  'planeswalker',
  'battle',
  'instant',
  'sorcery',
] as const;
export type CardType = (typeof CARD_TYPES)[number];

/** CR 205.4a. */
export const SUPERTYPES = ['basic', 'legendary', 'snow', 'world'] as const;
export type Supertype = (typeof SUPERTYPES)[number];

/** CR 400.1. */
export const ZONES = [
  'library',
  'hand',
  'graveyard',
  'battlefield',
  'stack',
  'exile',
  'command',
] as const;
export type ZoneName = (typeof ZONES)[number];

/** CR 500.1, with the two main phases and the first combat damage step (CR 510.4) as steps. */
export const STEPS = [
  'untap',
  'upkeep',
  'draw',
  'main1',
  'beginCombat',
  'declareAttackers',
  'declareBlockers',
  'firstStrikeDamage',
  'combatDamage',
  'endCombat',
  'main2',
  'end',
  'cleanup',
] as const;
export type StepName = (typeof STEPS)[number];

/** Keywords that the rules consult directly. Several instances of one are redundant. */
export const FLAG_KEYWORDS = [
  'flying',
  'reach',
  'first strike',
  'double strike',
  'deathtouch',
  'lifelink',
  'trample',
  'vigilance',
  'menace',
  'defender',
  'haste',
  'flash',
  'hexproof',
  'shroud',
  'indestructible',
  'changeling',
  'convoke',
  'wither',
  'infect',
  'devoid',
  'delve',
  'improvise',
  'split second',
  'phasing',
  'daybound',
  'nightbound',
  'ascend',
  'start your engines',
] as const;
export type FlagKeyword = (typeof FLAG_KEYWORDS)[number];

/** Keywords without a parameter that stand for other abilities. Each instance works by itself. */
export const SHORTHAND_KEYWORDS = ['persist', 'undying', 'prowess', 'exalted', 'conspire'] as const;
export type ShorthandKeyword = (typeof SHORTHAND_KEYWORDS)[number];

/** Keywords that are followed by a cost. */
export const COST_KEYWORDS = [
  'equip',
  'ward',
  'kicker',
  'flashback',
  'madness',
  'evoke',
  'plot',
  'cycling',
] as const;
export type CostKeyword = (typeof COST_KEYWORDS)[number];

/** CR 122.1b: the keywords that a counter can grant, of those that are implemented. */
export const KEYWORD_COUNTERS: readonly FlagKeyword[] = [
  'flying',
  'first strike',
  'double strike',
  'deathtouch',
  'haste',
  'hexproof',
  'indestructible',
  'lifelink',
  'menace',
  'reach',
  'trample',
  'vigilance',
];

export function isOneOf<Word extends string>(words: readonly Word[], word: string): word is Word {
  return (words as readonly string[]).includes(word);
}
