/** Cards that a deck is built around, and that are wasted if they are cast too soon. */
import type { ObjectView } from '../../../model/view.ts';
import { isLand, type BotBoard } from './board.ts';
import { profileOf } from './profile.ts';

/** Below this life, a key card is needed for whatever else it does. */
const DESPERATE_LIFE = 7;

/** It can put the bot's whole library into a graveyard from which the deck brings cards back. */
export function isKey(board: BotBoard, card: ObjectView): boolean {
  return profileOf(card).digsUntil !== undefined && board.deck.digsOut;
}

/** The only such card in the hand is kept until no land would stop it, and there is a board. */
export function isWaitingKey(board: BotBoard, card: ObjectView): boolean {
  if (!isKey(board, card) || board.self.life < DESPERATE_LIFE) return false;
  if (board.self.hand.some(({ id, name }) => id !== card.id && name === card.name)) return false;
  return board.seat.unseen().some(isLand) || board.creaturesOf(board.me).length < 2;
}
