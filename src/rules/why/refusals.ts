/** Why an answer is not among a question's options, with the rule that says so. */
import type { DecisionKind } from '../../model/decisions.ts';

export type Refusal = readonly [reason: string, rule: string];

/** For when nothing more particular can be said. */
export const REFUSALS: Record<DecisionKind, Refusal> = {
  mulligan: ['The player must first keep their hand or take a mulligan', '103.5'],
  priority: ['That is not something that a player can do with priority', '117.1'],
  attack: ['That is not a legal attack for the creature that is being declared', '508.1'],
  block: ['That is not a legal block for the creature that is being declared', '509.1'],
  assignDamage: ['That is not a legal assignment of combat damage', '510.1'],
  target: ['That is not a legal target', '115.1'],
  choose: ['That cannot be chosen here', '608.2d'],
  confirm: ['The player must say whether they take the optional action', '608.2d'],
  mode: ['That mode cannot be chosen', '700.2a'],
  number: ['That number cannot be chosen', '107.1c'],
  cost: ['That is not one of the ways in which this cost can be paid', '601.2b'],
  payment: ['That does not lead to a full payment of the cost', '601.2h'],
  trigger: ['The player must say which of their triggered abilities goes next', '603.3b'],
  replacement: ['The player must say which replacement effect applies next', '616.1'],
  option: ['That is not one of the alternatives', '608.2d'],
};

export const GONE: Refusal = ['There is no such object; it may have changed zones', '400.7'];
