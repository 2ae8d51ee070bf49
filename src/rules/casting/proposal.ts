/** A spell that is being proposed (CR 601.2a to 601.2f), whether in earnest or to see if it can be. */
import type { PlayerId } from '../../model/ids.ts';
import { ALL_MANA } from '../../model/mana.ts';
import { Keyword } from '../../state/characteristics.ts';
import { makeFrame, type Frame } from '../../state/frame.ts';
import { NONE, appended } from '../../state/lists.ts';
import { Flag, NO_MEMORY, copyMemory, copyObject, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type Additional } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { isInForce, rulesFor, type Rule } from '../abilities/statics.ts';
import type { Active } from '../layers/board.ts';
import type { Rules } from '../rules.ts';
import { makeBill, type Bill } from './billing.ts';
import type { LoadedCost } from './costs.ts';
import { labelOf, termsOf, type Way } from './ways.ts';

export interface Proposal {
  readonly player: PlayerId;
  /** The card in the zone that it is cast from, or once it has moved, on the stack. */
  readonly card: GameObject;
  readonly way: Way;
  /** Its costs other than the mana cost, as far as they have been chosen, and their labels. */
  readonly costs: readonly LoadedCost[];
  readonly paid: readonly string[];
}

export function propose(player: PlayerId, card: GameObject, way: Way): Proposal {
  let costs: readonly LoadedCost[] = way.alternative === null ? NONE : [way.alternative];
  const extra = way.permit?.rule.cost;
  if (extra) costs = appended(costs, extra);
  return { player, card, way, costs, paid: way.alternative === null ? NONE : [labelOf(way)] };
}

/** `option` is `undefined` for an optional cost that is declined. */
export function withCost(proposal: Proposal, cost: Additional, option?: LoadedCost): Proposal {
  if (option === undefined) return proposal;
  const { player, card, way, costs, paid } = proposal;
  return { player, card, way, costs: appended(costs, option), paid: appended(paid, cost.label) };
}

/** Makes the spell as proposed what "this spell" means, until `game.proposed` is cleared. */
export function consider(game: Rules, { player, card, paid }: Proposal, x: number): GameObject {
  const spell = copyObject(card);
  const from = card.zone === Zone.Stack ? card.cameFrom : card.zone;
  const memory = copyMemory(NO_MEMORY);
  memory.cast = { spell: card.id, by: player, from, paid, spent: NONE, x };
  spell.memory = memory;
  spell.zone = Zone.Stack;
  spell.controller = player;
  spell.counters = NONE;
  game.proposed = spell;
  spell.base = game.traits(spell);
  spell.flags |= Flag.Detached;
  return spell;
}

export function frameFor(spell: GameObject): Frame {
  const frame = makeFrame(spell.id, spell.controller);
  frame.x = spell.memory.cast!.x;
  return frame;
}

/** The rules of one kind that apply to a spell, its own among them (CR 113.6d, 113.6e). */
export function rulesForSpell(
  game: Rules,
  kind: RuleKind,
  spell: GameObject,
): readonly Active<Rule>[] {
  let rules = rulesFor(game, kind, spell);
  for (const rule of abilitiesOf(spell.base).ownRules) {
    const frame = frameFor(spell);
    if (rule.kind === kind && isInForce(game, rule, frame))
      rules = appended(rules, { rule, frame });
  }
  return rules;
}

/** CR 601.2f. */
export function totalCost(game: Rules, proposal: Proposal, spell: GameObject, frame: Frame): Bill {
  const { player, way, costs } = proposal;
  const mana = way.alternative === null ? spell.base.cost : null;
  const bill = makeBill(player, frame, mana, costs, { spell: true, object: spell });
  // CR 118.7a: these changes are to generic mana, which cannot go below nothing.
  for (const change of rulesForSpell(game, RuleKind.Cost, spell)) {
    bill.generic += change.rule.amount(game, change.frame);
  }
  bill.generic = Math.max(0, bill.generic);
  bill.convokable = bill.pips;
  if (way.permit !== null && termsOf(way.permit).anyMana) bill.pips = bill.pips.map(() => ALL_MANA);
  bill.convoke = (spell.base.keywords & Keyword.Convoke) !== 0;
  bill.colorDemands = abilitiesOf(spell.base).colorDemands;
  return bill;
}

/** CR 107.3b: an X that is only in a mana cost that goes unpaid is 0. */
export function hasX({ way, costs }: Proposal, spell: GameObject): boolean {
  const inManaCost = way.alternative === null && (spell.base.cost?.xs ?? 0) > 0;
  return inManaCost || costs.some(({ usesX }) => usesX);
}
