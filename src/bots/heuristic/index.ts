/** A bot that plays by rules of thumb, from its view and the cards' compiled definitions. */
import type { Bot, Situation } from '../../engine/bot.ts';
import { assignDamage, assignmentAt } from './combat/damage.ts';
import { declare } from './combat/declarations.ts';
import {
  chooseCost,
  chooseMode,
  chooseNumber,
  choosePayment,
  chooseShare,
  chooseTarget,
} from './play/announcing.ts';
import { Inquiry } from './play/inquiry.ts';
import { keepsHand } from './play/lands.ts';
import { Memory } from './play/memory.ts';
import { takePriority } from './play/priority.ts';
import { chooseOption, chooseThing, confirm } from './play/resolving.ts';
import { Board } from './reading/board.ts';

const ANSWERS = {
  target: chooseTarget,
  choose: (inquiry: Inquiry) =>
    inquiry.decision.reason === 'divide' ? chooseShare(inquiry) : chooseThing(inquiry),
  confirm,
  mode: chooseMode,
  number: chooseNumber,
  cost: chooseCost,
  payment: choosePayment,
  option: chooseOption,
};

export function heuristicBot(): Bot {
  const memory = new Memory();
  return { decide: (situation) => decide(situation, memory) };
}

export function decide(situation: Situation, memory: Memory): number {
  const { kind } = situation;
  if (kind === 'attack' || kind === 'block') return declare(situation, memory.orders);
  if (memory.orders.size > 0) memory.orders.clear();
  if (situation.count === 1) return 0;
  if (kind !== 'assignDamage') memory.assignment = undefined;
  switch (kind) {
    case 'priority':
      memory.reset();
      return takePriority(situation, memory);
    case 'mulligan': {
      const wanted = keepsHand(new Board(situation.view())) ? 'keep' : 'mulligan';
      return situation.decision().options.findIndex(({ type }) => type === wanted);
    }
    case 'assignDamage':
      memory.assignment = assignmentAt(situation, memory.assignment);
      return assignDamage(memory.assignment.board, situation.decision());
    case 'trigger':
    case 'replacement':
      return 0;
    default:
      return ANSWERS[kind](new Inquiry(new Board(situation.view()), situation.decision(), memory));
  }
}
