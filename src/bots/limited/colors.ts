import { manaBit } from '../../model/mana.ts';
import type { ManaType } from '../../model/words.ts';

export interface ColorPair {
  readonly name: string;
  readonly mask: number;
}

export const COLOR_PAIRS: readonly ColorPair[] = 'WU UB BR RG GW WB UR BG RW GU'
  .split(' ')
  .map((name) => ({ name, mask: manaBit(name[0] as ManaType) | manaBit(name[1] as ManaType) }));

/** Whether lands of these colours pay every symbol. A hybrid symbol needs just one of its two. */
export function isCastable(pips: readonly number[], colors: number): boolean {
  return pips.every((pip) => (pip & colors) !== 0);
}

/** The one symbol of a cost that these colours lack. It is 0 if they lack none, or several. */
export function splashOf(pips: readonly number[], colors: number): number {
  const lacking = pips.filter((pip) => (pip & colors) === 0);
  return lacking.length === 1 ? lacking[0]! : 0;
}
