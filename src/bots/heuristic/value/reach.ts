/** What the bot's spells and abilities could add to a combat, with the mana that it has now. */
import type { BotBoard } from '../reading/board.ts';
import { manaAtHand, missingPips, priceOf, sourcesOf } from '../reading/mana.ts';
import { profileOf, type Pump } from '../reading/profile.ts';

/** The largest trick that it can cast. */
export function trickAtHand(board: BotBoard): Pump | undefined {
  let best: Pump | undefined;
  for (const card of board.self.hand) {
    const { pump } = profileOf(card);
    if (pump === undefined || !card.types.includes('instant')) continue;
    const sources = sourcesOf(board, 'untapped');
    if (card.manaValue > sources.length || missingPips(priceOf(card.manaCost), sources) > 0)
      continue;
    if (best === undefined || pump.power > best.power) best = pump;
  }
  return best;
}

/** The damage that it could deal to a player. */
export function burnReach(board: BotBoard): number {
  return (board.reach ??= spellDamage(board) + counterDamage(board));
}

/** From the creatures that turn their +1/+1 counters into damage. */
function counterDamage(board: BotBoard): number {
  let damage = 0;
  for (const creature of board.creaturesOf(board.me)) {
    const counters = creature.counters['+1/+1'];
    if (counters !== undefined) damage += counters * profileOf(creature).burnForCounter;
  }
  return damage;
}

function spellDamage(board: BotBoard): number {
  // A spell that is being announced is on the stack, and has not been paid for.
  const announced = board.view.stack.filter(
    ({ controller, kind }) => controller === board.me && kind !== 'ability',
  );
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
