/**
 * An index of what objects offer, with the least that each use would take by what is printed. It
 * lets the listing pass over most uses without judging them.
 */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { ManaCost } from '../../model/mana.ts';
import { appended, joined, NONE, without } from '../../state/lists.ts';
import { copyObject, Flag, type GameObject } from '../../state/objects.ts';
import { Zone, zoneIndex } from '../../state/zones.ts';
import { abilitiesOf, type Listed } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import type { Rule } from '../abilities/statics.ts';
import { isFastByNature } from '../casting/legality.ts';
import { termsOf, type Way } from '../casting/ways.ts';
import type { Active } from '../layers/board.ts';
import { AIDS } from '../payment/bill.ts';
import type { LoadedCost } from '../payment/costs.ts';
import type { Rules } from '../rules.ts';
import { ownUses, type PriorityOption } from './uses.ts';

/** The price of what cannot be done at all. */
export const NEVER = 1 << 29;

export interface PricedUse {
  readonly use: PriorityOption;
  /** The least mana that it takes, and the types that must be among that. */
  readonly price: number;
  readonly types: number;
  /** The price when a sorcery could not be cast. */
  readonly instantPrice: number;
}

/** Of a hand or a graveyard. A zone's list is never changed, so this holds as long as it is the same list. */
export interface Playables {
  readonly list: readonly ObjectId[];
  readonly uses: readonly PricedUse[];
  /** The lowest among the uses. */
  readonly instantPrice: number;
  /** The cards that have a mana ability here, that can be spliced, or that have triggered abilities here. */
  readonly manaSources: readonly ObjectId[];
  readonly splicers: readonly ObjectId[];
  readonly listeners: readonly ObjectId[];
  readonly permits: readonly Active<Rule>[];
}

const NO_PLAYABLES: Playables = {
  list: NONE,
  uses: NONE,
  instantPrice: NEVER,
  manaSources: NONE,
  splicers: NONE,
  listeners: NONE,
  permits: NONE,
};

export function playablesIn(
  game: Rules,
  zone: Zone.Hand | Zone.Graveyard,
  player: PlayerId,
): Playables {
  const index = zoneIndex(zone, player);
  const list = game.state.zones[index]!;
  const known = game.indexes.playables[index] ?? NO_PLAYABLES;
  if (known.list === list) return known;
  return (game.indexes.playables[index] = update(game.root, player, known, list));
}

/** The cards that stay are in the same order, and new ones come after them. */
function update(
  game: Rules,
  player: PlayerId,
  known: Playables,
  list: readonly ObjectId[],
): Playables {
  let { uses, manaSources, splicers, listeners, permits } = known;
  let next = 0;
  for (const id of known.list) {
    if (list[next] === id) {
      next++;
      continue;
    }
    uses = uses.filter(({ use }) => use.entity !== id);
    manaSources = without(manaSources, id);
    splicers = without(splicers, id);
    listeners = without(listeners, id);
    if (permits.length > 0) permits = permits.filter(({ frame }) => frame.source !== id);
  }
  for (; next < list.length; next++) {
    const card = game.object(list[next]!);
    const { id, zone } = card;
    const { worksIn, manaIn, splice, ownTriggers, ownRules } = abilitiesOf(card.base);
    if (zone === Zone.Graveyard && !(worksIn & (1 << zone))) continue;
    uses = joined(uses, pricedUses(game, player, asPrinted(card)));
    if (manaIn & (1 << zone)) manaSources = appended(manaSources, id);
    if (splice !== null) splicers = appended(splicers, id);
    if (ownTriggers.length > 0) listeners = appended(listeners, id);
    for (const rule of ownRules) {
      if (rule.kind === RuleKind.Permit)
        permits = appended(permits, { rule, frame: game.frameOf(card) });
    }
  }
  let instantPrice = NEVER;
  for (const one of uses) instantPrice = Math.min(instantPrice, one.instantPrice);
  return { list, uses, instantPrice, manaSources, splicers, listeners, permits };
}

function asPrinted(card: GameObject): GameObject {
  const printed = copyObject(card);
  printed.flags |= Flag.Detached;
  return printed;
}

export function pricedUses(game: Rules, player: PlayerId, object: GameObject): PricedUse[] {
  const priced: PricedUse[] = [];
  for (const use of ownUses(game, player, object)) {
    const one = withPrice(object, use);
    if (one.price < NEVER) priced.push(one);
  }
  return priced;
}

export function withPrice(object: GameObject, use: PriorityOption): PricedUse {
  if (use.type === 'play') return priced(use, null, false);
  if (use.type === 'plot') return priced(use, fixedMana(abilitiesOf(object.base).plot), false);
  if (use.type !== 'cast') {
    const { zone, cost, sorcery } = (use.payload as Listed).ability;
    if (zone !== object.zone) return { use, price: NEVER, types: 0, instantPrice: NEVER };
    return priced(use, fixedMana(cost), !sorcery);
  }
  const { face, flash, keepsCost, alternative, permit } = use.payload as Way;
  const base = face ?? object.base;
  const { ownRules } = abilitiesOf(base);
  const isFast =
    flash || isFastByNature(base) || ownRules.some(({ kind }) => kind === RuleKind.Flash);
  const isNegotiable =
    base.keywords & AIDS ||
    ownRules.length > 0 ||
    alternative?.isNegotiable ||
    (permit !== null && termsOf(permit).anyMana);
  return priced(use, isNegotiable ? null : keepsCost ? base.cost : alternative!.mana, isFast);
}

function fixedMana(cost: LoadedCost | null): ManaCost | null {
  return cost === null || cost.isNegotiable ? null : cost.mana;
}

function priced(use: PriorityOption, cost: ManaCost | null, isFast: boolean): PricedUse {
  const price = cost === null ? 0 : cost.generic + cost.pips.length;
  let types = 0;
  for (const pip of cost?.pips ?? NONE) if ((pip & (pip - 1)) === 0) types |= pip;
  return { use, price, types, instantPrice: isFast ? price : NEVER };
}
