/** Which plays make the most of the mana, and in what order. */
import { roleMask } from '../effects/entry.ts';
import { isCreature, isLand, lacksLandDrop, type BotBoard } from '../reading/board.ts';
import { profileOf } from '../reading/profile.ts';
import { sum } from '../reading/scope.ts';
import { isHeldBack } from './moments.ts';
import { PASS, TEMPO, revised, type Play } from './plays.ts';
import { sortInPlace } from '../../../state/lists.ts';

const MOST_WEIGHED = 8;
/** The share of its value that counts for a play that does nothing for the board now. */
const WAITING = 0.4;
const ANSWER_FIRST = 2.5;
/** With this much less power than the opponents, the board comes first. */
const PRESSURE = 3;
const MAKING_MANA = roleMask('mana');
const MAKING_TOKENS = roleMask('tokens');

/** How a play ranks against the others that want a main phase's mana. */
export function ranked(board: BotBoard, play: Play): Play {
  const { card, isSpell, isForCombat, isUrgent, option, value } = play;
  const { removes, digs, onceRoles } = profileOf(card);
  // Its value is net of what it would be worth later, but a threat does harm meanwhile.
  if (isSpell && removes) return revised(play, value + ANSWER_FIRST);
  if (option === PASS || removes || isCreature(card) || isLand(card)) return play;
  const isPressed =
    sum(board.view.battlefield.map((one) => -board.side(one) * one.power)) >= PRESSURE;
  const isSlow = isPressed && !(onceRoles & MAKING_TOKENS);
  // Mana that is kept for an opponent's turn adds nothing to the board, and may go unspent.
  const waits =
    isSpell && isHeldBack(play) && !isForCombat && !isUrgent && !(digs && lacksLandDrop(board));
  return isSlow || waits ? revised(play, WAITING * value) : play;
}

/** Mana comes first, then the search for a land, and what rewards the plays after it. */
export function placeInTurn(board: BotBoard, { card, isSpell, mana, isUrgent }: Play): number {
  const { digs, payoffs, onceRoles } = profileOf(card);
  if (!isSpell || isUrgent) return isLand(card) ? 0 : 3;
  if (mana < 0 || onceRoles & MAKING_MANA) return 0;
  if (digs && lacksLandDrop(board)) return 1;
  if (payoffs !== undefined) return 2;
  // Convoke comes last, or it would use up the lands that the other plays need.
  return card.keywords.includes('convoke') ? 4 : 3;
}

/** By option: its value, with the best that the rest of the mana could do after it. */
export function withFollowUps(
  values: readonly number[],
  plays: readonly Play[],
  mana: number,
): number[] {
  return values.map((value, option) => {
    const play = plays.find((one) => one.option === option);
    if (play === undefined || option === PASS) return value;
    const others = plays.filter(({ object }) => object !== play.object);
    return gainOf(play) + bestSet(others, mana - play.mana).value;
  });
}

/** Cheap cards are easier to fit into later turns, so mana spent counts too. */
function gainOf({ value, isSpell, mana }: Play): number {
  return value + (isSpell ? TEMPO * mana : 0);
}

/** The plays that together make the most of the mana, the best first. */
export function bestSet(plays: Play[], mana: number): { value: number; taken: Play[] } {
  // What makes more mana than it takes comes first, so that the others can count on it.
  sortInPlace(
    plays,
    (first, second) =>
      Number(second.mana < 0) - Number(first.mana < 0) || second.value - first.value,
  );
  const search = (from: number, left: number, taken: Play[]): { value: number; taken: Play[] } => {
    const play = plays[from];
    if (play === undefined || from >= MOST_WEIGHED) return { value: 0, taken };
    const without = search(from + 1, left, taken);
    const isTaken = taken.some(({ object }) => object === play.object);
    if (play.mana > left || isTaken) return without;
    const rest = search(from + 1, left - play.mana, [...taken, play]);
    const value = rest.value + gainOf(play);
    return value > without.value ? { value, taken: rest.taken } : without;
  };
  return search(0, mana, []);
}
