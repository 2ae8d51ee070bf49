/** Mana that is kept for later in the round competes with the plays of a main phase. */
import type { ObjectView } from '../../../model/view.ts';
import { mayAttack } from '../combat/attacks.ts';
import { armyOf, canBlock } from '../combat/fighter.ts';
import type { BotBoard } from '../reading/board.ts';
import { missingPips, priceOf, sourcesOf, type Price } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import { arrivalWorth } from '../value/worth.ts';
import { TEMPO, expectsSpells, plainPlay, type Play, PASS } from './plays.ts';

/** What the chance to counter a spell in the opponents' turns is worth. */
const HELD_COUNTER = 2.8;

/** Each is a play that is made by passing. */
export function heldPlays(board: BotBoard): Play[] {
  const sources = sourcesOf(board, 'untapped');
  const plays: Play[] = [];
  const hold = (card: ObjectView, price: Price, worth: number): void => {
    if (price.total > sources.length || missingPips(price, sources) > 0) return;
    const value = worth + TEMPO * price.total;
    plays.push(plainPlay(PASS, card, value, price.total, true));
  };
  for (const card of board.self.hand) {
    const { counters, isNarrow } = profileOf(card);
    if (!counters || !(card.types.includes('instant') || card.keywords.includes('flash'))) continue;
    const chance = (expectsSpells(board) ? 1 : 0.5) * (isNarrow ? 0.5 : 1);
    hold(card, priceOf(card.manaCost), chance * HELD_COUNTER);
  }
  // One counterspell a round is all that can be counted on.
  plays.sort((first, second) => second.value - first.value).splice(1);
  const ninja = board.self.hand.find((card) => profileOf(card).ninjutsu);
  if (ninja && board.view.step === 'main1' && hasUnblockedAttacker(board)) {
    const { ninjutsu, hitYield } = profileOf(ninja);
    hold(ninja, priceOf(ninjutsu!.mana), arrivalWorth(board, ninja) + hitYield);
  }
  return plays;
}

/** Whether a small creature could attack, and nothing could block it. */
function hasUnblockedAttacker(board: BotBoard): boolean {
  const blockers = board
    .playersBut(board.me)
    .flatMap((seat) => armyOf(board, seat))
    .filter(({ object }) => !object.tapped);
  return armyOf(board, board.me).some(
    (one) =>
      mayAttack(one) &&
      one.object.manaValue <= 2 &&
      !blockers.some((blocker) => canBlock(blocker, one)),
  );
}
