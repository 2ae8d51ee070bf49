/**
 * Many puzzles say that what could be drawn is irrelevant, and fill the library with some card.
 * A line that used such a card would not solve the puzzle as it was posed.
 */
import { addStandIn } from '../cards.ts';
import type { Entry, StandIn } from '../format/scenario.ts';
import type { Findings } from './entries.ts';

/** With no mana cost it cannot be cast (CR 118.6), and few cards look for its type. */
export const BLANK: StandIn = {
  name: 'Irrelevant Card',
  types: 'Kindred',
  keywords: [],
  effects: [],
};

/** So many lands of each name stay, at the bottom, for searches to find. */
const LANDS_KEPT = 3;

export function saysDrawsAreIrrelevant(description: string): boolean {
  return /irrelevant|not relevant|cannot cast anything|can't be sure any/i.test(description);
}

export function withBlanks(library: string, findings: Findings): Entry[] {
  const names = library
    .split(';')
    .map((card) => card.split('|')[0]!.trim())
    .filter(Boolean);
  const lands: string[] = [];
  for (const name of names) {
    const found = findings.cards.find(name);
    const isBasic = found?.supported && found.definition.faces[0].supertypes.includes('basic');
    if (isBasic && lands.filter((land) => land === name).length < LANDS_KEPT) lands.push(name);
  }
  return [
    ...blanks(names.length - lands.length, findings),
    ...lands.sort().map((card) => ({ card })),
  ];
}

export function blanks(count: number, { standIns }: Findings): Entry[] {
  if (count > 0) addStandIn(standIns, BLANK);
  return Array.from({ length: count }, () => ({ card: BLANK.name }));
}
