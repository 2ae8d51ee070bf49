/** CR 710.2: a flip card is its top half, and the ability that flips it holds the other half. */
import type { CardFace } from '../../model/definition/index.ts';
import { walk } from '../../model/definition/walk.ts';

/** Says whether anything in the face flips it. */
export function giveOtherHalf(top: CardFace, bottom: CardFace | undefined): boolean {
  const flips: object[] = [];
  walk(top.abilities, (node) => node.change === 'flip' && flips.push(node));
  for (const flip of flips) Object.assign(flip, { face: bottom });
  return flips.length > 0;
}
