/** Answers the one-creature-at-a-time questions of combat from a plan that is made once. */
import type { Situation } from '../../../engine/bot.ts';
import type { Handle } from '../../../model/decisions.ts';
import type { EntityView } from '../../../model/view.ts';
import { BotBoard } from '../reading/board.ts';
import { shortlist } from '../reading/crowd.ts';
import { trickAtHand } from '../value/reach.ts';
import { chooseAttack } from './attacks.ts';
import { byDamage } from './blocks.ts';
import { against, armyOf, canBlock, damageOf, type Fighter } from './fighter.ts';
import { refineBlocks } from './refine.ts';

/** What each creature is to attack or block; `null` keeps it out of combat. */
export type Orders = Map<Handle, EntityView | null>;

export function declare(situation: Situation, orders: Orders): number {
  const { source, options } = situation.decision();
  const creature = source!.object;
  if (!orders.has(creature)) {
    orders.clear();
    const board = new BotBoard(situation.queries());
    if (situation.kind === 'attack') orderAttack(board, orders);
    else orderBlocks(board, orders);
    // The rules may ask about creatures that the plan took to be unable, and each would plan again.
    for (const { id } of board.isCrowded ? board.creaturesOf(board.me) : []) {
      if (!orders.has(id)) orders.set(id, null);
    }
  }
  const order = orders.get(creature);
  orders.delete(creature);
  if (!order) return 0;
  const position = options.findIndex((option) =>
    'player' in order
      ? 'player' in option && option.player === order.player
      : 'object' in option && option.object === order.object,
  );
  return Math.max(0, position);
}

export function orderAttack(board: BotBoard, orders: Orders): void {
  const { defender, ready, attackers, isLethal } = chooseAttack(board);
  for (const { object } of ready) orders.set(object.id, null);
  const walker = board.view.battlefield.find(
    ({ controller, types }) => controller === defender && types.includes('planeswalker'),
  );
  let loyalty = isLethal ? 0 : (walker?.counters.loyalty ?? 0);
  for (const attacker of attackers) {
    const defended = walker && loyalty > 0 ? { object: walker.id } : { player: defender };
    orders.set(attacker.object.id, defended);
    loyalty -= damageOf(attacker);
  }
}

/** The creatures that attack the bot, the most damaging first, and its own that could block one. */
export function battleLines(board: BotBoard): { attackers: Fighter[]; blockers: Fighter[] } {
  const attackers = against(board, armyOf(board, board.view.active), board.me)
    .filter(({ object }) => {
      const named = object.attacking?.defender;
      const defender = named ? board.thing(named) : undefined;
      return defender !== undefined && board.side(defender) > 0;
    })
    .sort(byDamage);
  const kinds = shortlist(attackers, ({ object }) => object);
  const blockers = armyOf(board, board.me).filter(
    (one) => !one.object.tapped && kinds.some((attacker) => canBlock(one, attacker)),
  );
  return { attackers, blockers };
}

/** With another `life` than its own, the bot blocks more boldly or more timidly. */
export function orderBlocks(board: BotBoard, orders: Orders, life = board.self.life): void {
  const { attackers, blockers } = battleLines(board);
  for (const { object } of blockers) orders.set(object.id, null);
  refineBlocks(attackers, blockers, life, trickAtHand(board)).forEach((group, index) => {
    for (const { object } of group) orders.set(object.id, { object: attackers[index]!.object.id });
  });
}
