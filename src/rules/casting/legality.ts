/** CR 601.2e, 601.3: whether a spell can be cast, by finding a way through all of its choices. */
import { contains } from '../../model/definition/walk.ts';
import type { PlayerId } from '../../model/ids.ts';
import { Keyword, Type, type Characteristics } from '../../state/characteristics.ts';
import { makeFrame } from '../../state/frame.ts';
import { NONE, without } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect, aspectOfZone } from '../aspects.ts';
import { abilitiesOf, type Additional } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import type { Rule } from '../abilities/statics.ts';
import { sourcesOf } from '../mana/sources.ts';
import type { Bill } from '../payment/bill.ts';
import type { LoadedCost } from '../payment/costs.ts';
import { canPay } from '../payment/pay.ts';
import type { Rules } from '../rules.ts';
import { canAnnounce } from '../stack/modes.ts';
import type { Accept } from '../stack/targets.ts';
import type { Obstacle } from './obstacles.ts';
import {
  consider,
  hasX,
  isLeastPrice,
  isPricedByChoices,
  propose,
  rulesForSpell,
  spellOf,
  spliceCosts,
  termsOfPrice,
  totalCost,
  withCost,
  type Proposal,
} from './proposal.ts';
import { NORMAL, type Way } from './ways.ts';
import { possibleXs } from './x.ts';

/** `atInstantSpeed`: the player could not cast a sorcery now, and no effect is having it cast. */
export function obstacleToCasting(
  outer: Rules,
  player: PlayerId,
  card: GameObject,
  way: Way,
  atInstantSpeed: boolean,
): Obstacle | null {
  // CR 118.6.
  if ((way.face ?? card.base).cost === null && way.keepsCost) return { kind: 'noManaCost' };
  if (way.onlyIf !== null && !way.onlyIf(outer, { ...outer.frameOf(card), controller: player }))
    return { kind: 'condition' };
  const proposal = propose(player, card, way);
  const game = consider(outer, proposal, 0);
  if (atInstantSpeed && !way.flash && !hasInstantTiming(game)) return { kind: 'timing' };
  const { additional } = abilitiesOf(spellOf(game).traits);
  const obstacle = obstacleAfter(game, proposal, additional, 0);
  if (obstacle !== null || card.zone === Zone.Hand || !isReadByLayers(outer, card)) return obstacle;
  return obstacleAfter(consider(withoutCard(outer, card), proposal, 0), proposal, additional, 0);
}

/** Whether a permanent may have its size, or a mana ability, only while the card stays where it is. */
function isReadByLayers({ layers }: Rules, { zone }: GameObject): boolean {
  return zone !== Zone.Command && (layers.reads & aspectOfZone(zone)) !== 0;
}

/** CR 601.2a, 401.5: the card has left by the time that mana is needed, and the one below it is not known. */
function withoutCard(game: Rules, { id, zone, owner, base }: GameObject): Rules {
  const later = game.fork();
  const hidesNext = zone === Zone.Library && abilitiesOf(base).mana.length > 0;
  later.setZone(zone, owner, hidesNext ? NONE : without(later.zone(zone, owner), id));
  later.changed(Aspect.All);
  return later;
}

export function canCast(game: Rules, player: PlayerId, card: GameObject, way: Way): boolean {
  // CR 305.9.
  const isLand = ((way.face ?? card.base).types & Type.Land) !== 0;
  return !isLand && obstacleToCasting(game, player, card, way, false) === null;
}

/** CR 601.2e, 601.3: a limit or a prohibition judges the spell, with its X. */
function prohibition(game: Rules, { limit }: Way): Obstacle | null {
  const spell = spellOf(game);
  if (limit !== null && !limit.rule.object(game, limit.frame, spell.object))
    return { kind: 'condition' };
  const mayBeBanned =
    abilitiesOf(spell.traits).ownRules.length > 0 || game.board.named.includes('cantBeCast');
  for (const by of mayBeBanned ? rulesForSpell(game, RuleKind.Named, spell) : NONE) {
    if (by.rule.name === 'cantBeCast') return { kind: 'forbidden', by };
  }
  return null;
}

/** CR 702.62a: whether the player could begin to cast the card now, whatever it costs. */
export function couldBeginCasting(
  outer: Rules,
  card: GameObject,
  atInstantSpeed: boolean,
): boolean {
  const game = consider(outer, propose(card.owner, card, NORMAL), 0);
  return (!atInstantSpeed || hasInstantTiming(game)) && prohibition(game, NORMAL) === null;
}

/** CR 304.1, 702.8a. */
export function isFastByNature({ types, keywords }: Characteristics): boolean {
  return (types & Type.Instant) !== 0 || (keywords & Keyword.Flash) !== 0;
}

function hasInstantTiming(game: Rules): boolean {
  const spell = spellOf(game);
  return isFastByNature(spell.traits) || rulesForSpell(game, RuleKind.Flash, spell).length > 0;
}

export function optionsOf(cost: Additional): readonly (LoadedCost | undefined)[] {
  return cost.optional ? [undefined, ...cost.options] : cost.options;
}

/** Whether to pay the cost once more might help, as where each payment lowers the total, and could be done. */
export function mayRepeat(
  game: Rules,
  { player, card, costs }: Proposal,
  { repeats, options: [option] }: Additional,
): boolean {
  const need = option!.needs[0];
  if (!repeats || need === undefined) return false;
  return (
    costs.filter((one) => one === option).length <
    need.candidates(game, makeFrame(card.id, player)).length
  );
}

/** Looks for a way through the additional costs from `next` on, and then through the rest. */
export function obstacleAfter(
  game: Rules,
  proposal: Proposal,
  additional: readonly Additional[],
  next: number,
): Obstacle | null {
  const cost = additional[next];
  if (cost === undefined && proposal.way.splices === 'some' && proposal.spliced.length === 0)
    return openSplices(game, proposal).length > 0 ? null : { kind: 'condition' };
  if (cost === undefined) return finalObstacle(game, proposal);
  let obstacle: Obstacle | undefined;
  for (const option of optionsOf(cost)) {
    const chosen = withCost(proposal, cost, option);
    const found = obstacleAfter(
      chosen === proposal ? game : consider(game, chosen, 0),
      chosen,
      additional,
      option !== undefined && mayRepeat(game, chosen, cost) ? next : next + 1,
    );
    if (found === null) return null;
    if (obstacle === undefined || found.kind === 'targets') obstacle = found;
  }
  return obstacle!;
}

/** For a spell whose cost depends on its modes or targets: whether those choices can be paid for. */
export function affordability(game: Rules, proposal: Proposal): Accept | undefined {
  return isPricedByChoices(game, spellOf(game)) ? acceptPayable(game, proposal) : undefined;
}

function acceptPayable(game: Rules, proposal: Proposal): Accept {
  return {
    allows: (frame) => canPay(game, totalCost(game, proposal, frame)),
    termsOf: (frame) => termsOfPrice(game, frame),
  };
}

/** `bill` is what it costs before any mode or target is chosen. */
function isAffordable(game: Rules, proposal: Proposal, bill: Bill): boolean {
  const accept = affordability(game, proposal);
  if (accept === undefined) return canPay(game, bill);
  if (isLeastPrice(game, bill.frame) && !canPay(game, bill)) return false;
  return canAnnounce(game, bill.frame, spellOf(game).program, accept);
}

function finalObstacle(game: Rules, proposal: Proposal): Obstacle | null {
  const spell = spellOf(game);
  const obstacle = obstacleWithoutX(game, proposal);
  if (obstacle === null && proposal.costs.length > 0) return obstacleAtLeastX(game, proposal);
  if (obstacle === null || !hasX(proposal, spell)) return obstacle;
  const largerXMayHelp =
    obstacle.kind === 'cost'
      ? !isXAnInterval(game, proposal)
      : obstacle.kind !== 'targets' || spell.program.targetsReadX;
  return largerXMayHelp && xValues(game, proposal, 1).length > 0 ? null : obstacle;
}

/** For a spell that could be cast with an X of 0, which one of its costs may forbid. */
function obstacleAtLeastX(outer: Rules, proposal: Proposal): Obstacle | null {
  const least = proposal.costs.find(({ definition }) => definition.xAtLeast)?.definition.xAtLeast;
  return least === undefined ? null : obstacleWithoutX(consider(outer, proposal, least), proposal);
}

function obstacleWithoutX(game: Rules, proposal: Proposal): Obstacle | null {
  const ban = prohibition(game, proposal.way);
  if (ban !== null) return ban;
  const spell = spellOf(game);
  const frame = spell.makeFrame();
  const bill = totalCost(game, proposal, frame);
  if (!isAffordable(game, proposal, bill)) return { kind: 'cost', game, bill };
  // CR 702.47b.
  for (const { base } of proposal.spliced) {
    if (!canAnnounce(game, frame, abilitiesOf(base).spell)) return { kind: 'targets' };
  }
  return canAnnounce(game, frame, spell.program) ? null : { kind: 'targets' };
}

/** CR 202.3e: X is part of the spell's mana value, which restricted mana and reductions can read. */
function isXAnInterval(game: Rules, proposal: Proposal): boolean {
  const { player, costs, way, card } = proposal;
  if (costs.some(({ picksByX }) => picksByX)) return false;
  if (abilitiesOf(way.face ?? card.base).ownRules.some(isCheaperByX)) return false;
  if (game.board.ruleKinds & RuleKind.Cost || sourcesOf(game, player).isRestricted) return false;
  return game.player(player).pool.every(({ restriction }) => restriction === null);
}

function isCheaperByX({ mostOff, definition }: Rule): boolean {
  return mostOff > 0 && contains(definition, ({ measure }) => measure === 'x');
}

export function xValues(outer: Rules, proposal: Proposal, most?: number): number[] {
  const payable = (x: number): boolean => {
    const game = consider(outer, proposal, x);
    return isAffordable(game, proposal, totalCost(game, proposal, spellOf(game).makeFrame()));
  };
  const announceable = (x: number): boolean => {
    const game = consider(outer, proposal, x);
    const spell = spellOf(game);
    return (
      proposal.costs.every(({ definition }) => x >= (definition.xAtLeast ?? 0)) &&
      prohibition(game, proposal.way) === null &&
      canAnnounce(game, spell.makeFrame(), spell.program)
    );
  };
  return possibleXs(payable, announceable, isXAnInterval(outer, proposal), most);
}

/** The proposal with each card that could be spliced onto it next. */
export function openSplices(game: Rules, proposal: Proposal): Proposal[] {
  const spliced = spliceCosts(game, proposal).map((cost) =>
    withCost(proposal, cost, cost.options[0]),
  );
  return spliced.filter((one) => finalObstacle(consider(game, one, 0), one) === null);
}
