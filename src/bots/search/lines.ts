/** The lines of play that are worth comparing at a decision. The heuristic's own comes first. */
import type { Situation } from '../../engine/bot.ts';
import type { Action } from '../../model/decisions.ts';
import type { EntityView } from '../../model/view.ts';
import { weakestOpponent } from '../heuristic/combat/attacks.ts';
import { battleLines, orderAttack, orderBlocks } from '../heuristic/combat/declarations.ts';
import type { Orders } from '../heuristic/combat/declarations.ts';
import { canBlock, clash, type Fighter } from '../heuristic/combat/fighter.ts';
import { decide } from '../heuristic/index.ts';
import { findRoutine } from '../heuristic/loops/rehearsal.ts';
import type { Memory } from '../heuristic/play/memory.ts';
import {
  choosePlay,
  isMain,
  mayMatter,
  momentOf,
  worthWeighing,
} from '../heuristic/play/priority.ts';
import { BotBoard } from '../heuristic/reading/board.ts';
import { manaMadeBy } from '../heuristic/reading/profile.ts';

/** An action with priority and how far down its targets to go, or a whole attack or defence. */
export type Line =
  { readonly option: number; readonly detour: number } | { readonly orders: Orders };

const PASS = 0;
const MOST_LINES = 10;
/** A wider board is too slow to play out, and one creature makes little difference to it. */
const MOST_PERMANENTS = 120;

/** Makes the line's first move. The memory then leads the heuristic through the rest of it. */
export function follow(line: Line, situation: Situation, memory: Memory): number {
  memory.orders.clear();
  if ('orders' in line) {
    for (const [creature, order] of line.orders) memory.orders.set(creature, order);
    return decide(situation, memory);
  }
  memory.reset();
  memory.note(situation.decision().options[line.option]!, new BotBoard(situation.view()));
  memory.detour = line.detour;
  return line.option;
}

/** There are none where the heuristic is left to decide. */
export function linesAt(situation: Situation, memory: Memory): Line[] {
  const { kind } = situation;
  if (kind === 'priority') return playLines(situation, memory).slice(0, MOST_LINES);
  if (kind !== 'attack' && kind !== 'block') return [];
  if (memory.orders.has(situation.decision().source!.object)) return [];
  const board = new BotBoard(situation.view());
  if (board.view.declared.length > 0 || isTooWide(board)) return [];
  const plans = kind === 'attack' ? attackPlans(board) : blockPlans(board);
  const distinct = new Map(plans.map((orders) => [JSON.stringify([...orders]), orders]));
  return [...distinct.values()].slice(0, MOST_LINES).map((orders) => ({ orders }));
}

function isTooWide({ view }: BotBoard): boolean {
  return view.battlefield.length > MOST_PERMANENTS;
}

function playLines(situation: Situation, memory: Memory): Line[] {
  const moment = momentOf(situation);
  if (moment === undefined) return [];
  const board = new BotBoard(situation.view());
  // The heuristic sees a loop through, since each of its many rounds would be a search.
  if (isTooWide(board) || memory.loops(board).isAlert) return [];
  if (isMain(moment)) memory.routine ??= findRoutine(situation, board, memory, decide);
  if (memory.routine) return [];
  const { options } = situation.decision();
  const usual = choosePlay(board, options, moment, memory);
  if (options[usual]!.type === 'play') return [];
  const distinct = new Map<string, number>();
  for (const option of [usual, PASS, ...worthWeighing(board, options)]) {
    const action = options[option]!;
    const isOpen = mayMatter(board, action, moment) && memory.loops(board).allows(action);
    if (option !== usual && option !== PASS && (!isOpen || makesMana(board, action))) continue;
    const key = JSON.stringify({ ...action, object: undefined });
    if (!distinct.has(key)) distinct.set(key, option);
  }
  return [...distinct.values()].map((option) => ({ option, detour: 0 }));
}

function makesMana(board: BotBoard, action: Action): boolean {
  if (action.type !== 'activate') return false;
  const ability = board.find(action.object)?.abilities[action.ability];
  return ability?.ability === 'activated' && manaMadeBy(ability.effects) !== 0;
}

function withAll(orders: Orders, order: EntityView | null): Orders {
  return new Map([...orders].map(([creature, old]) => [creature, order && (old ?? order)]));
}

/** All, none, and the heuristic's attack with one creature more or fewer. */
function attackPlans(board: BotBoard): Orders[] {
  const usual: Orders = new Map();
  orderAttack(board, usual);
  const defender = { player: weakestOpponent(board) };
  const toggled = [...usual].map(([creature, order]) =>
    new Map(usual).set(creature, order ? null : defender),
  );
  return [usual, withAll(usual, defender), withAll(usual, null), ...toggled];
}

/** Bolder and more timid defences, and the heuristic's with one blocker's order changed. */
function blockPlans(board: BotBoard): Orders[] {
  const { attackers, blockers } = battleLines(board);
  const { life } = board.self;
  const plans = [life, Math.ceil(life / 2), life + 20].map((supposed) => {
    const orders: Orders = new Map();
    orderBlocks(board, orders, supposed);
    return orders;
  });
  const usual = plans[0]!;
  const blockersOf = ({ object }: Fighter): Fighter[] =>
    blockers.filter((one) => {
      const order = usual.get(one.object.id);
      return order && 'object' in order && order.object === object.id;
    });
  const changes: { orders: Orders; loss: number }[] = [];
  for (const blocker of blockers) {
    const { id } = blocker.object;
    if (usual.get(id)) changes.push({ orders: new Map(usual).set(id, null), loss: 0 });
    for (const attacker of attackers.filter((one) => canBlock(blocker, one))) {
      const group = blockersOf(attacker);
      if (group.includes(blocker)) continue;
      const loss = clash(attacker, [...group, blocker]).material - clash(attacker, group).material;
      changes.push({ orders: new Map(usual).set(id, { object: attacker.object.id }), loss });
    }
  }
  changes.sort((one, other) => one.loss - other.loss);
  return [...plans, withAll(usual, null), ...changes.map(({ orders }) => orders)];
}
