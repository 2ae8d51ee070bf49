/** Shortcuts to `obstacleTo`, which give its verdict without proposing the spell. */
import type { PlayerId } from '../../model/ids.ts';
import { SNOW } from '../../model/mana.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { makeFrame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import type { Board } from '../layers/board.ts';
import { typesWithConvoke } from '../mana/aids.ts';
import { isUnrestricted } from '../mana/payment.ts';
import { covers } from '../mana/simple-payment.ts';
import { sourcesOf } from '../mana/sources.ts';
import type { Rules } from '../rules.ts';
import { canAnnounce } from '../stack/modes.ts';
import { AIDS } from './bill.ts';
import type { LoadedCost } from './costs.ts';
import { consider, frameFor, propose } from './proposal.ts';
import { NORMAL } from './ways.ts';

/** Whether no effect changes spells, their timing or their costs, or forbids one. */
export function leavesSpellsAlone({ ruleKinds, offBattlefield, rulesSpells }: Board): boolean {
  if (ruleKinds & (RuleKind.Cost | RuleKind.Flash)) return false;
  return offBattlefield.length === 0 && !rulesSpells;
}

/** Whether there are too few of the things that a cost takes, whatever the spell is. */
export function lacksObjectsFor(
  game: Rules,
  player: PlayerId,
  card: GameObject,
  { plainNeeds }: LoadedCost,
): boolean {
  for (const need of plainNeeds) {
    const frame = makeFrame(card.id, player);
    if (need.candidates(game, frame).length < need.count(game, frame)) return true;
  }
  return false;
}

/**
 * Whether the card can be cast normally, or `undefined` if it takes the full check to tell. The
 * caller has seen to the timing, and that the board leaves spells alone.
 */
export function canCastPlainly(
  game: Rules,
  player: PlayerId,
  card: GameObject,
): boolean | undefined {
  const { cost, keywords, types, subtypes } = card.base;
  const { isPlainSpell, spell } = abilitiesOf(card.base);
  const mayTakeSplice = !(types & Type.Permanent) && subtypes.length > 0;
  if (!isPlainSpell || mayTakeSplice || keywords & AIDS & ~Keyword.Convoke) return undefined;
  if (cost === null || cost.xs > 0 || cost.flexible.length > 0) return undefined;
  const { pool } = game.player(player);
  if (!isUnrestricted(pool)) return undefined;
  const { types: simple, intricate } = sourcesOf(game, player);
  const made = (keywords & Keyword.Convoke ? typesWithConvoke(game, player) : simple) ?? simple;
  if (!covers(cost.pips, cost.generic, pool, made))
    return intricate || cost.pips.includes(SNOW) ? undefined : false;
  if (spell.targets.length === 0 && spell.modal === null) return true;

  const outer = game.proposed;
  const proposed = consider(game, propose(player, card, NORMAL), 0);
  const hasTargets = canAnnounce(game, frameFor(proposed), spell);
  game.proposed = outer;
  return hasTargets;
}
