/** CR 118.7: reductions that leave at least one mana in an ability's cost. */
import type { GameObject } from '../../state/objects.ts';
import { rulesOnActivating } from '../casting/activate.ts';
import type { Bill, PriceChange } from '../payment/bill.ts';
import type { Rules } from '../rules.ts';

/** CR 601.2f: the player applies these before the other reductions, which can then take the last mana. */
export function reductionsToOne(
  game: Rules,
  bill: Bill,
  source: GameObject,
  isMana: boolean,
  others: readonly PriceChange[],
): PriceChange[] {
  const rules = [
    ...rulesOnActivating(game, 'abilityCostToOne', bill.player, source),
    ...(isMana ? [] : rulesOnActivating(game, 'abilityCostToOneButMana', bill.player, source)),
  ];
  if (rules.length === 0) return [];
  const reduction = -rules.reduce((total, { rule, frame }) => total + rule.amount(game, frame), 0);
  const least = bill.pips.length + bill.flexible.length > 0 ? 0 : 1;

  const generic = others.reduce((total, { times }) => total + Math.max(0, times), bill.generic);
  return [{ symbols: null, times: -Math.min(reduction, Math.max(0, generic - least)) }];
}
