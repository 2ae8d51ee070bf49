/** The lines of play that are worth comparing at a decision. The heuristic's own comes first. */
import type { Situation } from '../../engine/bot.ts';
import type { Action } from '../../model/decisions.ts';
import type { EntityView } from '../../model/view.ts';
import { keyOfAnswer } from '../answers.ts';
import { weakestOpponent } from './combat/attacks.ts';
import { battleLines, orderAttack, orderBlocks } from './combat/declarations.ts';
import type { Orders } from './combat/declarations.ts';
import { canBlock, clash, type Fighter } from './combat/fighter.ts';
import { decide, follow } from './index.ts';
import type { Memory } from './play/memory.ts';
import { BotBoard, isPermanent } from './reading/board.ts';
import { CROWD } from './reading/crowd.ts';
import { profileOf } from './reading/profile.ts';

/** A whole attack or defence, and a word for how it differs from the heuristic's. */
interface Plan {
  readonly plan: string;
  readonly orders: Orders;
}

export type WeighedLine = ({ readonly option: number } | Plan) & {
  /** How much less the heuristic thinks of it than of its own choice. */
  readonly gap: number;
};

const MOST_ANSWERS = 6;
const MOST_PLANS = 7;
/** The heuristic is trusted where it finds an answer this much worse than its own. */
const HOPELESS = 14;
/** The gap of a line that the heuristic has put no figure on. */
const UNWEIGHED = 1;
const MULLIGAN_GAP = 5;
const WASTE = 2.5;
const FEWEST_LANDS = 0.25;
/** What is not seen by the end of the turn: the order of a library, and which mana is left. */
const UNSEARCHED = ['scry', 'order', 'pay', 'spend', 'addMana', 'name', 'creatureType'];
const UNWEIGHED_KINDS = ['confirm', 'mulligan', 'trigger', 'replacement', 'assignDamage'];

/** Makes the line's first move. The memory then leads the heuristic through the rest of it. */
export function followLine(line: WeighedLine, situation: Situation, memory: Memory): number {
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
): WeighedLine[] {
  const { kind } = situation;
  if (kind === 'attack' || kind === 'block') return plansAt(situation, before);
  if (after.weigh === undefined && !UNWEIGHED_KINDS.includes(kind)) return [];
  const { reason, options, effects } = situation.decision();
  if (kind === 'choose' && effects?.[0]?.effect === 'move' && effects[0].to === 'library')
    return [];
  if (UNSEARCHED.includes(reason) || options.length > CROWD) return [];
  const doubt = kind === 'mulligan' ? MULLIGAN_GAP : UNWEIGHED;
  const values = after.weigh?.() ?? options.map((_, option) => (option === usual ? doubt : 0));
  const worth = (option: number): number => {
    const isPass = kind === 'priority' && option === 0;
    if (!isPass) return values[option]!;
    return options[usual]!.type === 'play' ? -Infinity : Math.max(0, values[0]!);
  };
  const best = Number.isFinite(worth(usual)) ? worth(usual) : 0;
  const ranked = [...values.keys()].filter(
    (option) => worth(option) > Math.min(best, HOPELESS) - HOPELESS,
  );
  if (ranked.length < 2) return [];
  ranked.sort((one, other) => worth(other) - worth(one));
  const board = new BotBoard(situation.queries());
  // The value knows too little of small hands, and of decks that hardly play lands.
  if (kind === 'mulligan' && (board.self.mulligans > 0 || board.deck.lands < FEWEST_LANDS))
    return [];
  const answers = distinct([usual, ...ranked], (option) =>
    keyOfAnswer(board.view, options[option]!),
  );
  return answers.slice(0, MOST_ANSWERS).map((option) => ({
    option,
    gap:
      option === usual
        ? 0
        : Math.max(0, best - worth(option)) + wasteOf(board, options[option]!, worth(option)),
  }));
}

/** By the turn's end the value cannot see what an answer or a trick would have done later. */
function wasteOf(board: BotBoard, action: Action, worth: number): number {
  const card = action.type === 'cast' && worth < 0 ? board.find(action.object) : undefined;
  if (card === undefined || isPermanent(card)) return 0;
  const { sweeps, counters, pumps } = profileOf(card);
  return sweeps || counters || pumps ? WASTE * (1 - worth) : 0;
}

/** A declaration is searched once, at its first creature. */
function plansAt(situation: Situation, before: Memory): WeighedLine[] {
  if (before.orders.has(situation.decision().source!.object)) return [];
  const board = new BotBoard(situation.queries());
  if (board.view.declared.length > 0 || board.view.battlefield.length > 2 * CROWD) return [];
  const plans = situation.kind === 'attack' ? attackPlans(board) : blockPlans(board);
  return distinct(plans, ({ orders }) => keyOfPlan(board, orders))
    .slice(0, MOST_PLANS)
    .map((plan, rank) => ({ gap: rank === 0 ? 0 : UNWEIGHED, ...plan }));
}

/** The first of each key. */
function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const keys = items.map(keyOf);
  return items.filter((_, index) => keys.indexOf(keys[index]!) === index);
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
function attackPlans(board: BotBoard): Plan[] {
  const usual: Orders = new Map();
  orderAttack(board, usual);
  const defender = [...usual.values()].find(Boolean) ?? { player: weakestOpponent(board) };
  const others = board.playersBut(board.me).map((player) => ({
    plan: 'elsewhere',
    orders: new Map([...usual].map(([creature, order]) => [creature, order && { player }])),
  }));
  const toggled = [...usual].map(([creature, order]) => ({
    plan: order ? 'fewer' : 'more',
    orders: new Map(usual).set(creature, order ? null : defender),
  }));
  return [
    { plan: 'usual', orders: usual },
    { plan: 'all', orders: withAll(usual, defender) },
    { plan: 'none', orders: withAll(usual, null) },
    ...others,
    ...toggled,
  ];
}

/** Bolder and more timid defences, and the heuristic's with one blocker's order changed. */
function blockPlans(board: BotBoard): Plan[] {
  const { attackers, blockers } = battleLines(board);
  const { life } = board.self;
  const lives = { usual: life, timid: Math.ceil(life / 2), bold: life + 20 };
  const plans = Object.entries(lives).map(([plan, supposed]) => {
    const orders: Orders = new Map();
    orderBlocks(board, orders, supposed);
    return { plan, orders };
  });
  const usual = plans[0]!.orders;
  const blockersOf = ({ object }: Fighter): Fighter[] =>
    blockers.filter((one) => {
      const order = usual.get(one.object.id);
      return order && 'object' in order && order.object === object.id;
    });
  const changes: (Plan & { loss: number })[] = [];
  for (const blocker of blockers) {
    const { id } = blocker.object;
    if (usual.get(id))
      changes.push({ plan: 'fewer', orders: new Map(usual).set(id, null), loss: 0 });
    for (const attacker of attackers.filter((one) => canBlock(blocker, one))) {
      const group = blockersOf(attacker);
      if (group.includes(blocker)) continue;
      const loss = clash(attacker, [...group, blocker]).material - clash(attacker, group).material;
      const orders = new Map(usual).set(id, { object: attacker.object.id });
      changes.push({ plan: loss > 0 ? 'more at a loss' : 'more', orders, loss });
    }
  }
  changes.sort((one, other) => one.loss - other.loss);
  return [...plans, { plan: 'none', orders: withAll(usual, null) }, ...changes];
}
