/** CR 508.1h to 508.1j, 509.1d to 509.1f: costs to attack and to block. */
import type { Entity, ObjectId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import { makeFrame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, type GameObject } from '../../state/objects.ts';
import type { Engagement } from '../../state/state.ts';
import { rulesOn } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { addMana, makeBill, type Bill } from '../payment/bill.ts';
import { canPay } from '../payment/pay.ts';
import { matches } from '../references/filters.ts';
import { withCandidate } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';

export function isTaxed(game: Rules, creature: ObjectId, against: Entity): boolean {
  return (
    game.board.named.includes('attackTax') && !isFree(attackBill(game, [{ creature, against }]))
  );
}

export function isFree({ generic, pips, flexible }: Bill): boolean {
  return generic + pips.length + flexible.length === 0;
}

export function attackBill(
  game: Rules,
  attacks: readonly Pick<Engagement, 'creature' | 'against'>[],
): Bill {
  const { active } = game.state;
  const bill = makeBill(active, makeFrame(attacks[0]!.creature, active), null, NONE, null);
  for (const { creature, against } of attacks) {
    const attacker = game.object(creature);
    for (const { rule, frame } of rulesOn(game, 'attackTax', attacker)) {
      if (rule.by !== null && !matches(game, frame, rule.by, against)) continue;
      if (rule.instead === null) bill.generic += rule.amount(withCandidate(game, attacker), frame);
      else addMana(bill, rule.instead.mana);
    }
  }
  return bill;
}

/** CR 508.1f: the attackers are tapped first, so they cannot be tapped for the mana. */
export function canAffordAttack(game: Rules, attacks: readonly Engagement[]): boolean {
  const bill = attackBill(game, attacks);
  if (isFree(bill)) return true;
  const trial = game.fork();
  for (const id of tappedToAttack(game, attacks))
    trial.edit(id, Aspect.Tapped).flags |= Flag.Tapped;
  return canPay(trial, bill);
}

/** CR 508.1f, 702.20b. */
export function tappedToAttack(game: Rules, attacks: readonly Engagement[]): ObjectId[] {
  const tapping: ObjectId[] = [];
  for (const { creature } of attacks) {
    if (!(game.traits(game.object(creature)).keywords & Keyword.Vigilance)) tapping.push(creature);
  }
  return tapping;
}

/** The cost for so many blockers, of which this is one. A tax on blocking is the same for all creatures. */
export function blockBill(game: Rules, blocker: GameObject, blockers: number): Bill {
  const { id, controller } = blocker;
  const bill = makeBill(controller, makeFrame(id, controller), null, NONE, null);
  for (const { rule, frame } of rulesOn(game, 'blockTax', blocker))
    bill.generic += blockers * rule.amount(game, frame);
  return bill;
}
