/** A bot that plays by rules of thumb, from its view and the cards' compiled definitions. */
import type { Bot, Situation } from '../../engine/bot.ts';
import { assignDamage, assignmentAt } from './combat/damage.ts';
import { declare } from './combat/declarations.ts';
import { mayLoop } from './loops/watch.ts';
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
import { BotBoard } from './reading/board.ts';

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
      return takePriority(situation, memory, decide);
    case 'mulligan': {
      const wanted = keepsHand(new BotBoard(situation.queries())) ? 'keep' : 'mulligan';
      return situation.decision().options.findIndex(({ type }) => type === wanted);
    }
    case 'assignDamage':
      memory.assignment = assignmentAt(situation, memory.assignment);
      return assignDamage(memory.assignment.board, situation.decision());
    case 'trigger':
      return memory.watch?.isAlert ? memory.watch.firstToStack(situation.decision().options) : 0;
    case 'replacement':
      return 0;
    default:
      return answer(situation, kind, memory);
  }
}

/** Gives that answer in place of the bot's own, and remembers it as the bot would have. */
export function follow(position: number, situation: Situation, memory: Memory): number {
  if (situation.kind === 'priority') {
    memory.reset();
    memory.orders.clear();
    memory.repeats = 0;
    if (position > 0)
      memory.note(situation.decision().options[position]!, new BotBoard(situation.queries()));
    return position;
  }
  memory.forced = position;
  decide(situation, memory);
  memory.forced = undefined;
  return position;
}

function answer(situation: Situation, kind: keyof typeof ANSWERS, memory: Memory): number {
  const board = new BotBoard(situation.queries());
  const decision = situation.decision();
  const loop = mayLoop(decision) ? memory.loops(board).noteQuestion(decision, board) : undefined;
  return ANSWERS[kind](new Inquiry(board, decision, memory, loop));
}
