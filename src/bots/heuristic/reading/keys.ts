/** Cards that a deck is built around, and that are wasted if they are cast too soon. */
import type { ObjectView } from '../../../model/view.ts';
import { isLand, type BotBoard } from './board.ts';
import { profileOf } from './profile.ts';
import { sourcesOf } from './mana.ts';

/** Below this life, a key card is needed for whatever else it does. */
const DESPERATE_LIFE = 7;
const SETUP = 7;
const ENOUGH_MANA = 5;

/** It can put the bot's whole library into a graveyard from which the deck brings cards back. */
export function isKey(board: BotBoard, card: ObjectView): boolean {
  return profileOf(card).digsUntil !== undefined && board.deck.digsOut;
}

/** The only such card in the hand is kept until no land would stop it, and there is a board. */
export function isWaitingKey(board: BotBoard, card: ObjectView): boolean {
  if (!isKey(board, card) || board.self.life < DESPERATE_LIFE) return false;
  if (board.self.hand.some(({ id, name }) => id !== card.id && name === card.name)) return false;
  return board.seat.unseen().some(isLand) || !canGoOff(board);
}

/** Whether the graveyard would have what it takes, once the whole library is there. */
export function canGoOff(board: BotBoard): boolean {
  const { graveyard } = board.self;
  return (
    board.deck.digsOut &&
    board.isMyTurn &&
    board.creaturesOf(board.me).length >= 2 &&
    [...board.seat.unseen(), ...graveyard].some((card) => profileOf(card).reanimates)
  );
}

/** What a spell does for such a deck's plan: it looks for the key, or makes the mana to cast it. */
export function setupValue(board: BotBoard, card: ObjectView): number {
  if (!board.deck.digsOut) return 0;
  const { digs, manaAmount } = profileOf(card);
  if (digs) return board.self.hand.some((one) => isKey(board, one)) ? 0 : SETUP;
  return manaAmount > 0 && sourcesOf(board, 'all').length < ENOUGH_MANA ? SETUP : 0;
}
