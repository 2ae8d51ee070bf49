/** The lines of play that are worth comparing at a decision. The heuristic's own comes first. */
import type { Situation } from '../../engine/bot.ts';
import type { Action } from '../../model/decisions.ts';
import type { EntityView } from '../../model/view.ts';
import { weakestOpponent } from '../heuristic/combat/attacks.ts';
import { battleLines, orderAttack, orderBlocks } from '../heuristic/combat/declarations.ts';
import type { Orders } from '../heuristic/combat/declarations.ts';
import { canBlock, clash, type Fighter } from '../heuristic/combat/fighter.ts';
import { decide, follow } from '../heuristic/index.ts';
import type { Memory } from '../heuristic/play/memory.ts';
import { BotBoard, asObject } from '../heuristic/reading/board.ts';

/** One answer, or a whole attack or defence. */
export type Line = ({ readonly option: number } | { readonly orders: Orders }) & {
  /** How much less the heuristic thinks of it than of its own choice. */
  readonly gap?: number;
};

const MOST_ANSWERS = 5;
const MOST_PLANS = 7;
/** A wider board is too slow to play out, and one creature makes little difference to it. */
const MOST_PERMANENTS = 120;
/** The heuristic is trusted where it finds an answer this much worse than its own. */
const HOPELESS = 12;
/** What is not seen by the end of the turn: the order of a library, and which mana is left. */
const UNSEARCHED = ['scry', 'order', 'bottom', 'pay', 'spend', 'addMana', 'name', 'creatureType'];

/** Makes the line's first move. The memory then leads the heuristic through the rest of it. */
export function followLine(line: Line, situation: Situation, memory: Memory): number {
  if ('option' in line) return follow(line.option, situation, memory);
  memory.orders.clear();
  for (const [creature, order] of line.orders) memory.orders.set(creature, order);
  return decide(situation, memory);
}

/** `before` and `after` are the heuristic's memory around its `usual` answer. */
export function linesAt(
  situation: Situation,
  usual: number,
  before: Memory,
  after: Memory,
): Line[] {
  const { kind } = situation;
  const isDeclaration = kind === 'attack' || kind === 'block';
  const values = kind === 'confirm' ? [0, 0] : after.weigh?.();
  if (!isDeclaration && values === undefined) return [];
  const { source, reason, options } = situation.decision();
  if (UNSEARCHED.includes(reason) || (isDeclaration && before.orders.has(source!.object)))
    return [];
  const board = new BotBoard(situation.queries());
  const { battlefield, declared, turn } = board.view;
  if (battlefield.length > MOST_PERMANENTS || turn === 0) return [];
  if (isDeclaration) {
    if (declared.length > 0) return [];
    const plans = kind === 'attack' ? attackPlans(board) : blockPlans(board);
    const distinct = new Map(
      plans.map((orders) => [keyOfPlan(board, orders), orders] as const).reverse(),
    );
    return plans
      .filter((orders) => [...distinct.values()].includes(orders))
      .slice(0, MOST_PLANS)
      .map((orders) => ({ orders }));
  }
  const least = Math.min(values![usual] ?? 0, HOPELESS) - HOPELESS;
  const ranked = [...values!.keys()].filter((option) => values![option]! > least);
  ranked.sort((one, other) => values![other]! - values![one]!);
  const distinct = new Map<string, number>();
  for (const option of [usual, ...(kind === 'priority' ? [0] : []), ...ranked]) {
    const key = keyOfAnswer(board, options[option]!);
    if (!distinct.has(key) && distinct.size < MOST_ANSWERS) distinct.set(key, option);
  }
  const worth = (option: number): number =>
    Number.isFinite(values![option]) ? values![option]! : 0;
  return [...distinct.values()].map((option) => ({
    option,
    gap: Math.max(0, worth(usual) - worth(option)),
  }));
}

/** Twins in the same state are one answer. */
function keyOfAnswer(board: BotBoard, action: Action): string {
  const object = asObject(board.thing(action));
  const state = object && [
    object.controller,
    object.tapped,
    object.sick,
    object.power,
    object.damage,
    object.blocking,
    object.attacking?.blocked,
  ];
  return JSON.stringify([{ ...action, object: 0 }, state]);
}

function keyOfPlan(board: BotBoard, orders: Orders): string {
  const keys = [...orders].map(([id, order]) => {
    const creature = board.find(id);
    return `${creature?.name} ${creature?.power} ${JSON.stringify(order)}`;
  });
  return keys.sort().join();
}

function withAll(orders: Orders, order: EntityView | null): Orders {
  return new Map([...orders].map(([creature, old]) => [creature, order && (old ?? order)]));
}

/** All, none, and the heuristic's attack with one creature more or fewer. */
function attackPlans(board: BotBoard): Orders[] {
  const usual: Orders = new Map();
  orderAttack(board, usual);
  const defender = [...usual.values()].find(Boolean) ?? { player: weakestOpponent(board) };
  const others = board
    .playersBut(board.me)
    .map(
      (player): Orders =>
        new Map([...usual].map(([creature, order]) => [creature, order && { player }])),
    );
  const toggled = [...usual].map(([creature, order]) =>
    new Map(usual).set(creature, order ? null : defender),
  );
  return [usual, withAll(usual, defender), withAll(usual, null), ...others, ...toggled];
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
