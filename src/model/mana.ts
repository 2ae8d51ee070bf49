import { MANA_TYPES, isOneOf, type ManaType } from './words.ts';

/** A parsed mana cost. Each pip is a mask of the types that pay it, so a hybrid has two bits. */
export interface ManaCost {
  readonly text: string;
  readonly generic: number;
  /** How many {X} symbols it has. */
  readonly xs: number;
  readonly pips: readonly number[];
}

/** A mana type as a bit. The five colours share these bits. */
export function manaBit(type: ManaType): number {
  return 1 << MANA_TYPES.indexOf(type);
}

export const ALL_COLORS = 0b11111;
export const ALL_MANA = 0b111111;

/** The letter of a mask's lowest bit. */
export function manaLetter(mask: number): ManaType {
  return MANA_TYPES[31 - Math.clz32(mask & -mask)]!;
}

/** CR 107.4. Returns `undefined` for symbols that are not implemented, such as Phyrexian mana. */
export function parseManaCost(text: string): ManaCost | undefined {
  if (!/^(\{[^{}]+\})*$/.test(text)) return undefined;
  let generic = 0;
  let xs = 0;
  const pips: number[] = [];
  for (const symbol of text.match(/[^{}]+/g) ?? []) {
    const halves = symbol.split('/');
    if (/^\d{1,7}$/.test(symbol)) {
      generic += Number(symbol);
    } else if (symbol === 'X') {
      xs++;
    } else if (halves.length <= 2 && halves.every((half) => isOneOf(MANA_TYPES, half))) {
      pips.push(halves.reduce((mask, half) => mask | manaBit(half), 0));
    } else {
      return undefined;
    }
  }
  return { text, generic, xs, pips };
}

/** CR 202.3, with X as 0. */
export function manaValueOf(cost: ManaCost): number {
  return cost.generic + cost.pips.length;
}

/** CR 202.2. */
export function colorsOfCost(cost: ManaCost): number {
  return cost.pips.reduce((mask, pip) => mask | pip, 0) & ALL_COLORS;
}
