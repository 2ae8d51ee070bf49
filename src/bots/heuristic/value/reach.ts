/** How much damage the bot's spells could deal to a player with the mana that it has now. */
import type { Board } from '../reading/board.ts';
import { manaAtHand } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';

export function burnReach(board: Board): number {
  // A spell that is being announced is on the stack, and has not been paid for.
  const announced = board.view.stack.filter(({ controller }) => controller === board.me);
  const spells = [...announced, ...board.self.hand].filter((card) => profileOf(card).burn > 0);
  if (spells.length === 0) return 0;
  spells.sort((first, second) => first.manaValue - second.manaValue);
  let mana = manaAtHand(board);
  let damage = 0;
  for (const spell of spells) {
    mana -= spell.manaValue;
    if (mana >= 0) damage += profileOf(spell).burn;
  }
  return damage;
}
