/** The ways in which a card may be played: from where, and for what in place of its mana cost. */
import type { StaticOf } from '../../model/definition/index.ts';
import type { PlayerId } from '../../model/ids.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import type { Rule } from '../abilities/statics.ts';
import type { Active } from '../layers/board.ts';
import type { Rules } from '../rules.ts';
import { countUses, noteUse } from '../uses.ts';
import { loadCost, type LoadedCost } from './costs.ts';

export interface Way {
  /** Tells it from the card's other ways, and is what the spell remembers as paid. */
  readonly name: string;
  /** CR 118.9. */
  readonly alternative: LoadedCost | null;
  /** The effect that allows it, for a card that could not otherwise be played (CR 601.3). */
  readonly permit: Active<Rule> | null;
}

export function makeWay(name: string, alternative: Way['alternative'], permit: Way['permit']): Way {
  return { name, alternative, permit };
}

export const NORMAL: Way = { name: 'normal', alternative: null, permit: null };
const NO_COST = {};

/** CR 702.170d. */
export function plottedWay(): Way {
  return makeWay('plot', loadCost(NO_COST), null);
}

export function termsOf(permit: Active<Rule>): StaticOf<'permit'> {
  return permit.rule.definition as StaticOf<'permit'>;
}

/** The card's own alternative costs that work from its zone, or else under the permit. */
export function alternativeWays(
  game: Rules,
  player: PlayerId,
  card: GameObject,
  permit: Active<Rule> | null,
): Way[] {
  const ways: Way[] = [];
  const allowed = permit !== null || card.zone === Zone.Hand;
  for (const { label, cost, zone, check } of abilitiesOf(game.traits(card)).alternatives) {
    if (zone === null ? !allowed : zone !== card.zone || permit !== null) continue;
    if (check !== null && !check(game, { ...game.frameOf(card), controller: player })) continue;
    ways.push(makeWay(label, cost, permit));
  }
  return ways;
}

/** CR 118.9a: playing a card for free is an alternative cost, and so excludes any other. */
export function permittedWays(
  game: Rules,
  player: PlayerId,
  card: GameObject,
  permit: Active<Rule>,
): Way[] {
  const { free, anyMana, oncePerTurn } = termsOf(permit);
  const { rule, frame } = permit;
  if (oncePerTurn && countUses(game, frame.source, rule.key) > 0) return [];
  const ways = free
    ? [makeWay('free', loadCost(NO_COST), permit)]
    : [makeWay('normal', null, permit), ...alternativeWays(game, player, card, permit)];
  if (!rule.cost && !anyMana && !oncePerTurn) return ways;
  // Permits on different terms are different options.
  const terms = [rule.cost?.verb, anyMana && 'any mana', oncePerTurn && 'once'].filter(Boolean);
  return ways.map((way) => ({ ...way, name: [way.name, ...terms].join(', ') }));
}

export function usePermit(game: Rules, { permit }: Way): void {
  if (permit && termsOf(permit).oncePerTurn) noteUse(game, permit.frame.source, permit.rule.key);
}

/** The name without a permit's terms. */
export function labelOf({ name, permit }: Way): string {
  return permit === null ? name : name.split(', ')[0]!;
}
