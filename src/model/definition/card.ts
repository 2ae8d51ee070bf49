import type { SubtypeSet } from '../subtypes.ts';
import type { CardType, Color, Supertype } from '../words.ts';
import type { Ability } from './abilities.ts';

/** The printed characteristics (CR 109.3) of one face of a card, or of a token. */
export interface CardFace {
  name: string;
  /** Symbols, such as `{2}{R}`. Absent when there is no mana cost (CR 202.1b). */
  manaCost?: string;
  colors: Color[];
  supertypes: Supertype[];
  types: CardType[];
  subtypes: string[];
  /** `*` is set by a characteristic-defining ability (CR 208.2a). */
  power?: PrintedSize;
  toughness?: PrintedSize;
  loyalty?: number;
  defense?: number;
  abilities: Ability[];
}

/** How a card's faces go together. `adventure` covers Omens, whose subtype tells them apart. */
export type Layout = 'normal' | 'transform' | 'modal' | 'adventure' | 'split' | 'room' | 'prepare';

/** A card as the compiler understood it. It is JSON, and holds no Oracle text. */
export interface CardDefinition {
  /** The full name: both faces' names for a card that has two. */
  name: string;
  /** @internal */
  layout: Layout;
  /** @internal The colours of its identity (CR 903.4) that no face has. */
  identity?: Color[];
  /** @internal It lacks the abilities of its card that could not be read. */
  standIn?: true;
  /** @internal */
  faces: [CardFace] | [CardFace, CardFace];
  /** @internal What was read in place of printed paragraphs that are one of a kind. */
  reworded?: string[];
  /** @internal In a deck: it is a second commander, or it waits outside the game. */
  startsIn?: 'command' | 'sideboard';
}

/** The fields of Scryfall's card face object that the compiler reads. */
export interface OracleFace {
  name: string;
  type_line: string;
  mana_cost?: string;
  oracle_text?: string;
  power?: string;
  toughness?: string;
  loyalty?: string;
  defense?: string;
  /** Letters, such as `R`. They follow from the mana cost when absent. */
  colors?: string[];
}

/** The fields of Scryfall's card object that the compiler reads. */
export interface OracleCard extends OracleFace {
  layout?: string;
  card_faces?: OracleFace[];
  /** @internal Other names that its English printings bear, such as those of Magic Online. */
  aliases?: string[];
  /** @internal The words that it uses of those that its designer's file introduces. */
  own?: { subtypes: OwnSubtype[]; keywords: OwnKeyword[] };
}

/** @internal */
export interface OwnSubtype {
  word: string;
  set: SubtypeSet;
}

/** @internal */
export interface OwnKeyword {
  /** In lower case. */
  name: string;
  takes?: 'number' | 'cost';
  /** The rules text that it stands for, with `N` or `COST` for what it takes. */
  text: string;
  /** The one number or cost for which the text holds, if its reminder text does not tell of others. */
  only?: string;
  /** A card of its file asks what has it, or takes it away. */
  isAsked?: true;
}

/** A piece of a card that the compiler could not read. */
export interface Unread {
  /** The line of rules text, or the field, as it was given. */
  line: string;
  /** The words from the point where reading stopped to the end of their sentence. */
  words: string;
  /** Where `words` begins in `line`. */
  offset: number;
  /** Why, when the words were read but make no sense there; else what could have come next. */
  reason: string;
}

export type Compiled =
  | { supported: true; definition: CardDefinition }
  | { supported: false; name: string; unread: Unread[] };

/** CR 208.2: an ability defines a size with a star. Without that ability the star is 0. */
export type PrintedSize = number | '*' | `${number}+*`;
