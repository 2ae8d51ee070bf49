import type { Scene } from '../../src/table/scene.ts';

/** Such as "You 1–0 Bot". */
export function scoreOf({ board: { seats }, series }: Scene): string {
  return `${seats[0]!.name} ${series!.wins.join('–')} ${seats[1]!.name}`;
}
