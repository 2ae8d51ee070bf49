/** CR 702.132a: another player pays some of a spell's generic mana. */
import type { PlayerId } from '../../model/ids.ts';
import { joined, NONE } from '../../state/lists.ts';
import { chooseNumber } from '../choices.ts';
import { entityOption, makeQuestion } from '../question.ts';
import type { Rules } from '../rules.ts';
import { makeBill, revisedBill, type Bill } from './bill.ts';
import type { LoadedCost } from './costs.ts';
import { canPay, pay, type Receipt } from './pay.ts';

function isAssist({ definition }: LoadedCost): boolean {
  return definition.assisted === true;
}

export function isAssisted({ costs }: Bill): boolean {
  return costs.length > 0 && costs.some(isAssist);
}

/** What is left for the caster once so much is paid for them. */
function remainder(bill: Bill, share: number): Bill {
  const costs = bill.costs.filter((cost) => !isAssist(cost));
  return revisedBill(bill, { generic: bill.generic - share, least: 0, costs });
}

/** What the others can pay may be hidden, so it is not looked at. They may refuse in any case. */
export function couldPayWithHelp(game: Rules, bill: Bill): boolean {
  return bill.generic > 0 && canPay(game, remainder(bill, bill.generic));
}

/** It is `null` if the help falls short. */
export function payWithHelp(game: Rules, bill: Bill): Receipt | null {
  const { source } = bill.frame;
  const others = game.apnap().filter((player) => player !== bill.player);
  const options = others.map((player) => entityOption(player));
  const helper = game.ask(makeQuestion<PlayerId>(bill.player, 'choose', 'assist', source, options));
  const frame = { ...bill.frame, controller: helper };
  const part = (generic: number): Bill =>
    revisedBill(makeBill(helper, frame, null, NONE, bill.purchase), { generic });
  let most = 0;
  while (most < bill.generic && canPay(game, part(most + 1))) most++;
  const share = chooseNumber(game, { player: helper, reason: 'assist', source }, 0, most);
  const theirs = pay(game, part(share));
  const rest = remainder(bill, share);
  const own = theirs !== null && canPay(game, rest) ? pay(game, rest) : null;
  if (theirs === null || own === null) return null;
  const spent = {
    types: joined(theirs.spent.types, own.spent.types),
    riders: joined(theirs.spent.riders, own.spent.riders),
    origins: joined(theirs.spent.origins, own.spent.origins),
  };
  return { ...own, spent };
}
